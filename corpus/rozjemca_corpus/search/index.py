"""The Whoosh index over the rules. It is small, so each process builds its own in memory."""

import math
import threading
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from whoosh.analysis import Token
from whoosh.fields import FieldType, Schema
from whoosh.formats import Frequency
from whoosh.matching import ArrayUnionMatcher
from whoosh.query import Or, Term
from whoosh.scoring import BaseScorer, WeightingModel, bm25

from rozjemca_corpus.search.entry import Entry
from rozjemca_corpus.search.storage import MemoryStorage

_FIELD = "terms"
_B, _K1 = 0.3, 0.7


def _weighted_tokens(weights: Mapping[str, float], **_: Any) -> Iterator[Token]:
    token = Token(boosts=True)
    for token.text, token.boost in weights.items():
        yield token


class _WeightedTerms(FieldType):  # type: ignore[misc]
    """Takes terms that are already analysed, each with its weight in the rule."""

    def __init__(self) -> None:
        super().__init__(Frequency(), _weighted_tokens)

    def index(self, value: Mapping[str, float], **_: Any) -> Iterator[tuple[Any, ...]]:
        for term, times, weight, data in self.format.word_values(value, self.analyzer):
            yield term.encode(), times, weight, data


class _Scorer(BaseScorer):  # type: ignore[misc]
    def __init__(self, rarity: float, lengths: Sequence[float]) -> None:
        self._rarity, self._lengths = rarity, lengths

    def score(self, matcher: Any) -> float:
        length = self._lengths[matcher.id()]
        return float(bm25(self._rarity, matcher.weight(), length, 1, _B, _K1))


class _Bm25(WeightingModel):  # type: ignore[misc]
    """Whoosh's BM25F decodes a length from the index for every posting, a third of a search."""

    def __init__(self, entries: Sequence[Entry], rarity: Mapping[str, float]) -> None:
        average = fmean(len(entry.weights) for entry in entries)
        self._lengths = [len(entry.weights) / average for entry in entries]
        self._rarity = rarity

    def scorer(self, searcher: Any, fieldname: str, text: bytes, qf: int = 1) -> _Scorer:
        return _Scorer(self._rarity[text.decode()], self._lengths)


class _AnyOf(Or):  # type: ignore[misc]
    def _matcher(self, subs: Sequence[Term], searcher: Any, context: Any) -> ArrayUnionMatcher:
        """Whoosh's own clears room for 2,048 documents, twice, however few there are."""
        matchers = [term.matcher(searcher, context) for term in subs]
        return ArrayUnionMatcher(matchers, searcher.doc_count_all(), partsize=0)


class RuleIndex:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        uses = Counter(term for entry in entries for term in entry.weights)
        self.rarity = {term: math.log(len(entries) / (n + 1)) + 1 for term, n in uses.items()}
        """Each term's inverse document frequency."""
        self._weighting = _Bm25(entries, self.rarity)
        self._thread = threading.local()
        self._index = MemoryStorage().create_index(Schema(**{_FIELD: _WeightedTerms()}))
        with self._index.writer(compound=False) as writer:
            for entry in entries:
                writer.add_document(**{_FIELD: entry.weights})

    def matches(self, boosts: Mapping[str, float]) -> list[tuple[Entry, float]]:
        """Every entry that has any of the terms, with its BM25 score."""
        query = _AnyOf([Term(_FIELD, term, boost) for term, boost in boosts.items()])
        found = self._searcher().search(query, limit=None).items()
        return [(self._entries[number], score) for number, score in found]

    def _searcher(self) -> Any:
        """This thread's own: a shared one returns wrong hits without an error."""
        if not hasattr(self._thread, "searcher"):
            self._thread.searcher = self._index.searcher(weighting=self._weighting)
        return self._thread.searcher
