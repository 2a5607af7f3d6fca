"""Souls and wounds: is the game over, and who has won?"""

from rozjemca_engine.boss_monster import ScoreAnswer, score
from rozjemca_engine.boss_monster.terms import LARGE_TABLE, WINNING_SOULS
from rozjemca_service.assistant.boss.played import BossMonster, Played
from rozjemca_service.assistant.boss.table import Seat, Table, say

_BOTH = {"souls", "wounds"}
_SCORED = {*_BOTH, "xp"}


def is_count(table: Table) -> bool:
    return any(seat and seat.counts.keys() >= _BOTH for seat in (*table.seats, table.rest))


def play_count(table: Table, size: int, asks_forecast: bool) -> Played:
    seats = table.seated(size)
    players = [
        {"name": name, "souls": 0, "wounds": 0}
        | {key: n for key, n in seat.counts.items() if key in _SCORED}
        # With no wounds, those who have "at most" so much do as well as they can.
        | ({"wounds": 0} if seat.is_limit else {})
        for name, seat in seats.items()
    ]
    request = {"players": players, "heroes_exhausted": bool(table.is_exhausted)}
    answer = score(request)
    goes_on = answer.status == "in_progress"
    vague = {n: s for n, s in seats.items() if s.is_limit or not s.counts.keys() >= _BOTH}
    is_odd = bool(table.town) or any(seat.counts.keys() - _SCORED for seat in seats.values())
    is_open = bool(vague) and not _is_harmless(table, vague, answer)
    told = [say("count.seat", **p) for p in players if seats[str(p["name"])].counts]
    ending = [say("count.exhausted")] if table.is_exhausted else []
    assumed = {
        "turn-over": True,
        "size": not table.size,
        "heroes-left": table.is_exhausted is None,
        "limit": any(seat.is_limit for seat in vague.values()),
        "behind": bool(vague) and table.rest_trails,
        "missing": any(not seat.counts.keys() >= _BOTH for seat in vague.values()),
    }
    return Played(
        " ".join([say("count.understood", n=size, seats=told), *ending]),
        [say(f"assumed.{key}", n=size) for key, holds in assumed.items() if holds],
        BossMonster(route="score", request=request, answer=answer),
        not (table.is_doubtful or is_odd or is_open or (asks_forecast and goes_on)),
        (answer.status, answer.winners),
    )


def _is_harmless(table: Table, vague: dict[str, Seat], answer: ScoreAnswer) -> bool:
    """Whether the verdict holds whatever the question leaves out of the `vague` players' counts."""
    rest = table.rest
    if not rest or any(seat is not rest for seat in vague.values()):
        return False
    if rest.counts.get("souls", 0 if table.rest_trails else WINNING_SOULS) >= WINNING_SOULS:
        return False
    if answer.status != "in_progress":
        return not any(line.place == 1 and line.name in vague for line in answer.ranking)
    # At a small table they could all be out, and leave one player standing.
    staying = [line for line in answer.ranking if not line.out and line.name not in vague]
    return len(answer.ranking) >= LARGE_TABLE or len(staying) > 1
