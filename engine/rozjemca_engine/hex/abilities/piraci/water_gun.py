"""Działko Wodne: a shot whose victims and strength are not known."""

from functools import partial

from rozjemca_engine.hex.base.battle.attacks import aimed, declare
from rozjemca_engine.hex.base.marks import in_line
from rozjemca_engine.hex.state import Game, Instead, Shape, Table, Targets, Unit, Weapon, cite
from rozjemca_engine.hex.state.blows import Hit


class WaterGun(Weapon):
    id = trait = "water-gun"
    edge = "water_gun"
    rule = cite("hex.piraci.dzialko-wodne", "base")
    shape = Shape("M0-9C4-3 7 0 7 3A7 6.5 0 0 1-7 3C-7 0-4-3 0-9z", "#8fd3ff", 15)

    def targets(self, table: Table, unit: Unit, direction: int, strength: int) -> Targets:
        return ()

    def instead_of_attack(self, game: Game, unit: Unit) -> Instead | None:
        in_reach = [
            victim
            for direction in unit.face.marked.get(self, ())
            for victim, _ in in_line(game.table, unit, unit.cell, direction)
        ]
        return partial(self._leave_out, game, unit, in_reach) if in_reach else None

    def _leave_out(self, game: Game, unit: Unit, in_reach: list[Unit]) -> list[Hit]:
        game.tell("no-attack.water_gun", self.rule, unit=unit, units=in_reach)
        game.leave_out("gap.water_gun")
        return declare(game, aimed(game, unit, unit.face.arms))
