"""A paragraph's lines as one string, with its broken words whole again."""

import re
from collections.abc import Sequence

from rozjemca_corpus.imports import lexicon

BULLET = re.compile(r"(?:[-–—*+?·] +|[•●○◦▪■□►▶‣⁃∙◆➢✓] *)(?=\S)")
_HYPHENS = "-\xad‐‑¬"
_BROKEN_WORD = re.compile(rf"([^\W_]+)[{_HYPHENS}]$")
_FIRST_WORD = re.compile(r"[^\W_]+")


def ends_in_broken_word(line: str) -> bool:
    return len(line) > 1 and line[-1] in _HYPHENS and line[-2].isalnum()


def join_lines(lines: Sequence[str]) -> str:
    parts = [lines[0]]
    for line in lines[1:]:
        broken = _BROKEN_WORD.search(parts[-1][-40:])
        rest = _FIRST_WORD.match(line.removeprefix("-"))
        if not (broken and rest) or _is_left_hanging(broken[1], line):
            parts.append(" ")
        elif line.startswith("-") or not _is_compound(broken[1], rest[0]):
            # Polish repeats a compound's own hyphen at the start of the next line.
            parts[-1] = parts[-1][:-1]
        parts.append(line)
    return "".join(parts).replace("\xad", "")


def _is_left_hanging(start: str, line: str) -> bool:
    """As in "jedno- lub dwuosobowa"."""
    word = line.split()[0]
    return word in ("i", "lub", "albo", "oraz", "and", "or") and not _frequency(start + word)


def _is_compound(start: str, rest: str) -> bool:
    """Whether the hyphen belongs to the word: "5-6", "biało-czerwony", "face-down"."""
    if start[-1].isdigit() or rest[0].isdigit() or (rest[0].isupper() and start[-1].islower()):
        return True
    start, rest = start.lower(), rest.lower()
    if min(len(start), len(rest)) < 2 or _frequency(start + rest) >= 2:
        return False
    if min(lexicon.english(start), lexicon.english(rest)) >= 4 and len(start) > 3:
        return rest not in ("ing", "able", "less", "ness", "ment", "ed", "er", "es", "al", "ly")
    common = min(lexicon.polish(start), lexicon.polish(rest)) >= 2.5
    return common and start.endswith("o") and len(rest) > 4 and not _frequency(start + rest)


def _frequency(word: str) -> float:
    return max(lexicon.polish(word.lower()), lexicon.english(word.lower()))
