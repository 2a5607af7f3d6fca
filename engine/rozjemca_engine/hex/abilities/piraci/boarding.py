"""Abordaż, of which only the moment and what bars it are known."""

from rozjemca_engine.hex.base.asking import bar
from rozjemca_engine.hex.state import Ability, Deed, Game, Unit, cite
from rozjemca_engine.hex.state.events import say


class Boarding(Ability):
    id = trait = "boarding"
    rule = cite("hex.inne.abordaz", "base")
    icon = "M-8 8Q4 0 7-9M8 8Q-4 0-7-9M-8 3l4 6M8 3 4 9"

    def on_placed(self, game: Game, unit: Unit, deed: Deed) -> None:
        if self not in unit.tile.traits:
            return
        if found := bar(game, unit, "use"):
            game.tell("boarding.barred", self.rule, *found.rules, unit=unit, why=found.why)
        elif unit.is_taken_over:
            why = say("state.boarder_taken", army=unit.side)
            game.tell("boarding.barred", self.rule, unit=unit, why=why)
        else:
            game.tell("boarding.due", self.rule, unit=unit)
            game.leave_out("gap.ability", ability=self.name)
