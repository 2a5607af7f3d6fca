"""Warnings on what a scenario holds that the engine does not model."""

from rozjemca_engine.hex.catalogue import ARMIES, TILES, likely_army
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.scenario import WrittenTile, tile_of
from rozjemca_engine.hex.terms import MEDPACK, NOUNS, PLAIN_FOUNDATION, UNMODELLED_MARKERS
from rozjemca_engine.hex.tiles import MODELLED_ABILITIES
from rozjemca_engine.hex.wording import army_name
from rozjemca_engine.names import quoted, slug


def warn_of_setup(game: Game) -> None:
    scenario, log = game.scenario, game.log
    tiles = scenario.tiles_in_play()
    for tile in tiles:
        if not isinstance(tile, str):
            _warn_of_written(game, tile)
    _warn_of_copies(game, tiles)
    _warn_of_markers(game)
    laid = [action.kind for action in scenario.actions if action.do == "foundation"]
    if PLAIN_FOUNDATION in (*laid, *(tile.kind for tile in scenario.foundations)):
        log.warn("warning.foundation")


def _warn_of_copies(game: Game, tiles: list[str | WrittenTile]) -> None:
    scenario, log = game.scenario, game.log
    # A withdrawn tile is played again, so placements may outnumber the army's copies.
    if any(action.do == "withdraw" for action in scenario.actions):
        tiles = [unit.tile for unit in scenario.units]
    names = [tile for tile in tiles if isinstance(tile, str)]
    for name in sorted({name for name in names if names.count(name) > TILES[name].count}):
        tile, count = TILES[name], names.count(name)
        army = army_name(tile.army)
        log.warn("warning.copies", tile=tile.name, army=army, count=count, owned=tile.count)


def _warn_of_markers(game: Game) -> None:
    log = game.log
    for unit in game.table.units.values():
        for marker in unit.markers:
            if marker in UNMODELLED_MARKERS:
                log.warn("warning.marker", marker=NOUNS[marker], unit=unit)
            elif marker == MEDPACK and unit.tile.kind == "object":
                log.warn("warning.medpack_on_object", unit=unit)


def _warn_of_written(game: Game, tile: WrittenTile) -> None:
    log = game.log
    log.warn("warning.written")
    if tile.army not in ARMIES and (likely := likely_army(tile.army)):
        log.warn("warning.army", army=quoted(tile.army), likely=quoted(likely))
    for ability in tile.abilities:
        if slug(ability) not in MODELLED_ABILITIES:
            log.warn("warning.ability", ability=quoted(ability))
    face = tile_of(tile)
    if face.is_module and not (face.faces[0].links or face.reaches_whole_board):
        log.warn("warning.no_links")
