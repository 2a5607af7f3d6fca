"""Roszada z przeciwnikiem: an own unit and an adjacent enemy swap hexes."""

from rozjemca_engine.hex.abilities.common.actions import ask_target, playing
from rozjemca_engine.hex.abilities.neodzungla.castling import swap
from rozjemca_engine.hex.base.asking import require, unit_at
from rozjemca_engine.hex.state import Ability, Deed, Game, cite
from rozjemca_engine.hex.state.board import TOUCHING
from rozjemca_engine.hex.state.events import IllegalActionError


class EnemyCastling(Ability):
    id = instant = "enemy-castling"
    rule = cite("hex.death-breath.roszada-z-przeciwnikiem", "base")
    icon = "M-8-4H8L4-8M8 4H-8l4 4M3 8l5-8"
    actions = (playing(id, ask_target("which_unit"), ask_target("which_enemy")),)

    def run(self, game: Game, deed: Deed) -> None:
        units = [unit_at(game, cell, self.rule) for cell in deed.targets]
        own, enemy = sorted(units, key=lambda unit: unit.side != deed.army)
        if own.side != deed.army or enemy.side == deed.army:
            raise IllegalActionError("illegal.swap_sides", self.rule, army=deed.army)
        if enemy.cell not in TOUCHING[own.cell]:
            raise IllegalActionError("illegal.swap_apart", self.rule, own=own, enemy=enemy)
        require(game, enemy, "be-moved", "illegal.swap_barred", self.rule)
        swap(game, own, enemy, self.rule)
