"""The one or two sentences on one action: what stood out, and what it cost."""

from collections import Counter
from collections.abc import Iterable

from rozjemca_engine.hex.explanation.wording import WORDS, capitalised
from rozjemca_engine.hex.state import Rank, Tally, Unit
from rozjemca_engine.hex.state.events import say
from rozjemca_engine.phrases import Phrase

MOST_DEAD_NAMED = 5
MOST_WOUNDED_NAMED = 3


def sum_up(tally: Tally) -> list[Phrase]:
    """Called as the action ends, while its units are where it left them."""
    toll = _toll(tally)
    headline = None if tally.rank == Rank.ROUTINE and tally.battles else tally.headline
    return [*filter(None, (toll or headline, tally.ending) if tally.ending else (headline, toll))]


def summary_text(phrases: list[Phrase]) -> str:
    return " ".join([capitalised(WORDS.word(phrase)) for phrase in phrases])


def _toll(tally: Tally) -> Phrase | None:
    dead, hurt = tally.dead, [unit for unit in tally.wounds if unit not in tally.dead]
    if tally.told and not tally.ending:
        dead, hurt = ([u for u in units if tally.fate(u) != tally.told] for units in (dead, hurt))
    clauses = _wounded(tally, hurt) if hurt else []
    for shield in dict.fromkeys(tally.shielded.values()):
        if units := [u for u in _unhurt(tally, tally.shielded) if tally.shielded[u] is shield]:
            clauses.append(say("summary.shielded", units=units, shield=shield.name))
    if dead:
        if saved := tally.saved and _unhurt(tally, tally.saved):
            clauses.insert(0, say("summary.saved", units=saved))
        clauses.insert(0, _deaths(dead, only=tally.battles == len(tally.dead) == 1 and not hurt))
    if not clauses:
        is_quiet = tally.battles and not (tally.dead or tally.wounds)
        return say("summary.no_losses") if is_quiet else None
    toll = say(
        "summary.toll" if clauses[1:] else "summary.short_toll",
        first=clauses[:-1],
        last=clauses[-1],
    )
    return say("summary.in_all", battles=tally.battles, toll=toll) if tally.battles > 1 else toll


def _unhurt(tally: Tally, units: Iterable[Unit]) -> list[Unit]:
    return [u for u in dict.fromkeys(units) if u not in tally.dead and u not in tally.wounds]


def _deaths(dead: list[Unit], only: bool) -> Phrase:
    if len(dead) > MOST_DEAD_NAMED:
        lost = sorted(Counter(unit.tile.army for unit in dead).items())
        shares = [say("summary.share", count=count, army=army) for army, count in lost]
        return say("summary.many_dead", count=len(dead), shares=shares)
    return say("summary.only_dead" if only else "summary.dead", units=dead)


def _wounded(tally: Tally, hurt: list[Unit]) -> list[Phrase]:
    named = hurt if len(hurt) <= MOST_WOUNDED_NAMED else [u for u in hurt if u.tile.is_vital]
    by_wounds: dict[int, list[Unit]] = {}
    for unit in named:
        by_wounds.setdefault(tally.wounds[unit], []).append(unit)
    clauses = []
    for wounds, units in sorted(by_wounds.items(), reverse=True):
        key = "summary.wounded" if len(units) == 1 else "summary.wounded_each"
        clauses.append(say(key, units=units, wounds=wounds))
    if len(hurt) > len(named):
        clauses.append(say("summary.many_wounded", count=len(hurt) - len(named)))
    return clauses
