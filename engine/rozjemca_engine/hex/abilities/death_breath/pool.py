"""Pula Zombie: where Death Breath's destroyed units wait."""

from rozjemca_engine.hex.abilities.death_breath.zombie import ARMY
from rozjemca_engine.hex.state import Ability, Game, Key, Tile, Unit, cite
from rozjemca_engine.hex.state.events import RefusedError, say

POOL_CLEANS = cite("hex.death-breath.pula-zombie.stan", "interpretation")

_KEY = "zombie_pool"


def _belongs(tile: Tile) -> bool:
    return bool(tile.id) and tile.army == ARMY and tile.kind in ("warrior", "module")


class Pool(Ability):
    id = "zombie-pool"
    rule = cite("hex.death-breath.pula-zombie", "base")
    army = ARMY
    keys = (Key("position", _KEY, ["tile"]),)

    def at_start(self, game: Game) -> None:
        tiles = self.tiles(game)
        for index, tile in enumerate(tiles):
            if not _belongs(tile):
                raise RefusedError((_KEY, index), say("error.not_a_zombie"))
        if tiles:
            self._keep(game, tiles)

    def on_death(self, game: Game, unit: Unit) -> None:
        if _belongs(unit.printed):
            self._keep(game, [*self.tiles(game), unit.printed])
            event = game.tell("zombie.to_pool", self.rule, unit=unit)
            if unit.markers:
                event.add("zombie.loses_markers", POOL_CLEANS)

    def tiles(self, game: Game) -> list[Tile]:
        return [*map(game.tile_of, game.table.keys.get(_KEY, ()))]

    def take(self, game: Game, tile: Tile) -> None:
        tiles = self.tiles(game)
        tiles.remove(tile)
        self._keep(game, tiles)

    def _keep(self, game: Game, tiles: list[Tile]) -> None:
        game.table.keys[_KEY] = sorted(tile.id for tile in tiles)


POOL = Pool()
