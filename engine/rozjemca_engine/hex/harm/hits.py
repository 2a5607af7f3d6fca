"""What can harm a unit, and what becomes of it against an HQ or an Object."""

from collections.abc import Iterable
from dataclasses import dataclass

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.events import Event
from rozjemca_engine.hex.terms import MEDPACK
from rozjemca_engine.hex.unit import Unit


@dataclass(frozen=True, slots=True)
class Harm:
    # A message: what a Medic would take upon itself.
    cause: str
    destroys: bool = False
    # Set for a harm that spares HQs; such a harm deals exactly one wound to an Object.
    spares_hq_by: str | None = None
    object_rule: str = rules.OBJECT_ONE_WOUND
    # None if no Medic can take it.
    medic_rule: str | None = rules.MEDIC
    has_many_victims: bool = False


@dataclass(slots=True, eq=False)
class Hit:
    """One attack or effect on one unit. Its step is finished once the Medics have acted."""

    harm: Harm
    victim: Unit
    event: Event
    source: Unit | None = None
    wounds: int = 1
    destroys: bool = False

    @property
    def origin(self) -> str:
        """Names the hit among those on its victim, in a choice's value."""
        return self.source.cell if self.source else self.harm.cause.partition(".")[2]


def aim(harm: Harm, victim: Unit, event: Event, source: Unit | None = None) -> list[Hit]:
    """The hit that `harm` deals to `victim`, if any."""
    if harm.spares_hq_by and victim.tile.kind == "hq":
        event.add("harm.spares_hq", harm.spares_hq_by, victim=victim)
        return []
    if harm.spares_hq_by and victim.tile.kind == "object":
        event.add("harm.one_wound", harm.object_rule, rules.OBJECT_ONE_WOUND)
        return [Hit(harm, victim, event, source)]
    return [Hit(harm, victim, event, source, destroys=harm.destroys)]


def wounds_borne(victim: Unit, hits: Iterable[Hit]) -> int | None:
    """How many wounds these hits deal to `victim`, or None if they kill it."""
    wounds = 0
    for hit in hits:
        if hit.victim is victim:
            if hit.destroys:
                return None
            wounds += hit.wounds
    return wounds if wounds < victim.toughness_left + victim.markers.count(MEDPACK) else None
