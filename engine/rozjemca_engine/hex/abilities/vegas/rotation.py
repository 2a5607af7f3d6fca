"""Obrót, the instant: one of its player's units turns."""

from rozjemca_engine.hex.abilities.common.actions import FACING, ask_target, playing
from rozjemca_engine.hex.abilities.common.traits import TURN_ICON
from rozjemca_engine.hex.abilities.vegas.takeover import TAKEOVER, TURNING_AGAIN
from rozjemca_engine.hex.base.asking import own_unit_at, require
from rozjemca_engine.hex.state import Ability, Deed, Game, Rank, cite
from rozjemca_engine.hex.state.events import say


class RotationTile(Ability):
    id, instant = "rotation-tile", "rotation"
    rule = cite("hex.vegas.obrot", "base")
    icon = TURN_ICON
    actions = (playing(id, ask_target("which_unit"), FACING),)

    def run(self, game: Game, deed: Deed) -> None:
        unit = own_unit_at(game, deed.targets[0], deed.army, self.rule)
        require(game, unit, "move", "illegal.cannot_move", self.rule)
        is_full_circle = deed.facing == unit.facing
        key = "move.keeps_facing" if is_full_circle else "move.turns"
        game.table.turn(unit, deed.facing)
        by = say("words.by_rotation")
        event = game.report(Rank.ROUTINE, key, self.rule, unit=unit, facing=unit.facing, by=by)
        if is_full_circle and TAKEOVER in unit.face.marked:
            event.add("takeover.full_circle", TURNING_AGAIN)
