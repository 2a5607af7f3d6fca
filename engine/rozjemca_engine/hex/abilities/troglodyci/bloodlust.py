"""Niedźwiedź's Żądza krwi, of which only the name and the icon are known."""

from rozjemca_engine.hex.base.asking import bar
from rozjemca_engine.hex.state import Ability, Game, cite


class Bloodlust(Ability):
    id = trait = "bloodlust"
    rule = cite("hex.troglodyci.niedzwiedz", "base")
    icon = "M-8-8 5 1 7-3zM3 5v4M-2 3v3"

    def on_change(self, game: Game) -> None:
        for unit in game.table.bearers(self):
            game.warn("gap.bloodlust", tile=unit.tile)
            told = unit, self
            if game.in_battle and told not in game.spent and not bar(game, unit, "use"):
                game.spent.add(told)
                game.tell("bloodlust.left_out", self.rule, unit=unit)
                game.leave_out("gap.bloodlust", tile=unit.tile)
