"""The Whoosh index over the rules. It is small, so each process builds its own in memory."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from whoosh.analysis import Token
from whoosh.fields import FieldType, Schema
from whoosh.filedb.filestore import RamStorage
from whoosh.formats import Frequency
from whoosh.query import Or, Term
from whoosh.scoring import BM25F

from corpus.search.entry import Entry

_FIELD = "terms"
_WEIGHTING = BM25F(B=0.3, K1=1.2)


class _MemoryOnly(RamStorage):  # type: ignore[misc]
    def temp_storage(self, name: str | None = None) -> RamStorage:
        """Whoosh's own is one folder on disk, in which parallel builds collide."""
        return RamStorage()


def _weighted_tokens(weights: Mapping[str, float], **_: Any) -> Iterator[Token]:
    token = Token(boosts=True)
    for token.text, token.boost in weights.items():
        yield token


class _WeightedTerms(FieldType):  # type: ignore[misc]
    """Takes terms that are already analysed, each with its weight in the rule."""

    def __init__(self) -> None:
        super().__init__(Frequency(), _weighted_tokens, scorable=True)

    def index(self, value: Mapping[str, float], **_: Any) -> Iterator[tuple[Any, ...]]:
        for term, times, weight, data in self.format.word_values(value, self.analyzer):
            yield term.encode(), times, weight, data


class RuleIndex:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        uses = Counter(term for entry in entries for term in entry.weights)
        self.rarity = {term: math.log(len(entries) / (n + 1)) + 1 for term, n in uses.items()}
        """By term; the same inverse document frequency that Whoosh scores with."""
        self._index = _MemoryOnly().create_index(Schema(**{_FIELD: _WeightedTerms()}))
        with self._index.writer(compound=False) as writer:
            for entry in entries:
                writer.add_document(**{_FIELD: entry.weights})

    def matches(self, boosts: Mapping[str, float]) -> list[tuple[Entry, float]]:
        """Every entry that has any of the terms, with its BM25 score."""
        query = Or([Term(_FIELD, term, boost) for term, boost in boosts.items()])
        query.matcher_type = Or.ARRAY_MATCHER
        # A searcher shared between threads returns wrong hits without an error.
        with self._index.searcher(weighting=_WEIGHTING) as searcher:
            found = searcher.search(query, limit=None).items()
            return [(self._entries[number], score) for number, score in found]
