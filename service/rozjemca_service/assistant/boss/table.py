"""The players whom a question tells of, those it leaves out, and the town."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rozjemca_engine.boss_monster.terms import FEWEST_PLAYERS, LARGE_TABLE, MOST_PLAYERS
from rozjemca_engine.formatter import Formatter

say = Formatter([__package__]).say
ME = "me"


@dataclass(slots=True, eq=False)
class Seat:
    owner: str = ""
    counts: dict[str, int] = field(default_factory=dict)
    is_limit: bool = False
    """Whether the counts are the most that the player may have."""


@dataclass(slots=True)
class Table:
    size: int | None = None
    seats: list[Seat] = field(default_factory=list)
    rest: Seat | None = None
    """What every player beyond `seats` has."""
    rest_trails: bool = False
    town: dict[str, int] = field(default_factory=dict)
    is_exhausted: bool | None = None
    is_doubtful: bool = False

    def sizes(self) -> list[int]:
        """The one given, or all that it could be, with one for each rule set first."""
        if self.size:
            return [self.size] if self.size >= len(self.seats) else []
        fewest = max(FEWEST_PLAYERS, len(self.seats) + bool(self.rest))
        if fewest >= LARGE_TABLE and not self.rest:
            return [fewest] if fewest <= MOST_PLAYERS else []
        return sorted(range(fewest, MOST_PLAYERS + 1), key=lambda size: size != LARGE_TABLE)

    def change(self, other: "Table") -> bool:
        """Take over what a follow-up says. False if that is nothing, or is of another table."""
        seats = {seat.owner: seat for seat in self.seats if seat.owner}
        if other.rest or not other.town.keys() <= self.town.keys():
            return False
        for seat in other.seats:
            if seat.owner not in seats or "any" in seat.counts:
                return False
            seats[seat.owner].counts |= seat.counts
        self.size = other.size or self.size
        self.town |= other.town
        self.is_doubtful |= other.is_doubtful
        if other.is_exhausted is not None:
            self.is_exhausted = other.is_exhausted
        return bool(other.size or other.seats or other.town or other.is_exhausted is not None)

    def seated(self, size: int) -> dict[str, Seat]:
        seats = [*self.seats, *[self.rest or Seat()] * (size - len(self.seats))]
        return dict(zip(_names(seats), seats, strict=True))


def _names(seats: Sequence[Seat]) -> list[str]:
    """An owner such as "he" or "_zona" is no name, and two players cannot share one."""
    found: list[str] = []
    for number, seat in enumerate(seats, 1):
        name = say("name.me") if seat.owner == ME else seat.owner.replace("_", " ")
        is_fit = name[:1].isupper() and name not in found
        found.append(name if is_fit else say("name.numbered", n=number))
    return found
