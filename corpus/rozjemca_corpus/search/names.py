"""The names of the games' things, found in a text in any inflection."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rozjemca_corpus.search.words import stems

Claim = Literal["first", "later", "faint"]
"""How strong a thing's claim to its name is. A `later` one yields it to any that had it first,
and a `faint` one, named by an everyday word, needs its army to be named too."""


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
    claim: Claim = "first"


@dataclass(frozen=True, slots=True)
class Name:
    """The words from `start` up to `end`, and the things that they may mean."""

    start: int
    end: int
    things: tuple[Thing, ...]
    clause: int = 0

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


def as_meant(names: Sequence[Name]) -> Iterator[Name]:
    """Each with only its likeliest things: "Mina" is the trap, and "Mina Vegas" that army's."""
    armies = {(n.clause, n.start): t.tags for n in names for t in n.things if t.kind == "army"}
    for name in names:
        army = armies.get((name.clause, name.end))
        own = [t for t in name.things if army and army < t.tags]
        first = [t for t in name.things if t.claim == "first"]
        named = [t for t in name.things if any(tags < t.tags for tags in armies.values())]
        if things := own or first or named or [t for t in name.things if t.claim == "later"]:
            yield replace(name, things=tuple(things))
