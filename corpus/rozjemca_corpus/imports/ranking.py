"""BM25 over the indexes of several books, as if they were one.

Whoosh's searcher pays for every index on every query. A book never changes once indexed, so
a term's scores are read once and kept.
"""

import heapq
import math
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from whoosh.scoring import bm25

from rozjemca_corpus.imports.book import Passage
from rozjemca_corpus.imports.index import BookIndex
from rozjemca_corpus.imports.terms import is_as_written

_B, _K1 = 0.75, 1.2
_KEPT_TERMS = 4_096
_MOST_POSTINGS = 20_000
_MOST_AS_WRITTEN = 100


@dataclass(frozen=True, slots=True)
class PassageHit:
    passage: Passage
    score: float
    """Comparable only within one search."""
    coverage: float
    """The share of the query that the passage has, with rare words counting for more."""


@dataclass(frozen=True, slots=True)
class _Term:
    share: float
    """Its weight in a query's coverage."""
    places: "array[int]" = field(default_factory=lambda: array("I"))
    scores: "array[float]" = field(default_factory=lambda: array("f"))

    def is_in(self, place: int) -> bool:
        at = bisect_left(self.places, place)
        return at < len(self.places) and self.places[at] == place


class Ranking:
    """Safe to share between threads."""

    def __init__(self, books: Sequence[tuple[Sequence[Passage], BookIndex]]) -> None:
        self._indexes = [index for _, index in books]
        self._passages = [passage for passages, _ in books for passage in passages]
        length = sum(sum(index.lengths) for index in self._indexes)
        self._average = length / len(self._passages) if length else 1
        self._term = lru_cache(_KEPT_TERMS)(self._read_term)

    def has(self, term: str) -> bool:
        return any(index.uses(term) for index in self._indexes)

    def best(self, terms: Iterable[str], limit: int) -> list[PassageHit]:
        scores: dict[int, float] = {}
        counted = []
        read = 0
        # Rare words first. The commonest of a long query would cost most and change least.
        for term in sorted(map(self._term, dict.fromkeys(terms)), key=lambda t: len(t.places)):
            if read > _MOST_POSTINGS:
                break
            read += len(term.places)
            counted.append(term)
            for place, score in zip(term.places, term.scores, strict=True):
                scores[place] = scores.get(place, 0) + score
        whole = sum(term.share for term in counted) or 1
        return [
            PassageHit(
                self._passages[place],
                scores[place],
                sum(term.share for term in counted if term.is_in(place)) / whole,
            )
            for place in heapq.nlargest(limit, scores, key=scores.__getitem__)
        ]

    def _read_term(self, text: str) -> _Term:
        uses = sum(index.uses(text) for index in self._indexes)
        # A word that no passage has weighs as much as the rarest that some do.
        rarity = math.log(1 + len(self._passages) / max(uses, 1))
        term = _Term(0 if is_as_written(text) else rarity)
        # A common word's own form would say no more than its concept does.
        if not uses or (is_as_written(text) and uses > _MOST_AS_WRITTEN):
            return term
        first = 0
        for index in self._indexes:
            for number, times in index.postings(text):
                length = index.lengths[number]
                term.places.append(first + number)
                term.scores.append(bm25(rarity, times, length, self._average, _B, _K1))
            first += len(index.lengths)
        return term
