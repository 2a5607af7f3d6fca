"""Every way in which a group of Medics can be spent on the hits of one instant."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass

from rozjemca_engine.hex.base.marks import MEDIC
from rozjemca_engine.hex.state import Table, Unit
from rozjemca_engine.hex.state.blows import Hit
from rozjemca_engine.hex.state.holds import reachable
from rozjemca_engine.hex.state.influence import Influence


@dataclass(frozen=True, slots=True)
class Rescue:
    """`medic` takes `hit`, and `payer` dies: that Medic, or the last in a chain behind it."""

    hit: Hit
    medic: Unit
    payer: Unit


Plan = tuple[Rescue, ...]

_TRIALS_PER_WORK = 12


def medics_of(unit: Unit, influence: Influence) -> list[Unit]:
    """The working Medics that protect `unit`."""
    return [module for module, _ in influence.given(unit, MEDIC) if module is not unit]


def wounds_borne(table: Table, victim: Unit, hits: Iterable[Hit]) -> int | None:
    """How many wounds these hits deal to `victim`, or None if they kill it."""
    wounds = 0
    for hit in hits:
        if hit.victim is victim:
            if hit.destroys:
                return None
            wounds += hit.wounds
    return wounds if wounds < table.toughness_left(victim) + table.shields(victim) else None


@dataclass(frozen=True, slots=True)
class Triage:
    medics: list[Unit]
    hits: list[Hit]
    # Units that die at this instant whatever happens.
    lost: Collection[Unit]
    influence: Influence
    spend: Callable[[int], None]

    def plans(self) -> list[Plan]:
        """One plan for each different ending. A Medic that can act must, so none is left idle."""
        endings: dict[Hashable, Plan] = {}
        seen: set[Hashable] = set()
        waiting: list[Plan] = [()]
        for plan in waiting:
            rescues = list(self._next_rescues(plan))
            self.spend(1 + (len(self.hits) * len(self.medics) + len(rescues)) // _TRIALS_PER_WORK)
            if not rescues:
                endings.setdefault(self._ending(plan), plan)
            for rescue in rescues:
                longer = (*plan, rescue)
                if (state := _state(longer)) not in seen:
                    seen.add(state)
                    waiting.append(longer)
        return list(endings.values())

    def _open_hits(self, plan: Plan) -> list[Hit]:
        taken = {rescue.hit for rescue in plan}
        return [hit for hit in self.hits if hit not in taken]

    def _next_rescues(self, plan: Plan) -> Iterator[Rescue]:
        hits = self._open_hits(plan)
        spent = {rescue.payer for rescue in plan}
        able = [
            medic
            for medic in self.medics
            if medic not in spent and medic not in self.lost
            if wounds_borne(self.influence.table, medic, hits) is not None
        ]
        if not able:
            return
        payers = self._payers(able)
        distinct = {_effect(hit): hit for hit in reversed(hits) if hit.harm.medic_rule}
        for hit in reversed(distinct.values()):
            if hit.victim not in spent:
                for medic in medics_of(hit.victim, self.influence):
                    yield from (Rescue(hit, medic, payer) for payer in payers.get(medic, ()))

    def _payers(self, able: list[Unit]) -> dict[Unit, list[Unit]]:
        """Who can die for each Medic: the end of its chain, or any member of a ring at that end."""
        relief = {
            medic: [other for other in medics_of(medic, self.influence) if other in able]
            for medic in able
            if medic not in self.influence.captured
        }
        behind = {medic: reachable(medic, relief) for medic in able}
        ends = [medic for medic in able if all(medic in behind[other] for other in behind[medic])]
        return {medic: [end for end in ends if end in behind[medic]] for medic in able}

    def _ending(self, plan: Plan) -> Hashable:
        hits = self._open_hits(plan)
        gone = {*self.lost, *(rescue.payer for rescue in plan)}
        involved = dict.fromkeys([*self.medics, *(hit.victim for hit in self.hits)])
        borne = {
            unit: None if unit in gone else wounds_borne(self.influence.table, unit, hits)
            for unit in involved
        }
        riding = (_effect(hit) for hit in hits if hit.riders and borne[hit.victim] is not None)
        return *borne.values(), *sorted((cell, riders) for cell, _, _, riders in riding)


def _effect(hit: Hit) -> tuple[str, int, bool, tuple[str, ...]]:
    riders = tuple(sorted(each.id for each in hit.riders)) if hit.riders else ()
    return hit.victim.cell, hit.wounds, hit.destroys, riders


def _state(plan: Plan) -> Hashable:
    return frozenset(r.payer for r in plan), tuple(sorted(_effect(r.hit) for r in plan))
