"""Two Moves in a row: by the Podwójny Ruch tile, or free, by Podwójna mobilność."""

from rozjemca_engine.hex.abilities.common.actions import OPTIONAL_FACING, ask_target, playing
from rozjemca_engine.hex.base.asking import own_unit_at
from rozjemca_engine.hex.base.moving import take_path, walk
from rozjemca_engine.hex.state import Ability, Deed, Game, cite
from rozjemca_engine.hex.state.events import say

_TWO_STEPS = "M-9-4H7M3-8 7-4 3 0M-9 5H1M-3 1 1 5-3 9"


class DoubleMove(Ability):
    id = instant = "double-move"
    rule = cite("hex.iron-gang.podwojny-ruch", "base")
    icon = _TWO_STEPS
    actions = (
        playing(
            id,
            ask_target("which_unit"),
            ask_target("first_step", is_optional=True),
            ask_target("second_step", is_optional=True),
            OPTIONAL_FACING,
        ),
    )

    def run(self, game: Game, deed: Deed) -> None:
        unit = own_unit_at(game, deed.targets[0], deed.army, self.rule)
        if path := take_path(game, unit, deed.targets[1:], by_tile=True):
            by = say("words.by_double_move")
            walk(game, unit, path, deed.facing, by, self.rule, tears_free=True)


class DoubleMobility(Ability):
    id = trait = "double-mobility"
    rule = cite("hex.iron-gang.motocyklista", "base")
    icon = _TWO_STEPS
    free_steps = 2
