"""Promień: an instant that wounds every unit on one row, from edge to edge."""

from rozjemca_engine.hex.abilities.common.actions import ask_target, playing
from rozjemca_engine.hex.abilities.common.damage import Damaging
from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.state import Deed, Game, cite
from rozjemca_engine.hex.state.blows import Harm
from rozjemca_engine.hex.state.board import CELLS, row_through
from rozjemca_engine.hex.state.events import IllegalActionError

RAY_FOUNDATION = cite("hex.uranopolis.promien.podloze", "base")


class Ray(Damaging):
    id = instant = "ray"
    rule = cite("hex.uranopolis.promien", "base")
    icon = "M-9 9 9-9M-9 2-2-5M2 5 9-2"
    harm = Harm("cause.ray", rules.MEDIC, against={"hq": rule})
    area_message, foundation_rule = "instant.ray", RAY_FOUNDATION
    actions = (playing(id, ask_target("row_1"), ask_target("row_2")),)

    def run(self, game: Game, deed: Deed) -> None:
        if not (row := row_through(*deed.targets)):
            raise IllegalActionError("illegal.no_row", self.rule, cells=deed.targets)
        named = (*CELLS, *game.table.units, *deed.targets)
        self.play(game, deed.army, [cell for cell in row if cell in named])
