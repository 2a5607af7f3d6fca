"""From a file's bytes to its passages, before they have ids."""

from collections.abc import Callable
from typing import NamedTuple

from rozjemca_corpus.imports.layout.cutting import cut, opening_words
from rozjemca_corpus.imports.layout.sections import sections_of
from rozjemca_corpus.imports.limits import MOST_PASSAGES, RulebookError, refuse_past
from rozjemca_corpus.imports.mending.mender import mend
from rozjemca_corpus.imports.reading.rulebook import read_blocks


class Excerpt(NamedTuple):
    title: str
    section: str | None
    page: int | None
    text: str
    original: str


def extract(
    data: bytes, name: str, on_page: Callable[[int, int], None] = lambda *_: None
) -> tuple[list[Excerpt], list[int]]:
    """The excerpts in the file's order, and the pages of a PDF that gave no text."""
    blocks, blank_pages = read_blocks(data, name, on_page)
    if not any(sign.isalpha() for block in blocks for sign in block.text):
        raise RulebookError("W pliku nie ma tekstu.")
    parts = [part for section in sections_of(blocks) for part in cut(section)]
    refuse_past(len(parts), MOST_PASSAGES, "fragmentów")
    raw = [[p.title or "", p.parent or "", *(each.text for each in p.paragraphs)] for p in parts]
    excerpts = [
        Excerpt(
            title=title or opening_words(paragraphs[0]),
            section=parent or None,
            page=part.paragraphs[0].page,
            text="\n\n".join(paragraphs),
            original="\n\n".join(paragraph.text for paragraph in part.paragraphs),
        )
        for part, (title, parent, *paragraphs) in zip(parts, mend(raw), strict=True)
    ]
    return excerpts, blank_pages
