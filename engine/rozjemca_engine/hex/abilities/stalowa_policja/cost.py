"""The point of toughness that the HQ pays for a throw or an execution."""

from rozjemca_engine.hex.base.harm.medics import linked_medics
from rozjemca_engine.hex.base.harm.wounds import wound
from rozjemca_engine.hex.state import Game, Unit, cite
from rozjemca_engine.hex.state.events import Event, IllegalActionError, say

NOT_KNOWN = cite("hex.stalowa-policja.stalowa-siec.niewiadome", "interpretation")


def pay(game: Game, hq: Unit, event: Event, no_medic: str) -> None:
    """`no_medic` is the rule that keeps a Medic from taking it."""
    if game.table.toughness_left(hq) <= 1:
        raise IllegalActionError("illegal.last_point", NOT_KNOWN, gap=say("gap.last_point"), hq=hq)
    wound(game, hq, 1, event.add("net-of-steel.cost"))
    if linked_medics(game, hq):
        event.add("net-of-steel.no_medic", no_medic)
