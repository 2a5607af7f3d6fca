"""Warnings on the tiles of a scenario: written out, unconfirmed, or more than an army owns."""

from rozjemca_engine.hex.catalogue import ARMIES, FIRST_ARMIES, TRAITS, likely_army
from rozjemca_engine.hex.state import Deed, Game, Tile
from rozjemca_engine.names import quoted, slug

_KNOWN_ARMIES = frozenset(ARMIES)


def warn_of_tiles(game: Game, deeds: list[Deed]) -> None:
    standing = [unit.printed for unit in game.table.units.values()]
    tiles = standing + [deed.played for deed in deeds if deed.action.id == "place"]
    for tile in tiles:
        if not tile.id:
            _warn_of_written(game, tile)
        elif tile.unconfirmed:
            game.warn("warning.face", tile=tile, army=tile.army)
    for army in sorted(game.armies - _KNOWN_ARMIES):
        _warn_of_namesake(game, army, tiles)
    # A tile may go back to its pile and be played again, so placements may outnumber its copies.
    if tiles != standing and _any_returns(tiles, deeds):
        tiles = standing
    copies = dict.fromkeys(tiles, 0)
    for tile in tiles:
        copies[tile] += 1
    for tile, count in copies.items():
        if count > tile.count and tile.id:
            game.warn("warning.copies", tile=tile, army=tile.army, count=count, owned=tile.count)


def _warn_of_namesake(game: Game, army: str, tiles: list[Tile]) -> None:
    """A later army's other names make a new side, which is hardly meant beside its own tiles."""
    later = {tile.army for tile in tiles if tile.id}.difference(FIRST_ARMIES)
    if later and (likely := likely_army(army, tuple(sorted(later)))):
        game.warn("warning.army", given=quoted(army), likely=quoted(likely))


def _any_returns(tiles: list[Tile], deeds: list[Deed]) -> bool:
    used = (*(deed.ability for deed in deeds), *(each for tile in tiles for each in tile.traits))
    return any(ability.returns_tiles for ability in used)


def _warn_of_written(game: Game, tile: Tile) -> None:
    game.warn("warning.written")
    if tile.army not in ARMIES and (likely := likely_army(tile.army)):
        game.warn("warning.army", given=quoted(tile.army), likely=quoted(likely))
    for name in tile.data.get("abilities", ()):
        if slug(name) not in TRAITS:
            game.warn("warning.ability", ability=quoted(name))
    if tile.effects and not (any(tile.links) or tile.everywhere):
        game.warn("warning.no_links")
