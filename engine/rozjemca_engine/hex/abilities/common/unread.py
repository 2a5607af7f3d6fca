"""An icon on a unit that no source explains."""

from rozjemca_engine.hex.state import Ability, Deed, Game, Unit
from rozjemca_engine.hex.state.blows import Hit
from rozjemca_engine.hex.state.events import say


class UnreadIcon(Ability):
    """It comes into play once its bearer is free in a Battle, or deals or takes a hit."""

    def __init__(self, name: str, rule: str, icon: str) -> None:
        self.id = self.trait = name
        self.rule, self.icon = rule, icon

    def reaches_anyone(self, game: Game, unit: Unit) -> bool:
        return True

    def at_start(self, game: Game) -> None:
        for unit in game.table.bearers(self):
            self._warn(game, unit)

    def on_placed(self, game: Game, unit: Unit, deed: Deed) -> None:
        self._warn(game, unit)

    def on_change(self, game: Game) -> None:
        for unit in game.table.bearers(self) if game.in_battle else ():
            self._leave_out(game, unit)

    def on_hit(self, game: Game, hits: list[Hit]) -> None:
        for hit in hits:
            self._leave_out(game, hit.victim)
            if hit.source:
                self._leave_out(game, hit.source)

    def _warn(self, game: Game, unit: Unit) -> None:
        if self in unit.tile.traits:
            game.warn("gap.unread_icon", tile=unit.tile)

    def _leave_out(self, game: Game, unit: Unit) -> None:
        if self not in unit.tile.traits or game.table.influence.is_disabled(unit):
            return
        gap = game.action, say("gap.unread_icon", tile=unit.tile)
        if gap not in game.gaps and self.reaches_anyone(game, unit):
            game.tell("unknown.icon", self.rule, unit=unit)
            game.leave_out("gap.unread_icon", tile=unit.tile)
