"""The names of the games' things, found in a text in any inflection."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rozjemca_corpus.search.words import stems


@dataclass(frozen=True, slots=True)
class Thing:
    """A tile, a trap, an army, a boss or a game."""

    kind: str
    id: str
    spellings: tuple[str, ...]
    tags: frozenset[str]
    """What it is an instance of: the ids of its own rule, its army and the rules of its kind."""
    rule: str = ""
    """The id of the entry that describes it."""


@dataclass(frozen=True, slots=True)
class Name:
    """The words from `start` up to `end`, and every thing that goes by them."""

    start: int
    end: int
    things: tuple[Thing, ...]

    def is_a(self, kind: str) -> bool:
        return all(thing.kind == kind for thing in self.things)

    @property
    def tags(self) -> frozenset[str]:
        """What holds whichever of the things is meant."""
        return frozenset.intersection(*(thing.tags for thing in self.things))


class Names:
    def __init__(self, things: Iterable[Thing]) -> None:
        self._things: dict[tuple[str, ...], list[Thing]] = defaultdict(list)
        self.spellings: list[str] = []
        for thing in things:
            self.spellings += thing.spellings
            for phrase in {tuple(stems(spelling)) for spelling in thing.spellings}:
                self._things[phrase].append(thing)
        self._longest = max(map(len, self._things), default=0)

    def among(self, words: Sequence[str]) -> Iterator[Name]:
        """`words` are stems. Where names overlap, the first and longest wins."""
        start = 0
        while start < len(words):
            for end in range(min(len(words), start + self._longest), start, -1):
                if things := self._things.get(tuple(words[start:end])):
                    yield Name(start, end, tuple(things))
                    start = end - 1
                    break
            start += 1
