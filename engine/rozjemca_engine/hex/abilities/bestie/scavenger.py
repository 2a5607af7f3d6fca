"""Padlinożerca: it acts after a Battle, in a way that no source gives in full."""

from rozjemca_engine.hex.base.asking import bar
from rozjemca_engine.hex.state import Ability, Game, Unit, cite, fresh

_SURVIVORS = fresh(list[Unit])


class Scavenger(Ability):
    """A Battle may be the game's last, so nothing is said until play goes on."""

    id = trait = "scavenger"
    rule = cite("hex.bestie.padlinozerca", "base")
    icon = (
        "M-4 4 4-4M-4 4a2.5 2.5 0 1 0-2 2 2.5 2.5 0 1 0 2-2M4-4a2.5 2.5 0 1 0 2-2 2.5 2.5 0 1 0-2 2"
    )

    def after_battle(self, game: Game) -> None:
        able = (unit for unit in game.table.bearers(self) if not bar(game, unit, "use"))
        game.table.memory(_SURVIVORS).extend(able)

    def after_action(self, game: Game) -> None:
        survivors = game.table.memory(_SURVIVORS)
        for unit in survivors:
            game.tell("scavenger.stays", self.rule, unit=unit)
            game.leave_out("gap.scavenger", tile=unit.tile)
        survivors.clear()

    at_opening = after_action
