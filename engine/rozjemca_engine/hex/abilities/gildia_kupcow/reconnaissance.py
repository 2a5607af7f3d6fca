"""Rekonesans: it changes a pile, and nothing on the board."""

from rozjemca_engine.hex.base.asking import bar
from rozjemca_engine.hex.state import Ability, Deed, Game, Unit, cite


class Reconnaissance(Ability):
    id = trait = "reconnaissance"
    rule = cite("hex.inne.rekonesans", "base")
    icon = "M-9 3a4 4 0 1 0 8 0 4 4 0 1 0-8 0M1 3a4 4 0 1 0 8 0 4 4 0 1 0-8 0M-8 0l3-7M8 0 5-7"

    def on_placed(self, game: Game, unit: Unit, deed: Deed) -> None:
        if self not in unit.tile.traits:
            return
        if found := bar(game, unit, "use"):
            game.tell("reconnaissance.barred", self.rule, *found.rules, unit=unit, why=found.why)
            return
        game.tell("reconnaissance.due", self.rule, unit=unit)
        if game.table.piles.get(unit.side):
            game.leave_out("gap.shuffled_pile", army=unit.side)
