"""The part of a text that best matches a question, as HTML whose only tag is <mark>."""

import re
from bisect import bisect
from collections.abc import Collection
from functools import lru_cache
from html import escape
from typing import NamedTuple

from rozjemca_corpus.search.words import WORD, fold, stem

_LENGTH = 240
_LEAD = 40
_SENTENCE_END = re.compile(r"[.!?]\s+")


class _Word(NamedTuple):
    stem: str
    start: int
    end: int


def snippet(text: str, stems: Collection[str]) -> str:
    marked = [word for word in _words(text) if word.stem in stems]
    start = _best_start(text, marked) if len(text) > _LENGTH else 0
    end = _end(text, start)
    parts = ["… "] if start else []
    for word in marked:
        if start <= word.start and word.end <= end:
            written = _plain(text[word.start : word.end])
            parts += [_plain(text[start : word.start]), f"<mark>{written}</mark>"]
            start = word.end
    parts += [_plain(text[start:end]), " …" if end < len(text) else ""]
    return "".join(parts)


@lru_cache(maxsize=512)
def _words(text: str) -> list[_Word]:
    return [_Word(stem(fold(match[0])), *match.span()) for match in WORD.finditer(text)]


def _plain(text: str) -> str:
    return escape(text).replace("\n", " ")


def _best_start(text: str, marked: list[_Word]) -> int:
    """The text's beginning, or a matching sentence from which more of the question shows."""

    def shown(start: int) -> int:
        return len({w.stem for w in marked if start <= w.start and w.end <= start + _LENGTH})

    sentences = [0, *(match.end() for match in _SENTENCE_END.finditer(text))]
    with_a_match = {sentences[bisect(sentences, word.start) - 1] for word in marked}
    start = max(sorted({0, *with_a_match}), key=shown)
    if marked and not shown(start):
        # The match lies deep inside a long sentence.
        return text.rfind(" ", marked[0].start - _LEAD, marked[0].start) + 1 or marked[0].start
    return start


def _end(text: str, start: int) -> int:
    end = start + _LENGTH
    if end >= len(text):
        return len(text)
    space = text.rfind(" ", start + _LENGTH // 2, end + 1)
    return space if space > 0 else end
