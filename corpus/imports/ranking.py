"""BM25 over the indexes of several books, as if they were one.

Whoosh's own searcher pays for every index and every matcher; reading postings does not.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from whoosh.scoring import bm25

from corpus.imports.book import Passage
from corpus.imports.index import BookIndex
from corpus.imports.terms import is_as_written

_B, _K1 = 0.75, 1.2
_MOST_POSTINGS = 6_000


@dataclass(frozen=True, slots=True)
class PassageHit:
    passage: Passage
    score: float
    """Comparable only within one search."""
    coverage: float
    """The share of the query that the passage has, with rare words counting for more."""


def rank(
    books: Sequence[tuple[Sequence[Passage], BookIndex]], terms: Iterable[str], limit: int
) -> list[PassageHit]:
    count = sum(len(passages) for passages, _ in books)
    if not count:
        return []
    average = sum(index.length for _, index in books) / count or 1
    uses = {term: sum(index.uses(term) for _, index in books) for term in terms}
    # A word that no passage has weighs as much as the rarest that some do.
    rarity = {term: math.log(1 + count / max(used, 1)) for term, used in uses.items()}
    shares = {term: weight for term, weight in rarity.items() if not is_as_written(term)}
    scores: dict[tuple[int, int], float] = defaultdict(float)
    covered: dict[tuple[int, int], float] = defaultdict(float)
    read = 0
    for term in sorted(uses, key=uses.__getitem__):
        # Rare words first. The commonest of a long query would cost most and change least.
        if read > _MOST_POSTINGS:
            shares.pop(term, None)
            continue
        read += uses[term]
        for book, (_, index) in enumerate(books):
            for number, times in index.postings(term):
                length = index.lengths[number]
                scores[book, number] += bm25(rarity[term], times, length, average, _B, _K1)
                covered[book, number] += shares.get(term, 0)
    whole = sum(shares.values()) or 1
    return [
        PassageHit(books[book][0][number], scores[book, number], covered[book, number] / whole)
        for book, number in heapq.nlargest(limit, scores, key=scores.__getitem__)
    ]
