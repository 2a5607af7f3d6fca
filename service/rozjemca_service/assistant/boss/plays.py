"""A table run by the scorer: is the game over and who has won, or who lures whom?"""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, Field

from rozjemca_engine.boss_monster import BaitAnswer, ScoreAnswer, bait, score
from rozjemca_engine.boss_monster.terms import LARGE_TABLE, TREASURES, WINNING_SOULS
from rozjemca_service.assistant.boss.table import Seat, Table, say

Json = dict[str, Any]
_SCORED = {"souls", "wounds"}
_SPECIAL = {"fool": {"souls"}, "demigod": {"wounds"}, "brothers": _SCORED, "prince": _SCORED}
_MOST_HEROES = 30
_EXAMPLE_XP = (900, 800, 700, 600, 500, 400)


class BossMonster(BaseModel):
    """Podliczenie albo faza przynęty z pytania."""

    route: Literal["score", "bait"]
    request: dict[str, Any] = Field(description="Wysłane pod ten adres daje `answer`.")
    answer: ScoreAnswer | BaitAnswer


@dataclass(frozen=True, slots=True)
class Played:
    described: str
    assumptions: list[str]
    run: BossMonster
    is_certain: bool  # whether nothing that was assumed, bar the player count, could change it
    result: object  # equal for two runs that answer the question alike


def play(table: Table, size: int) -> Played | None:
    """None if too little is told for either a bait phase or a count."""
    seats, wanted = table.seated(size), {unit for hero in table.town for unit in _wants(hero)}
    players: list[Json] = [
        {"name": name, "souls": 0, "wounds": 0}
        | {unit: n for unit, n in seat.counts.items() if unit in (*_SCORED, "xp")}
        | ({"eliminated": True} if seat.is_out and size < LARGE_TABLE else {})
        for name, seat in seats.items()
    ]
    if any(seat.counts.keys() & wanted for seat in seats.values()):
        is_crowded = sum(table.town.values()) > _MOST_HEROES
        return None if is_crowded else _bait(table, [*seats.values()], players, wanted)
    is_count = any(seat.counts.keys() >= _SCORED for seat in seats.values())
    return _count(table, seats, players) if is_count else None


def _count(table: Table, seats: dict[str, Seat], players: list[Json]) -> Played:
    for each in players:
        # With no wounds, those who have "at most" so much do as well as they can.
        each["wounds"] *= not seats[each["name"]].is_limit
    request: Json = {"players": players, "heroes_exhausted": bool(table.is_exhausted)}
    answer = score(request := request | ({"edition": table.edition} if table.edition else {}))
    vague = {n: s for n, s in seats.items() if s.is_limit or not s.counts.keys() >= _SCORED}
    is_open = any(seat.counts.keys() - {*_SCORED, "xp"} for seat in seats.values())
    is_open |= bool(table.town or (vague and not _is_harmless(table, vague, answer)))
    is_open |= table.asks_more and answer.status != "finished"
    shown = [each for each in players if seats[each["name"]].counts or "eliminated" in each]
    told = [_told(each, "count-xp" if "xp" in each else "count") for each in shown]
    notes = [say(f"count.{n}") for n in (table.is_exhausted and "exhausted", table.edition) if n]
    assumed = {
        "turn-over": True,
        "size": len(seats) not in table.told_sizes,
        "heroes-left": table.is_exhausted is None,
        "limit": any(seat.is_limit for seat in vague.values()),
        "behind": bool(vague) and table.rest_trails,
        "missing": any(not seat.counts.keys() >= _SCORED for seat in vague.values()),
    }
    return Played(
        " ".join([say("count.table", n=len(seats), seats=told), *notes]),
        [say(f"assumed.{key}", n=len(seats)) for key, holds in assumed.items() if holds],
        BossMonster(route="score", request=request, answer=answer),
        not (table.is_doubtful or is_open),
        (answer.status, answer.winners),
    )


def _is_harmless(table: Table, vague: dict[str, Seat], answer: ScoreAnswer) -> bool:
    """Whether the verdict holds whatever the question leaves out of the `vague` players' counts."""
    rest = table.rest
    if not rest or any(seat is not rest for seat in vague.values()):
        return False
    if rest.counts.get("souls", 0 if table.rest_trails else WINNING_SOULS) >= WINNING_SOULS:
        return False
    # At a large table, fewer souls than a wounded leader has may still be the better score.
    if len(table.seats) == 1 and len(vague) >= LARGE_TABLE - 1 and not rest.counts:
        return answer.ranking[0].wounds < 2 and answer.ranking[0].name not in vague
    if answer.status != "in_progress":
        return not any(line.place == 1 and line.name in vague for line in answer.ranking)
    # At a small table they could all be out, and leave one player standing.
    staying = [line for line in answer.ranking if not line.out and line.name not in vague]
    return len(answer.ranking) >= LARGE_TABLE or len(staying) > 1


def _bait(table: Table, seats: list[Seat], players: list[Json], wanted: set[str]) -> Played:
    town, kinds = table.town, [kind for kind in TREASURES.names if kind in wanted]
    for each, seat in zip(players, seats, strict=True):
        each["treasure"] = {kind: seat.counts.get(kind, 0) for kind in kinds}
    heroes = [hero.split("+") if "+" in hero else hero for hero in town for _ in range(town[hero])]
    request = {"players": players, "town": heroes}
    told = [_told_hero(hero, count, players) for hero, count in town.items()]
    answer = bait(request)
    if needs_xp := answer.status == "needs_xp":
        for each, xp in zip(players, _EXAMPLE_XP, strict=False):
            each["xp"] = xp
        answer = bait(request)
    top = {kind: max(each["treasure"][kind] for each in players) for kind in kinds}
    vague = [seat for seat in seats if not seat.counts.keys() >= wanted]
    limits = [seat for seat in seats if seat.is_limit]
    # To be behind in one treasure says nothing of another, nor of souls and wounds.
    is_behind = table.rest_trails and len(wanted) == len(kinds) == 1
    is_open = any(seat in table.seats or not is_behind for seat in vague)
    is_open |= any(seat.counts.get(k) == top.get(k) or not kinds for seat in limits for k in wanted)
    # Made-up XP must not stand in for the XP that was told.
    unused = _SCORED - wanted | ({"xp"} if needs_xp else set())
    is_open |= any(seat.counts.keys() & unused for seat in seats)
    assumed = {"size": len(seats) not in table.told_sizes, "limit": limits, "missing": vague}
    assumed |= {"xp": needs_xp, "same-heroes": True}
    return Played(
        " ".join([say("bait.table", n=len(seats)), *told]),
        [say(f"assumed.{key}", n=len(seats)) for key, holds in assumed.items() if holds],
        BossMonster(route="bait", request=request, answer=answer),
        not (table.is_doubtful or is_open),
        ({name: len(lured) for name, lured in answer.lured.items() if lured}, len(answer.stay)),
    )


def _wants(hero: str) -> set[str]:
    """The counts that decide where he goes. A hybrid is "cleric+mage"."""
    return _SPECIAL.get(hero) or {*hero.split("+")}


def _told(player: Json, key: str, icons: int = 0) -> str:
    return say(f"seat.{'out' if 'eliminated' in player else key}", icons=icons, **player)


def _told_hero(hero: str, count: int, players: list[Json]) -> str:
    kinds, wants = hero.split("+"), _wants(hero)
    key = "count" if wants == _SCORED else min(wants) if hero in _SPECIAL else "icons"
    seats = [_told(p, key, sum(p["treasure"].get(k, 0) for k in kinds)) for p in players]
    name = " + ".join(say(f"hero.{kind}") for kind in kinds)
    sort = "special" if hero in _SPECIAL else "hybrid" if kinds[1:] else "class"
    return say(f"bait.{sort}", hero=name, heroes=count, seats=seats)
