"""Akcja and the healing that it sets off, neither of which is modelled."""

from rozjemca_engine.hex.abilities.common.unmodelled import NotKnown
from rozjemca_engine.hex.abilities.dancer.objects import OBJECT
from rozjemca_engine.hex.state import Ability, Action, Game, Shape


class Healing(Ability):
    id, trait, link = "heal", "healing", "heal"
    amount = "count"
    shape = Shape("M0 6C-11-2-4-9 0-3 4-9 11-2 0 6z", "#ffb3b8", 13)

    def on_change(self, game: Game) -> None:
        for unit in game.table.units.values() if game.in_battle else ():
            if unit.wounds and game.table.influence.given(unit, self):
                game.warn("warning.healing", unit=unit)


class DancerAction(NotKnown):
    id = instant = "action"
    rule = OBJECT.rule
    icon = "M-4-7 7 0-4 7z"
    actions = (Action(id, {"do": "play"}),)
