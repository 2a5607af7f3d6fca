"""The players whom a question tells of, and those it leaves out."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rozjemca_engine.boss_monster.terms import FEWEST_PLAYERS, LARGE_TABLE, MOST_PLAYERS
from rozjemca_engine.formatter import Formatter
from rozjemca_service.assistant.boss.telling import ME

say = Formatter([__package__]).say


@dataclass(slots=True)
class Seat:
    owner: str = ""
    counts: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class Table:
    size: int | None
    seats: list[Seat] = field(default_factory=list)
    rest: Seat | None = None
    """What every player beyond `seats` has."""
    is_doubtful: bool = False

    def sizes(self) -> list[int]:
        """The one given, or one for each rule set that it could be."""
        fewest = max(FEWEST_PLAYERS, len(self.seats) + (self.rest is not None))
        if self.size:
            return [self.size] if self.size >= len(self.seats) else []
        return [n for n in dict.fromkeys((max(fewest, LARGE_TABLE), fewest)) if n <= MOST_PLAYERS]

    def change(self, other: "Table") -> bool:
        """Take over what a follow-up says. False if it tells of players not at the table."""
        seats = {seat.owner: seat for seat in self.seats if seat.owner}
        if other.rest or any(seat.owner not in seats for seat in other.seats):
            return False
        for seat in other.seats:
            seats[seat.owner].counts |= seat.counts
        self.size = other.size or self.size
        self.is_doubtful |= other.is_doubtful
        return True

    @property
    def is_blank(self) -> bool:
        return not (self.size or self.seats)

    def seated(self, size: int) -> list[Seat]:
        return [*self.seats, *[self.rest or Seat()] * (size - len(self.seats))]


def names(seats: Sequence[Seat]) -> list[str]:
    """A word such as "żona" is no name, and two players cannot share one."""
    found: list[str] = []
    for number, seat in enumerate(seats, 1):
        name = say("name.me") if seat.owner == ME else seat.owner
        is_fit = name[:1].isupper() and name not in found
        found.append(name if is_fit else say("name.numbered", n=number))
    return found
