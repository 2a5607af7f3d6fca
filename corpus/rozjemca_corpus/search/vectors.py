"""A space in which a question lies near the rule that settles it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from math import dist, hypot
from operator import mul

from rozjemca_corpus.search.features import features

Vector = tuple[float, ...]


class Table:
    """A vector of signed bytes for each key."""

    def __init__(self, keys: Sequence[str], rows: bytes) -> None:
        self.keys, self.rows = keys, rows
        self.width = len(rows) // len(keys)
        self._places = {key: place for place, key in enumerate(keys)}
        self._numbers = memoryview(rows).cast("b")

    def __contains__(self, key: str) -> bool:
        return key in self._places

    def __getitem__(self, key: str) -> Sequence[int]:
        start = self._places[key] * self.width
        return self._numbers[start : start + self.width]


class Space:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.of_token = lru_cache(maxsize=3072)(self._of_token)

    def knows(self, word: str) -> bool:
        """Whether it met the word's stem, and not merely some of its letters."""
        return features(word)[0] in self._table

    def _of_token(self, token: str) -> tuple[Vector, float]:
        """Its direction, and how much it tells: 0 for a token that the model has never met."""
        parts = features(token)
        rows = [self._table[part] for part in parts if part in self._table]
        total = list(map(sum, zip(*rows, strict=True))) or [0] * self._table.width
        return unit(total), hypot(*total) / len(parts) ** 0.5

    def of_tokens(self, tokens: Mapping[str, float]) -> Vector:
        found = [(*self.of_token(token), weight) for token, weight in tokens.items()]
        weights = [length * weight for _, length, weight in found if length]
        columns = zip(*(vector for vector, length, _ in found if length), strict=True)
        total = [sum(map(mul, column, weights)) for column in columns]
        return unit(total or [0] * self._table.width)


def unit(vector: Sequence[float]) -> Vector:
    length = hypot(*vector) or 1
    return tuple([number / length for number in vector])


def cosine(first: Vector, second: Vector) -> float:
    """Of two unit vectors. `dist` runs in C, ten times as fast as a sum of products."""
    return 1 - dist(first, second) ** 2 / 2


def cosines(vector: Vector, others: Iterable[Vector]) -> list[float]:
    return [1 - apart * apart / 2 for apart in map(dist, others, repeat(vector))]
