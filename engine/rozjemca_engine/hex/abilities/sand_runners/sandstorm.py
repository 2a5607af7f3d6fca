"""Burza Piaskowa: a Battle in which one hex takes no part."""

from functools import partial

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.battle.fight import start_battle
from rozjemca_engine.hex.state import Ability, Action, Deed, Game, Need, cite
from rozjemca_engine.hex.state.events import IllegalActionError

SANDSTORM_NETS = cite("hex.inne.burza-piaskowa.sieci", "interpretation")
DISARMING_SANDSTORM = cite("hex.pulapki.rozbrojenie.burza", "rulebook")


class Sandstorm(Ability):
    id = instant = "sandstorm"
    rule = cite("hex.inne.burza-piaskowa", "base")
    icon = "M-9-4H3a3 3 0 1 0-3-3M-10 0H8M-8 4H1a3 3 0 1 1-3 3"
    actions = (Action(id, {"do": "battle"}, (Need("sandstorm", "hex", "sandstorm"),)),)

    def run(self, game: Game, deed: Deed) -> None:
        if deed.keys["final"] or deed.keys["tiebreak"]:
            raise IllegalActionError("illegal.final_sandstorm", self.rule, rules.FINAL_BATTLE)
        start_battle(game, partial(self._cover, game, deed.keys["sandstorm"]))

    def _cover(self, game: Game, cell: str) -> None:
        table, nets = game.table, game.table.influence.holds.claims.aims
        table.set_cover(cell, self)
        event = game.tell("sandstorm.covers", self.rule, at=cell)
        if unit := table.units.get(cell):
            event.add("sandstorm.unit", unit=unit)
            if any(unit in net for net in nets):
                event.add("sandstorm.nets", SANDSTORM_NETS)
        if table.token_on(cell):
            event.add("sandstorm.trap", DISARMING_SANDSTORM)
