"""Kontrakt: in its phase the unit is paid and attacks, or leaves."""

from functools import partial

from rozjemca_engine.hex.base.harm.wounds import kill
from rozjemca_engine.hex.state import Ability, Game, Instead, Rank, Unit, cite
from rozjemca_engine.hex.state.blows import Hit
from rozjemca_engine.hex.state.events import Pick, say

CONTRACT_LEAVING = cite("hex.gildia-kupcow.kontrakt.zejscie", "interpretation")


class Contract(Ability):
    id = trait = "contract"
    rule = cite("hex.gildia-kupcow.kontrakt", "base")
    icon = "M-6-9H6V9H-6zM-2.5-4h5M-2.5 0h5M-2.5 4h2"

    def instead_of_attack(self, game: Game, unit: Unit) -> Instead | None:
        if self not in unit.tile.traits:
            return None
        game.spent.add((self, unit))
        options = [Pick(value, say(f"choice.contract_{value}")) for value in ("pay", "remove")]
        if game.ask(unit, "contract", "choice.contract", options) == "pay":
            game.tell("contract.paid", self.rule, army=unit.side, unit=unit)
            return None
        return partial(self._dismiss, game, unit)

    def _dismiss(self, game: Game, unit: Unit) -> list[Hit]:
        event = game.tell("contract.unpaid", self.rule, army=unit.side, unit=unit)
        kill(game, unit, event.add("contract.leaves", CONTRACT_LEAVING))
        game.headline(Rank.NOTABLE, "summary.contract", unit, unit=unit)
        return []

    def on_death(self, game: Game, unit: Unit) -> None:
        if game.phase is not None and any(game.phase < own for own in unit.tile.initiative):
            self._doubt(game, unit)

    def at_close(self, game: Game) -> None:
        for unit in game.table.bearers(self):
            self._doubt(game, unit)

    def _doubt(self, game: Game, unit: Unit) -> None:
        """Its phase has passed while it could not act, so it was never asked."""
        if self in unit.tile.traits and (self, unit) not in game.spent:
            game.tell("contract.idle", self.rule, unit=unit)
            game.leave_out("gap.idle_contract")


CONTRACT = Contract()
