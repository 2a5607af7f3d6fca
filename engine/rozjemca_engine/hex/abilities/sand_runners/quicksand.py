"""Ruchome piaski: they swallow an enemy as a Battle starts, and may shift before a Sandstorm."""

from collections.abc import Iterator

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.arrivals import lay
from rozjemca_engine.hex.base.harm.medics import linked_medics
from rozjemca_engine.hex.base.harm.wounds import aim
from rozjemca_engine.hex.base.placing import require_bare
from rozjemca_engine.hex.state import Ability, Action, Deed, Game, Need, Rank, cite
from rozjemca_engine.hex.state.blows import Harm, Hit
from rozjemca_engine.hex.state.board import TOUCHING
from rozjemca_engine.hex.state.events import IllegalActionError

QUICKSAND_FRIENDS = cite("hex.sand-runners.piaski-i-swoi", "base")
QUICKSAND_DETAILS = cite("hex.inne.ruchome-piaski.sztab-i-medyk", "interpretation")


class Quicksand(Ability):
    id = foundation = "ruchome-piaski"
    spellings = ("quicksand",)
    rule = cite("hex.inne.ruchome-piaski", "base")
    icon = "M-24-12q6-7 12 0t12 0 12 0 12 0M-24 1q6-7 12 0t12 0 12 0 12 0"
    colour = "#d9b56a"
    harm = Harm("cause.quicksand", rules.MEDIC_WIDER, destroys=True, against={"hq": rule})
    actions = (
        Action(
            "shift", {"do": "shift"}, (Need("from", "hex", "quicksand"), Need("to", "hex", "to"))
        ),
    )

    def run(self, game: Game, deed: Deed) -> None:
        table, origin, (to,) = game.table, deed.at, deed.targets
        if origin not in table.foundations or table.foundations[origin].kind is not self:
            raise IllegalActionError("illegal.no_quicksand", self.rule, at=origin)
        if unit := table.units.get(origin):
            raise IllegalActionError("illegal.quicksand_under", QUICKSAND_DETAILS, unit=unit)
        if to not in TOUCHING[origin]:
            raise IllegalActionError("illegal.not_adjacent", self.rule, origin=origin, to=to)
        require_bare(game, to)
        foundation = table.lift(origin)
        event = game.report(Rank.ROUTINE, "shift.quicksand", self.rule, origin=origin, to=to)
        lay(game, event.arrow(origin, to, "move"), to, foundation)

    def at_opening(self, game: Game) -> Iterator[Hit]:
        for cell, unit in game.table.active.items():
            foundation = game.table.foundations.get(cell)
            if foundation is None or foundation.kind is not self:
                continue
            if unit.side == foundation.army:
                game.tell("quicksand.own_unit", self.rule, QUICKSAND_FRIENDS, unit=unit)
                continue
            game.table.lift(cell)
            key = "quicksand.under_hq" if unit.is_hq else "quicksand.swallows"
            event = game.report(Rank.NOTABLE, key, self.rule, unit=unit)
            if not unit.is_hq:
                if linked_medics(game, unit):
                    event.add("quicksand.goes_anyway", QUICKSAND_DETAILS)
                yield from aim(self.harm, unit, event)
