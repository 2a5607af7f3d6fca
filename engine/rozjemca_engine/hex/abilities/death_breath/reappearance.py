"""Powrót: an instant that puts a tile from the pool on any free hex."""

from rozjemca_engine.hex.abilities.common.actions import OPTIONAL_FACING, ask_target, playing
from rozjemca_engine.hex.abilities.death_breath.pool import POOL
from rozjemca_engine.hex.abilities.death_breath.zombie import has_green_icons
from rozjemca_engine.hex.abilities.smart.terror import TERROR
from rozjemca_engine.hex.base.arrivals import arrive
from rozjemca_engine.hex.base.asking import require_room
from rozjemca_engine.hex.state import Ability, Deed, Game, Need, Rank, Unit, cite
from rozjemca_engine.hex.state.events import IllegalActionError

REAPPEARANCE_PLACING = cite("hex.death-breath.powrot.wystawienie", "interpretation")


class Reappearance(Ability):
    id = instant = "reappearance"
    rule = cite("hex.death-breath.powrot", "base")
    icon = "M-9 8H9M0 8V-8M-5-3 0-8 5-3"
    brings = (POOL,)
    actions = (
        playing(
            id,
            Need("as", "tile", "from_pool", among="zombie_pool"),
            ask_target("where"),
            OPTIONAL_FACING,
        ),
    )

    def run(self, game: Game, deed: Deed) -> None:
        tile, cell = deed.keys["as"], deed.targets[0]
        TERROR.forbid(game, deed.army, "illegal.terror_reappearance", self.rule)
        if tile not in POOL.tiles(game):
            raise IllegalActionError("illegal.not_a_zombie", self.rule, POOL.rule, tile=tile)
        require_room(game, cell, REAPPEARANCE_PLACING)
        POOL.take(game, tile)
        unit, cited = Unit(tile, cell, deed.facing or 0), (self.rule, REAPPEARANCE_PLACING)
        event = game.report(Rank.ROUTINE, "place.reappears", *cited, unit=unit, facing=unit.facing)
        arrive(game, event, (unit, cell, unit.facing))
        if has_green_icons(tile) and game.table.holds(unit):
            game.leave_out("gap.green_icons", tile=tile)
