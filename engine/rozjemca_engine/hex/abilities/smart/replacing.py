"""The question mark: its player may place a unit from hand on its hex."""

from rozjemca_engine.hex.abilities.common.actions import OPTIONAL_FACING, ask_at, using
from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.arrivals import arrive
from rozjemca_engine.hex.base.asking import require, require_room, tell_side, unit_at, user
from rozjemca_engine.hex.base.harm.medics import linked_medics
from rozjemca_engine.hex.state import Ability, Deed, Game, Need, Rank, Unit, cite
from rozjemca_engine.hex.state.events import IllegalActionError, RefusedError, say

REPLACE_NEWCOMER = cite("hex.smart.zastapienie.nastepca", "interpretation")
REPLACE_NETTED = cite("hex.smart.zastapienie.siec", "interpretation")


class Replace(Ability):
    id = trait = "replace"
    rule = cite("hex.smart.zastapienie", "base")
    icon = "M-5-4a5 5 0 1 1 7.5 4.3Q0 1.7 0 4M0 8.6v.2"
    actions = (using(id, ask_at("which_unit"), Need("tile", "tile", "successor"), OPTIONAL_FACING),)

    def run(self, game: Game, deed: Deed) -> None:
        old, table = self._leaving(game, deed), game.table
        new = Unit(deed.played, old.cell, deed.facing or 0)
        values = {"old": old, "tile": new.tile, "facing": new.facing}
        event = game.report(Rank.ROUTINE, "replace.unit", self.rule, army=new.side, **values)
        tell_side(event, old).add("replace.discarded", self.rule, old=old)
        if old.wounds:
            event.add("replace.no_wounds", self.rule)
        if old.markers:
            event.add("replace.no_markers", REPLACE_NEWCOMER)
        if linked_medics(game, old):
            event.add("replace.no_medic", REPLACE_NEWCOMER)
        if old.cell in table.foundations:
            event.add("replace.on_foundation", REPLACE_NEWCOMER)
        table.remove(old)
        require_room(game, new.cell, rules.PLACING, new.tile)
        arrive(game, event, (new, new.cell, new.facing))

    def _leaving(self, game: Game, deed: Deed) -> Unit:
        """The unit to be replaced, if that may be done with this tile."""
        tile = deed.played
        if tile.kind == "instant":
            path = ("actions", game.action or 0, "tile")
            raise RefusedError(path, say("error.instant_successor", tile=tile))
        old = unit_at(game, deed.at, self.rule)
        if self in old.tile.traits:
            require(game, old, "use", "illegal.cannot_be_replaced", REPLACE_NETTED)
        user(game, deed)
        if tile.army != old.side:
            raise IllegalActionError("illegal.foreign_successor", self.rule, old=old, army=old.side)
        if tile.kind == "foundation" or tile.is_vital:
            raise IllegalActionError("illegal.unfit_successor", self.rule, old=old, tile=tile)
        return old
