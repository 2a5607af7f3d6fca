"""Treasures and a town: who lures whom?"""

from typing import Any

from rozjemca_engine.boss_monster import bait
from rozjemca_service.assistant.boss.played import BossMonster, Played
from rozjemca_service.assistant.boss.table import Table, say

_MOST_HEROES = 30
_EXAMPLE_XP = 900
_XP_STEP = 100


def is_bait(table: Table) -> bool:
    is_told = any(seat and seat.counts.keys() & table.town for seat in (*table.seats, table.rest))
    return is_told and "any" not in table.town and 0 < sum(table.town.values()) <= _MOST_HEROES


def play_bait(table: Table, size: int) -> Played:
    seats, town = table.seated(size), table.town
    players: list[dict[str, Any]] = [
        {"name": name, "treasure": {kind: seat.counts.get(kind, 0) for kind in town}}
        | ({"xp": seat.counts["xp"]} if "xp" in seat.counts else {})
        for name, seat in seats.items()
    ]
    request = {"players": players, "town": [kind for kind, n in town.items() for _ in range(n)]}
    if needs_xp := bait(request).status == "needs_xp":
        for place, player in enumerate(players):
            player["xp"] = _EXAMPLE_XP - place * _XP_STEP
    answer = bait(request)
    top = {kind: max(seat.counts.get(kind, 0) for seat in seats.values()) for kind in town}
    vague = [seat for seat in seats.values() if not seat.counts.keys() >= town.keys()]
    limits = [seat for seat in seats.values() if seat.is_limit]
    is_open = any(seat in table.seats or not table.rest_trails or len(town) > 1 for seat in vague)
    is_open |= any(seat.counts.get(kind) == top[kind] for seat in limits for kind in town)
    is_open |= any(seat.counts.keys() & {"souls", "wounds", "any"} for seat in seats.values())
    # Made-up XP must not stand in for the XP that was told.
    is_open |= needs_xp and any("xp" in seat.counts for seat in seats.values())
    told = [
        say(
            "bait.kind",
            hero=say(f"hero.{kind}"),
            heroes=heroes,
            seats=[say("bait.seat", name=p["name"], icons=p["treasure"][kind]) for p in players],
        )
        for kind, heroes in town.items()
    ]
    assumed = {"size": not table.size, "limit": limits, "missing": vague, "xp": needs_xp}
    return Played(
        " ".join([say("bait.understood", n=size), *told]),
        [say(f"assumed.{key}", n=size) for key in (*filter(assumed.get, assumed), "same-heroes")],
        BossMonster(route="bait", request=request, answer=answer),
        not (table.is_doubtful or is_open),
        (sorted(len(heroes) for heroes in answer.lured.values() if heroes), len(answer.stay)),
    )
