"""Missisipi's Zasłona Dymna: an instant that turns an enemy."""

from rozjemca_engine.hex.abilities.common.actions import FACING, ask_target, playing
from rozjemca_engine.hex.base.asking import enemy_at, require
from rozjemca_engine.hex.state import Ability, Deed, Game, Rank, cite

SMOKESCREEN_REACH = cite("hex.missisipi.zaslona-dymna.cel", "interpretation")


class Smokescreen(Ability):
    id = instant = "smokescreen"
    rule = cite("hex.missisipi.zaslona-dymna", "base")
    icon = "M-5 6a4 4 0 0 1 0-8 5.2 5.2 0 0 1 10 0 4 4 0 0 1 0 8z"
    actions = (playing(id, ask_target("whom"), FACING),)

    def run(self, game: Game, deed: Deed) -> None:
        unit = enemy_at(game, deed.targets[0], deed.army, "illegal.smokescreen_own", self.rule)
        require(game, unit, "be-moved", "illegal.cannot_be_turned_by_smoke", self.rule)
        if unit.is_hq:
            game.leave_out("gap.smokescreen_hq")
        game.table.turn(unit, deed.facing)
        cited = (self.rule, SMOKESCREEN_REACH)
        game.report(Rank.ROUTINE, "smokescreen.turns", *cited, unit=unit, facing=unit.facing)
