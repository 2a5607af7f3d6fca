"""Technologia, which no scenario can state, and which may be behind any Battle of this army."""

from rozjemca_engine.hex.state import Ability, Game, cite


class Technology(Ability):
    id = instant = "technology"
    rule = cite("hex.druciarze.technologia", "base")
    icon = "M-5-5H5V5H-5zM-2-9v4M2-9v4M-2 9V5M2 9V5M-9 0h4M9 0H5"
    army = "druciarze"

    def at_opening(self, game: Game) -> None:
        # Of a tile written out, only what was written counts.
        if any(unit.tile.id and unit.tile.army == self.army for unit in game.table.units.values()):
            game.tell("unknown.technology", self.rule)
            game.leave_out("gap.technology")


class Inspirator(Ability):
    id = trait = "inspirator"
    rule = cite("hex.druciarze.sztab", "base")
    icon = "M-3 4C-10-3-5-9 0-9S10-3 3 4zM-2.5 8h5"
