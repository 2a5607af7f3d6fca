"""Treasures and a town told in words: who lures whom? All the heroes seek one treasure."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rozjemca_engine.boss_monster import BaitAnswer, bait
from rozjemca_service.assistant.boss.played import BossMonster, Played
from rozjemca_service.assistant.boss.table import Seat, Table, names, say
from rozjemca_service.assistant.boss.telling import Telling, kind_of, pattern

# A hero's class also names his treasure: "skarby kapłana", "cleric icons".
_TREASURE = r"<treasure> (?P<of><hero>)|(?P<for><hero>) <treasure>|(?P<icon><icon>)"
_HEROES = (
    r"(?<!po )(?P<n>\d+)(?: zwykl\w+| typow\w+| ordinary| <epic>)? (?P<hero><hero>)",
    r"(?P<hero><hero>)(?: (?!po |ma)[a-z]+){0,4} (?P<n>\d+)(?! _)",
)
_STATEMENTS = "|".join(
    (
        r"(?P<rest><rest>|<everyone>)",
        r"(?P<several>[2-6])(?: <people>|(?= (?:ma\w* |have )?po \d))",
        r"(?P<owner>@\d+x|<me>|<someone>|1(?= (?:<people> )?ma))",
        r"(?P<each>po(?= \d)|<both>)",
        r"(?P<count>\d+)",
    )
)
MOST_HEROES = 30
_EXAMPLE_XP = 900
_XP_STEP = 100


@dataclass(slots=True)
class Bait:
    table: Table
    kinds: set[str]
    heroes: int
    rest_trails: bool

    def change(self, other: "Bait") -> bool:
        """Take over what a follow-up says, if it says anything of the same treasure."""
        self.heroes = other.heroes or self.heroes
        says_nothing = other.table.is_blank and not other.heroes
        return not says_nothing and other.kinds <= self.kinds and self.table.change(other.table)

    def plays(self) -> Iterator[Played]:
        is_told = self.table.seats or (self.table.rest and self.table.rest.counts)
        if is_told and len(self.kinds) == 1 and 0 < self.heroes <= MOST_HEROES:
            yield from map(self._played, self.table.sizes())

    def _played(self, size: int) -> Played:
        (kind,) = self.kinds
        seats = self.table.seated(size)
        icons = [seat.counts.get("icons", 0) for seat in seats]
        treasures = {name: {kind: count} for name, count in zip(names(seats), icons, strict=True)}
        run, needs_xp = run_bait(treasures, [kind] * self.heroes)
        answer = run.answer
        assert isinstance(answer, BaitAnswer)
        is_vague = not all(seat.counts for seat in seats)
        told = [say("bait.seat", name=name, icons=has[kind]) for name, has in treasures.items()]
        hero = say(f"hero.{kind}")
        assumed = {"size": not self.table.size, "missing": is_vague, "xp": needs_xp}
        return Played(
            say("bait.understood", n=size, hero=hero, heroes=self.heroes, seats=told),
            [
                say(f"assumed.{key}", n=size)
                for key in (*filter(assumed.get, assumed), "same-heroes")
            ],
            run,
            not self.table.is_doubtful and (self.rest_trails or not is_vague),
            (sorted(len(heroes) for heroes in answer.lured.values() if heroes), len(answer.stay)),
        )


def run_bait(treasures: dict[str, dict[str, int]], town: list[str]) -> tuple[BossMonster, bool]:
    """The run, and whether it needed example XP."""
    players: list[dict[str, Any]] = [
        {"name": name, "treasure": treasure} for name, treasure in treasures.items()
    ]
    request = {"players": players, "town": town}
    if needs_xp := bait(request).status == "needs_xp":
        for place, player in enumerate(players):
            player["xp"] = _EXAMPLE_XP - place * _XP_STEP
    return BossMonster(route="bait", request=request, answer=bait(request)), needs_xp


def read_bait(telling: Telling) -> Bait:
    table = Table(telling.size)
    rest_trails = telling.has(r"<leading>|<rest>[^|]* <behind>")
    kinds = {
        kind_of("icons", said["icon"])
        if said["icon"]
        else kind_of("heroes", said["of"] or said["for"])
        for said in telling.take(_TREASURE)
    }
    heroes = [said for source in _HEROES for said in telling.take(source)]
    count = sum(int(said["n"]) for said in (*heroes, *telling.take(r"(?P<n>\d+) <epic>")))
    uncounted = [said[0] for said in telling.take("<hero>")]
    kinds |= {kind_of("heroes", word) for word in (*(said["hero"] for said in heroes), *uncounted)}
    if not count and any(map(pattern("<one hero>").fullmatch, uncounted)):
        count = 1
    # A second count of heroes may repeat the first, as in "bierzemy po dwóch wojowników?".
    table.is_doubtful = len(heroes) > 1
    telling.take(r"(?:bierz\w+|wychodz\w+|dziel\w+|dosta\w+|czyli)(?: [a-z]+){0,2} po \d+")
    _seat_the_players(telling, table)
    table.is_doubtful |= telling.is_doubtful or telling.has("<xp>|<souls>|<wounds>")
    # A tie that is told of and not seated means that one of those who tie was missed.
    icons = [seat.counts["icons"] for seat in table.seats]
    table.is_doubtful |= telling.has("<tie>") and len(set(icons)) == len(icons) and not table.rest
    return Bait(table, kinds, count, rest_trails)


def _seat_the_players(telling: Telling, table: Table) -> None:
    owners: list[str] = []
    several, is_shared, is_rest = 0, False, False
    for said in telling.take(_STATEMENTS):
        if said["count"]:
            seat_of = [""] * several or (owners if is_shared else owners[-1:]) or [""]
            counts = {"icons": int(said["count"])}
            if is_rest:
                table.is_doubtful |= table.rest is not None and table.rest.counts != counts
                table.rest = Seat("", counts)
            else:
                table.is_doubtful |= is_shared and len(seat_of) < 2
                table.is_doubtful |= any(s.owner in set(seat_of) - {"", "1"} for s in table.seats)
                table.seats += (Seat(owner, dict(counts)) for owner in seat_of)
            owners, several, is_shared, is_rest = [], 0, False, False
        elif said["owner"]:
            owners += {telling.owner(said["owner"])} - set(owners)
            is_rest = False
        else:
            several = int(said["several"] or several)
            is_shared |= bool(said["each"])
            is_rest |= bool(said["rest"]) and not several
