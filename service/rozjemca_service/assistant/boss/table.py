"""The players whom a question tells of, those it leaves out, and the town."""

from dataclasses import dataclass, field

from rozjemca_engine.boss_monster.terms import FEWEST_PLAYERS, LARGE_TABLE, MOST_PLAYERS
from rozjemca_engine.formatter import Formatter

say = Formatter([__package__]).say
ME = "me"


@dataclass(slots=True, eq=False)
class Seat:
    owner: str = ""
    counts: dict[str, int] = field(default_factory=dict)
    is_limit: bool = False  # whether the counts are the most that the player may have
    is_out: bool = False


@dataclass(slots=True)
class Table:
    told_sizes: list[int]
    seats: list[Seat] = field(default_factory=list)
    rest: Seat | None = None  # what every player beyond `seats` has
    rest_trails: bool = False
    town: dict[str, int] = field(default_factory=dict)
    is_exhausted: bool | None = None
    edition: str = ""
    is_doubtful: bool = False
    asks_more: bool = False  # whether "play on" or "XP decides" may not answer the question

    def room(self) -> int:
        return max(self.told_sizes, default=MOST_PLAYERS) - len(self.seats)

    def sizes(self) -> list[int]:
        """How many may be playing, likeliest first. If that is untold, both rule sets lead."""
        listed, is_whole = len(self.seats), not (self.rest or self.rest_trails)
        fewest, sizes = max(FEWEST_PLAYERS, listed), self.told_sizes[::-1]
        if not sizes and not (is_whole and listed >= LARGE_TABLE):
            fewest = max(fewest, listed + bool(self.rest))
            sizes = [LARGE_TABLE, *range(fewest, MOST_PLAYERS + 1)]
        elif is_whole and (self.is_doubtful or not sizes):
            # Someone who was counted in may only be watching.
            sizes.insert(0 if listed in sizes else len(sizes), listed)
        return [size for size in dict.fromkeys(sizes) if fewest <= size <= MOST_PLAYERS]

    def change(self, other: "Table") -> bool:
        """Take over what a follow-up says. False if that is nothing, or is of another table."""
        seats = {seat.owner: seat for seat in self.seats if seat.owner}
        strangers = [seat for seat in other.seats if seat.owner not in seats]
        if strangers or other.rest or other.town.keys() - self.town:
            return False
        for seat in other.seats:
            seats[seat.owner].counts |= seat.counts
        self.told_sizes = other.told_sizes or self.told_sizes
        self.town |= other.town
        self.is_doubtful |= other.is_doubtful
        self.is_exhausted = self.is_exhausted if other.is_exhausted is None else other.is_exhausted
        return bool(other.told_sizes or other.seats or other.town or other.is_exhausted is not None)

    def seated(self, size: int) -> dict[str, Seat]:
        """By name. An owner such as "he" or "_zona" is no name, and two cannot share one."""
        found: dict[str, Seat] = {}
        for seat in (*self.seats, *[self.rest or Seat()] * (size - len(self.seats))):
            name = say("name.me") if seat.owner == ME else seat.owner.replace("_", " ")
            is_fit = name[:1].isupper() and name not in found
            found[name if is_fit else say("name.numbered", n=len(found) + 1)] = seat
        return found
