"""Detonacja, of which only the moment and the two edges are known."""

from rozjemca_engine.hex.base.asking import bar
from rozjemca_engine.hex.state import Ability, Game, Shape, cite


class Detonation(Ability):
    id = trait = edge = "detonation"
    rule = cite("hex.gildia-kupcow.wybuchowy-chris", "base")
    shape = Shape("M0-9 2.5-3 8-5 4.5 0 8 6 2 4 0 9-2 4-8 6-4.5 0-8-5-2.5-3z", "#ff9d5c", 15)

    def at_opening(self, game: Game) -> None:
        units = game.table.active
        for unit in game.table.bearers(self):
            near = [units[cell] for cell in unit.pointed_at(self) if cell in units]
            if near and self in unit.tile.traits and not bar(game, unit, "use"):
                game.tell("unknown.detonation", self.rule, unit=unit, units=near)
                game.leave_out("gap.ability", ability=self.name)
