"""Who holds whom, when a held unit can hold nobody: chains, pairs and cycles."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from rozjemca_engine.hex.state.ability import Ability
from rozjemca_engine.hex.state.unit import Unit

Aim = tuple[Unit, Unit]


@dataclass(slots=True)
class Claims:
    """All that would switch a unit off."""

    # A holder and its victim.
    aims: list[Aim] = field(default_factory=list)
    # Units that are off whoever holds whom, and by what.
    marked: dict[Unit, list[Ability]] = field(default_factory=dict)


@dataclass(slots=True)
class Holds:
    claims: Claims
    # Each held unit's holders; none if it is only marked.
    holders: dict[Unit, list[Unit]]
    mutual: list[Aim]
    cycles: list[list[Unit]]


def settle(claims: Claims) -> Holds:
    """Work outwards from the free units. Pairs, and cycles that nothing feeds, cancel."""
    holds = Holds(claims, {unit: [] for unit in claims.marked} if claims.marked else {}, [], [])
    if not claims.aims:
        return holds
    live = [aim for aim in claims.aims if aim[0] not in claims.marked]
    returned = {(victim, holder) for holder, victim in live}
    holds.mutual = [aim for aim in live if aim in returned]
    undecided = [aim for aim in live if aim not in returned]
    while undecided:
        aimed_at = {victim for _, victim in undecided}
        landing = [aim for aim in undecided if aim[0] not in aimed_at]
        for holder, victim in landing:
            holds.holders.setdefault(victim, []).append(holder)
        if landing:
            undecided = [a for a in undecided if a[0] in aimed_at and a[0] not in holds.holders]
        else:
            cycle = _unfed_cycle(undecided)
            holds.cycles.append(cycle)
            undecided = [(a, b) for a, b in undecided if not (a in cycle and b in cycle)]
    return holds


def _unfed_cycle(aims: list[Aim]) -> list[Unit]:
    feeders: dict[Unit, list[Unit]] = {}
    for holder, victim in aims:
        feeders.setdefault(victim, []).append(holder)
    # Every holder is aimed at, so the fewest units upstream are a cycle and nothing else.
    upstream = min((reachable(holder, feeders) for holder, _ in aims), key=len)
    return sorted(upstream, key=lambda unit: unit.cell)


def reachable(start: Unit, onward: Mapping[Unit, Iterable[Unit]]) -> set[Unit]:
    """`start` and all that can be reached from it."""
    seen = {start}
    waiting = [start]
    while waiting:
        for unit in onward.get(waiting.pop(), ()):
            if unit not in seen:
                seen.add(unit)
                waiting.append(unit)
    return seen
