"""Souls and wounds told in words: is the game over, and who has won?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rozjemca_engine.boss_monster import score
from rozjemca_service.assistant.boss.played import BossMonster, Played
from rozjemca_service.assistant.boss.table import Seat, Table, names, say
from rozjemca_service.assistant.boss.telling import Telling, pattern

_STATEMENTS = "|".join(
    (
        r"(?P<rest><rest>|<everyone>)(?: \d(?! (?:<souls>|<wounds>)))?",
        r"(?P<several>[2-6])(?: <people>)?(?= (?:ma\w* |have )?po \d)",
        r"(?P<owner>@\d+x|<me>|<someone>|1(?= (?:<people> )?ma))",
        r"(?P<each>po(?= \d)|<both>|each)",
        r"(?P<count>\d+) (?P<of><souls>|<wounds>|<xp>)",
        r"(?P<first>\d+) (?:i |and )?(?P<second>\d+)(?! (?:<souls>|<wounds>|<xp>))",
        r"(?P<what><souls>|<wounds>|<xp>) (?:ma\w* )?(?P<many>\d+)"
        r"(?! (?:\d|<souls>|<wounds>|<xp>))",
        r"(?P<heading><souls>|<wounds>)",
        r"(?<=x )(?P<listed>\d+)",
    )
)
_HEADING = r"(<souls>|<wounds>)(?: \|)?(?: [a-z]+)? (<souls>|<wounds>)"
_BOTH = ("souls", "wounds")


@dataclass(slots=True)
class Count:
    table: Table
    is_exhausted: bool | None
    rest_trails: bool
    asks_forecast: bool

    def change(self, other: "Count") -> bool:
        """Take over what a follow-up says, if it says anything."""
        if other.is_exhausted is not None:
            self.is_exhausted = other.is_exhausted
        says_nothing = other.table.is_blank and other.is_exhausted is None
        return not says_nothing and self.table.change(other.table)

    def plays(self) -> Iterator[Played]:
        seats = self.table.seats
        if seats and all(seat.counts.keys() >= set(_BOTH) for seat in seats):
            yield from map(self._played, self.table.sizes())

    def _played(self, size: int) -> Played:
        seats = self.table.seated(size)
        players = [
            {"name": name, "souls": 0, "wounds": 0, **seat.counts}
            for name, seat in zip(names(seats), seats, strict=True)
        ]
        request = {"players": players, "heroes_exhausted": bool(self.is_exhausted)}
        answer = score(request)
        vague = [
            (player["name"], seat)
            for player, seat in zip(players, seats, strict=True)
            if not seat.counts.keys() >= set(_BOTH)
        ]
        ahead = {line.name for line in answer.ranking if line.place == 1}
        is_harmless = self.rest_trails and all(
            not seat.counts and name not in ahead for name, seat in vague
        )
        is_forecast = self.asks_forecast and answer.status == "in_progress"
        told = [say("count.seat", **p) for p, s in zip(players, seats, strict=True) if s.counts]
        ending = [say("count.exhausted")] if self.is_exhausted else []
        assumed = {
            "turn-over": True,
            "size": not self.table.size,
            "heroes-left": self.is_exhausted is None,
            "missing": bool(vague),
        }
        return Played(
            " ".join([say("count.understood", n=size, seats=told), *ending]),
            [say(f"assumed.{key}", n=size) for key, holds in assumed.items() if holds],
            BossMonster(route="score", request=request, answer=answer),
            not (self.table.is_doubtful or is_forecast) and (is_harmless or not vague),
            (answer.status, answer.winners),
        )


def read_count(telling: Telling) -> Count:
    table = Table(telling.size)
    heading = pattern(_HEADING).search(telling.text)
    order = [_field(heading[1]), _field(heading[2])] if heading else []
    is_exhausted = _is_exhausted(telling)
    rest_trails = telling.has(r"<rest>[^|]* <behind>")
    seating = _Seating(table)
    column = ""
    for said in telling.take(_STATEMENTS):
        if said["heading"]:
            column = _field(said["heading"])
        elif said["listed"]:
            # As in "Rany: Ala 5, Olek 0".
            table.is_doubtful = True
            if column:
                seating.give(column, int(said["listed"]))
        elif said["owner"]:
            seating.mention(telling.owner(said["owner"]))
        elif said["count"] or said["many"]:
            seating.give(_field(said["of"] or said["what"]), int(said["count"] or said["many"]))
        elif said["first"]:
            table.is_doubtful |= sorted(order) != list(_BOTH)
            for name, count in zip(order or _BOTH, (said["first"], said["second"]), strict=True):
                seating.give(name, int(count))
        else:
            seating.group(said)
    # "Dwóch z nas przebiło próg" only announces what follows.
    telling.take(r"\d <people>")
    table.is_doubtful |= telling.is_doubtful or telling.has(r"\d+|<epic>")
    return Count(table, is_exhausted, rest_trails, telling.has("<forecast>"))


class _Seating:
    """Gives each number to those last spoken of, or to a new player if they have theirs."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._mentioned: list[str] = []
        self._current: list[Seat] = []
        self._is_shared = False

    def mention(self, owner: str) -> None:
        is_unfinished = len(self._current) == 1 and self._current[0].counts.keys() == {"xp"}
        if owner in ("on", "ona") and is_unfinished:
            # "Boss Kasi ma 800 PD, ona ma 10 dusz" likely tells of one player.
            self._table.is_doubtful = True
        elif owner not in self._mentioned:
            self._mentioned.append(owner)

    def group(self, said: re.Match[str]) -> None:
        if said["rest"]:
            self._current, self._mentioned = [Seat()], []
            self._table.rest = self._current[0]
        elif said["several"]:
            self._current, self._mentioned = self._seat([""] * int(said["several"])), []
        else:
            self._is_shared = True

    def give(self, name: str, count: int) -> None:
        if self._mentioned:
            self._current = self._seat(self._mentioned if self._is_shared else self._mentioned[-1:])
            self._table.is_doubtful |= any(name in seat.counts for seat in self._current)
        elif not self._current or name in self._current[0].counts:
            self._current = self._seat([""])
        # "Po 10 dusz", said of one player, leaves out who else has them.
        is_rest = self._current[0] is self._table.rest
        self._table.is_doubtful |= self._is_shared and len(self._current) < 2 and not is_rest
        self._mentioned, self._is_shared = [], False
        for seat in self._current:
            seat.counts[name] = count

    def _seat(self, owners: list[str]) -> list[Seat]:
        known = {seat.owner: seat for seat in self._table.seats if seat.owner not in ("", "1")}
        seats = [known.get(owner) or Seat(owner) for owner in owners]
        self._table.seats += (seat for seat in seats if seat.owner not in known)
        return seats


def _field(word: str) -> str:
    return next(name for name in (*_BOTH, "xp") if pattern(f"<{name}>").fullmatch(word))


def _is_exhausted(telling: Telling) -> bool | None:
    for clause in telling.text.split("|"):
        if pattern("<decks>").search(clause):
            if pattern("<not used up>").search(clause):
                return False
            if pattern("<used up>").search(clause):
                return True
    return None
