"""The Bio-droid: once destroyed, it goes on top of its army's pile."""

from rozjemca_engine.hex.abilities.common.net import is_netted
from rozjemca_engine.hex.state import Ability, Game, Rank, Unit, cite

RETURN_NETTED = cite("hex.smart.bio-droid.siec", "base")
RETURN_ANY_CAUSE = cite("hex.smart.bio-droid.przyczyna", "interpretation")


class Return(Ability):
    id = trait = "return"
    rule = cite("hex.smart.bio-droid", "base")
    returns_tiles = True
    icon = "M-8 8H8M-8 4H8M0 0V-9M-4-5 0-9l4 4"

    def on_death(self, game: Game, unit: Unit) -> None:
        if self not in unit.tile.traits:
            return
        table, owner = game.table, unit.tile.army
        table.piles.setdefault(owner, []).insert(0, unit.printed)
        event = game.tell("return.to_pile", self.rule, unit=unit, army=owner)
        game.headline(Rank.SURPRISING, "summary.returned", unit, unit=unit, army=owner)
        if game.explained and is_netted(game.explained, unit):
            event.add("return.netted", RETURN_NETTED)
        if unit.is_taken_over:
            event.add("return.first_owner", self.rule)
        if game.phase is None:
            event.add("return.any_cause", RETURN_ANY_CAUSE)
        if table.last_tile_drawn:
            event.add("return.ending_goes_on", self.rule)
