"""A section as passages short enough to read on a phone."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rozjemca_corpus.imports.layout.blocks import Paragraph, Section

LONGEST_PASSAGE = 2_500
_PART = 1_500
_LONGEST_TITLE = 60
_SENTENCE_BREAK = re.compile(r"(?<=[.!?…]) (?=[^a-ząćęłńóśźż])")


def cut(section: Section) -> Iterator[Section]:
    """The section whole, or a long one in parts under the same title."""
    paragraphs = [replace(p, text=" ".join(p.text.split())) for p in section.paragraphs]
    if sum(len(paragraph.text) for paragraph in paragraphs) <= LONGEST_PASSAGE:
        yield replace(section, paragraphs=paragraphs)
        return
    part: list[Paragraph] = []
    length = 0
    for paragraph in paragraphs:
        for text in _pieces(paragraph.text):
            if part and length + len(text) > _PART:
                yield replace(section, paragraphs=part)
                part, length = [], 0
            part.append(replace(paragraph, text=text))
            length += len(text)
    yield replace(section, paragraphs=part)


def opening_words(text: str) -> str:
    """A title for text that has no heading."""
    sentence = _SENTENCE_BREAK.split(text[: _LONGEST_TITLE * 2].partition("\n")[0])[0]
    if len(sentence) <= _LONGEST_TITLE:
        return sentence.rstrip(".:") or sentence
    return sentence[:_LONGEST_TITLE].rsplit(" ", 1)[0].rstrip(",;:") + "…"


def _pieces(text: str) -> Iterator[str]:
    """Break at a sentence's end, failing that at a space, failing that anywhere."""
    start = 0
    while len(text) - start > _PART:
        limit = start + _PART
        breaks = [found.start() for found in _SENTENCE_BREAK.finditer(text, start + 1, limit)]
        end = breaks[-1] if breaks else text.rfind(" ", start + 1, limit)
        end = end if end > 0 else limit
        yield text[start:end].strip()
        start = end
    yield text[start:].strip()
