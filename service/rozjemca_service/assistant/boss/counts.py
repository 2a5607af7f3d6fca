"""Souls and wounds: is the game over, and who has won?"""

from rozjemca_engine.boss_monster import score
from rozjemca_engine.boss_monster.terms import LARGE_TABLE
from rozjemca_service.assistant.boss.played import BossMonster, Played
from rozjemca_service.assistant.boss.table import Table, say

_BOTH = {"souls", "wounds"}


def is_count(table: Table) -> bool:
    return any(seat and seat.counts.keys() >= _BOTH for seat in (*table.seats, table.rest))


def play_count(table: Table, size: int, asks_forecast: bool) -> Played:
    seats = table.seated(size)
    players = [
        {"name": name, "souls": 0, "wounds": 0}
        | {key: count for key, count in seat.counts.items() if key in (*_BOTH, "xp")}
        for name, seat in seats.items()
    ]
    request = {"players": players, "heroes_exhausted": bool(table.is_exhausted)}
    answer = score(request)
    goes_on = answer.status == "in_progress"
    vague = {n: s for n, s in seats.items() if s.is_limit or not s.counts.keys() >= _BOTH}
    # With no wounds, the others do as well as they can. At a small table they may also be out.
    ahead = {line.name for line in answer.ranking if line.place == 1}
    staying = [line for line in answer.ranking if not line.out and line.name not in vague]
    is_safe = (size >= LARGE_TABLE or len(staying) > 1) if goes_on else not ahead & vague.keys()
    is_harmless = all(
        is_safe
        and seat not in table.seats
        and (seat.counts.get("souls", 99) < 10 or (table.rest_trails and not seat.counts))
        for seat in vague.values()
    )
    is_odd = bool(table.town) or any(s.counts.keys() - {*_BOTH, "xp"} for s in seats.values())
    told = [say("count.seat", **p) for p in players if seats[str(p["name"])].counts]
    ending = [say("count.exhausted")] if table.is_exhausted else []
    assumed = {
        "turn-over": True,
        "size": not table.size,
        "heroes-left": table.is_exhausted is None,
        "limit": any(seat.is_limit for seat in vague.values()),
        "missing": any(not seat.counts.keys() >= _BOTH for seat in vague.values()),
    }
    return Played(
        " ".join([say("count.understood", n=size, seats=told), *ending]),
        [say(f"assumed.{key}", n=size) for key, holds in assumed.items() if holds],
        BossMonster(route="score", request=request, answer=answer),
        is_harmless and not (table.is_doubtful or is_odd or (asks_forecast and goes_on)),
        (answer.status, answer.winners),
    )
