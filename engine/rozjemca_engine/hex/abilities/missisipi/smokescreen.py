"""Missisipi's Zasłona Dymna: an instant that turns an enemy."""

from rozjemca_engine.hex.abilities.common.actions import FACING, ask_target, playing
from rozjemca_engine.hex.base.asking import require, unit_at
from rozjemca_engine.hex.state import Ability, Deed, Game, IllegalActionError, Rank, cite

SMOKESCREEN_REACH = cite("hex.missisipi.zaslona-dymna.cel", "interpretation")


class Smokescreen(Ability):
    id = instant = "smokescreen"
    rule = cite("hex.missisipi.zaslona-dymna", "base")
    icon = "M-5 6a4 4 0 0 1 0-8 5.2 5.2 0 0 1 10 0 4 4 0 0 1 0 8z"
    actions = (playing(id, ask_target("whom"), FACING),)

    def run(self, game: Game, deed: Deed) -> None:
        unit = unit_at(game, deed.targets[0], self.rule)
        if unit.side == deed.army:
            raise IllegalActionError("illegal.smokescreen_own", self.rule, unit=unit)
        require(game, unit, "be-moved", "illegal.cannot_be_turned_by_smoke", self.rule)
        if unit.is_hq:
            game.leave_out("gap.smokescreen_hq")
        game.table.turn(unit, deed.facing)
        cited = (self.rule, SMOKESCREEN_REACH)
        game.report(Rank.ROUTINE, "smokescreen.turns", *cited, unit=unit, facing=unit.facing)
