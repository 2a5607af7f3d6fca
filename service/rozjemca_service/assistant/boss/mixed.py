"""A bait phase over several treasures. It is read loosely, so it is only ever offered."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rozjemca_service.assistant.boss.baits import MOST_HEROES, run_bait
from rozjemca_service.assistant.boss.played import Played
from rozjemca_service.assistant.boss.table import Seat, Table, names, say
from rozjemca_service.assistant.boss.telling import Telling, kind_of

_STATEMENTS = "|".join(
    (
        r"(?P<owner>@\d+x|<me>|<someone>)",
        r"(?P<icons>\d+) (?:(?P<icon><icon>)|<treasure> (?P<of><hero>))",
        r"(?:(?P<heroes>\d+) )?(?P<hero><hero>)",
    )
)


@dataclass(frozen=True, slots=True)
class MixedBait:
    table: Table
    town: Counter[str]

    def plays(self) -> Iterator[Played]:
        if self.table.seats and 0 < self.town.total() <= MOST_HEROES:
            yield from map(self._played, self.table.sizes())

    def _played(self, size: int) -> Played:
        seats = self.table.seated(size)
        treasures = {name: seat.counts for name, seat in zip(names(seats), seats, strict=True)}
        run, needs_xp = run_bait(treasures, [*self.town.elements()])
        told = [
            say(
                "bait.kind",
                hero=say(f"hero.{kind}"),
                heroes=heroes,
                seats=[
                    say("bait.seat", name=n, icons=t.get(kind, 0)) for n, t in treasures.items()
                ],
            )
            for kind, heroes in self.town.items()
        ]
        assumed = {"size": not self.table.size, "missing": True, "xp": needs_xp}
        keys = (*filter(assumed.get, assumed), "same-heroes")
        return Played(
            " ".join([say("bait.mixed", n=size), *told]),
            [say(f"assumed.{key}", n=size) for key in keys],
            run,
            is_certain=False,
            result=size,
        )


def read_mixed_bait(telling: Telling) -> MixedBait:
    seats: dict[str, Seat] = {}
    town: Counter[str] = Counter()
    owner = ""
    for said in telling.take(_STATEMENTS):
        if said["owner"]:
            owner = telling.owner(said["owner"])
        elif said["icons"]:
            icon = said["icon"]
            kind = kind_of("icons", icon) if icon else kind_of("heroes", said["of"])
            seats.setdefault(owner, Seat(owner)).counts[kind] = int(said["icons"])
        else:
            # A later mention, as in "kto bierze maga?", adds no hero.
            town.setdefault(kind_of("heroes", said["hero"]), int(said["heroes"] or 1))
    return MixedBait(Table(telling.size, [*seats.values()]), town)
