"""Dryf: its bearers stand on water, and only the current after a Battle moves them."""

from rozjemca_engine.hex.abilities.common.net import is_netted
from rozjemca_engine.hex.abilities.piraci.water import WATER_FIELDS, boats
from rozjemca_engine.hex.base.arrivals import arrive
from rozjemca_engine.hex.base.asking import choose_facing
from rozjemca_engine.hex.state import Ability, Act, Bar, Deed, Game, Unit, cite
from rozjemca_engine.hex.state.board import WATER
from rozjemca_engine.hex.state.events import say

DRIFT_PLACING = cite("hex.piraci.dryf.wystawienie", "interpretation")
DRIFT_COMPULSORY = cite("hex.piraci.dryf.obowiazek", "interpretation")
DRIFT_ENEMY_INSTANTS = cite("hex.piraci.dryf.natychmiastowe", "base")
DRIFT_OWN_MOVE = cite("hex.piraci.dryf.ruch", "interpretation")
DRIFT_TAKEN = cite("hex.piraci.dryf.przejecie", "base")
DRIFT_NETTED = cite("hex.piraci.dryf.siec", "interpretation")
DRIFT_DEADLOCK = cite("hex.piraci.dryf.pat", "interpretation")

_DOWNSTREAM = dict(zip(WATER, WATER[1:] + WATER[:1], strict=True))
_BARS: dict[Act, str] = {"move": DRIFT_OWN_MOVE, "be-moved": DRIFT_ENEMY_INSTANTS}


class Drift(Ability):
    id = trait = "drift"
    rule = cite("hex.piraci.dryf", "base")
    icon = "M-9-3q3-5 6 0t6 0 6 0M-9 5q3-5 6 0t6 0 6 0"
    stands_on_water = True
    brings = (WATER_FIELDS,)

    def at_start(self, game: Game) -> None:
        if any(unit.cell not in WATER for unit in game.table.bearers(self)):
            game.warn("warning.aground")

    def on_placed(self, game: Game, unit: Unit, deed: Deed) -> None:
        if unit.cell in WATER:
            game.tell("drift.launched", DRIFT_PLACING, unit=unit)
        elif self in unit.tile.traits:
            game.warn("warning.aground")

    def forbids(self, game: Game, unit: Unit, act: Act) -> Bar | None:
        if unit.cell in WATER and act in _BARS:
            return Bar(say("state.drifts"), [_BARS[act]])
        return None

    def after_verdict(self, game: Game, is_deadlock: bool) -> None:
        if not (afloat := boats(game.table)):
            return
        if is_deadlock:
            game.tell("drift.deadlock", DRIFT_DEADLOCK)
            game.leave_out("gap.drift_deadlock")
        elif game.is_over:
            game.tell("drift.game_over", DRIFT_COMPULSORY)
        else:
            self._drift(game, afloat)

    def _drift(self, game: Game, afloat: list[Unit]) -> None:
        netted = [unit for unit in afloat if is_netted(game.table.influence, unit)]
        moves = [
            (unit, _DOWNSTREAM[unit.cell], unit.facing if unit in netted else _course(game, unit))
            for unit in afloat
        ]
        event = game.tell("drift.begins", self.rule).add("drift.must", DRIFT_COMPULSORY)
        for unit, to, facing in moves:
            event.add("drift.sails", unit=unit, to=to, facing=facing).arrow(unit.cell, to, "move")
            if unit in netted:
                event.add("drift.netted", DRIFT_NETTED)
                game.leave_out("gap.drift_netted")
            elif unit.is_taken_over:
                event.add("drift.taken", DRIFT_TAKEN, army=unit.side)
        arrive(game, event, *moves)


def _course(game: Game, unit: Unit) -> int:
    prompt = say("choice.drift", army=unit.side, unit=unit, to=_DOWNSTREAM[unit.cell])
    return choose_facing(game, "drift", unit.side, unit, prompt)
