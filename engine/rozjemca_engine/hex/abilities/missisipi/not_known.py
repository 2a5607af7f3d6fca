"""Podmiana and Toksyczna Bomba, whose main effects no source explains."""

from rozjemca_engine.hex.abilities.common.actions import OPTIONAL_TO, ask_target, playing
from rozjemca_engine.hex.abilities.common.unmodelled import NotKnown
from rozjemca_engine.hex.base.asking import own_unit_at
from rozjemca_engine.hex.state import Ability, Deed, Game, cite


class Transposition(NotKnown):
    id = instant = "transposition"
    rule = cite("hex.missisipi.podmiana", "base")
    icon = "M-9-9h7v7h-7zM2 2h7v7H2zM2-6h4v4M-2 6h-4V2"
    actions = (playing(id, ask_target("which_unit"), OPTIONAL_TO),)

    def run(self, game: Game, deed: Deed) -> None:
        for cell in deed.targets:
            if cell in game.table.units:
                own_unit_at(game, cell, deed.army, self.rule)
        super().run(game, deed)


class ToxicBomb(Ability):
    id = foundation = "toksyczna-bomba"
    spellings = ("toxic bomb",)
    rule = cite("hex.missisipi.toksyczna-bomba", "base")
    icon = "M-13-22h26v28h-26zM-13-13h26M-13-3h26M-20-16l-5-3M20-16l5-3M-20 0l-5 3M20 0l5 3"
    colour = "#c5d86d"

    def at_opening(self, game: Game) -> None:
        for cell, foundation in game.table.foundations.items():
            if foundation.kind is self and cell != game.table.covered:
                game.tell("unknown.toxic_bomb", self.rule, at=cell)
                game.leave_out("gap.toxic_bomb")
