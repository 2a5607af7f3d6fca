"""Where a word is right either way, and only its neighbours can tell."""

import re

from rozjemca_corpus.imports import lexicon

_INSTRUMENTAL = frozenset(("z", "ze", "za", "pod", "nad", "przed", "między", "pomiędzy", "poza"))
_ACCUSATIVE = frozenset(("na", "w", "we", "o", "po", "przez"))
_AFTER_ZE = re.compile(r"[szśźż][^aąeęioóuy]|mną|w[sz][^aąeęioóuy]|lw|łz|mn")
_ENDINGS = (
    (re.compile(r"(?:o|é|6|oé|éo|o6)w$"), "ów"),
    (re.compile(r"(?<=[aeu]j)[ag](?=c(?:y|a|e|ych|ymi?|ego|emu|ej)?$)"), "ą"),
    (re.compile(r"o[s$§][c¢é]$"), "ość"),
    (re.compile(r"(?<=[^\W\d])6(?=[^\W\d])"), "ó"),
    (re.compile(r"¢$"), "ć"),
)


def by_ending(word: str) -> str:
    """A word that the dictionary lacks, mended where Polish endings leave no choice."""
    for pattern, letters in _ENDINGS:
        word = pattern.sub(letters, word)
    return word


def in_context(word: str, before: str, after: str, *, after_comma: bool) -> str:
    """`before` and `after` are the words next to it, or "" across punctuation."""
    if word == "że" and not after_comma and _AFTER_ZE.match(after):
        return "ze"
    if word == "te" and _is_accusative(after):
        return "tę"
    if not word.endswith("a") or not _is_close(word[:-1] + "ą", word):
        return word
    if _is_adjective(word):
        agrees = _is_accusative(after) or (after.endswith("ą") and _is_adjective(after))
        governed = agrees or before in _INSTRUMENTAL or before in _ACCUSATIVE
    else:
        governed = before in _INSTRUMENTAL
    return word[:-1] + "ą" if governed else word


def _is_close(other: str, word: str) -> bool:
    return lexicon.polish(other) > max(lexicon.polish(word) - 1.3, 0)


def _is_adjective(word: str) -> bool:
    stem = word[:-1] + "i" * (word[-2:-1] in ("k", "g"))
    return _is_close(stem + "ego", word) and _is_close(stem + "ej", word)


def _is_accusative(word: str) -> bool:
    """Of a feminine noun: "liczbę" beside "liczba"."""
    return len(word) > 3 and word.endswith("ę") and _is_close(word[:-1] + "a", word)
