"""Lists of terms, where each entry carries its own title: "- Mina x1 – niszczy jednostkę"."""

import re
from dataclasses import dataclass, replace

from rozjemca_corpus.imports.layout.blocks import Paragraph, Section
from rozjemca_corpus.imports.layout.joining import BULLET

# An encoding that lacks the dash leaves a question mark, or nothing, between the two spaces.
_ENTRY = re.compile(
    r"(?P<name>[^\W\d_][\w'’/-]{2,30}(?: [\w'’/-]{1,30}){0,3}?)"
    r"(?P<count> +(?:[x×] ?\d{1,2}|\d{1,2} ?[x×]|\([x×]? ?\d{1,2} ?[x×]?\)))?"
    r"(?P<link> +[-–—?] +|: +|  (?! ))"
)
_SHORTEST_ENTRY = 70


@dataclass(frozen=True, slots=True)
class Term:
    name: str
    text: str
    """The entry without its bullet and count."""
    listed: bool
    counted: bool


def term_of(text: str) -> Term | None:
    bullet = BULLET.match(text)
    entry = _ENTRY.match(text, bullet.end() if bullet else 0)
    if not entry or not entry["name"][0].isupper():
        return None
    marked = bool(bullet or entry["count"])
    # "Uwaga: …" is no entry, and two spaces may be a slip.
    if not marked and entry["link"].startswith(":"):
        return None
    if not entry["link"].strip() and not (entry["count"] or " " not in entry["name"]):
        return None
    rest = text[entry.start("link") :]
    return Term(entry["name"], entry["name"] + rest, bool(bullet), bool(entry["count"]))


def split_terms(section: Section) -> list[Section]:
    """Give each entry of a list of terms its own section. Any other section stays whole."""
    terms = [term_of(paragraph.text) for paragraph in section.paragraphs]
    if section.card or not _is_glossary([term for term in terms if term]):
        return [section]
    parts: list[Section] = []
    open_part: Section | None = None
    for paragraph, term in zip(section.paragraphs, terms, strict=True):
        if term:
            entry: list[Paragraph] = [replace(paragraph, text=term.text)]
            parts.append(Section(term.name, entry, section.title or section.parent))
            # A bullet's entry ends with its paragraph; a plain one runs to the next term.
            open_part = None if term.listed else parts[-1]
        elif open_part:
            open_part.paragraphs.append(paragraph)
        else:
            open_part = Section(section.title, [paragraph], section.parent)
            parts.append(open_part)
    return parts


def _is_glossary(terms: list[Term]) -> bool:
    """A few short entries are one thing's features, and stay with it."""
    if len({term.name for term in terms}) < max(2, len(terms) * 0.6):
        return False
    length = sum(len(term.text) for term in terms) / len(terms)
    if all(term.counted for term in terms):
        return length >= _SHORTEST_ENTRY / 2
    return len(terms) >= 3 and length >= _SHORTEST_ENTRY
