"""Finding tiles by their names, their army or what is printed on them."""

from functools import cache

from rozjemca_engine.hex import ARMIES, TILES, Tile, describe_tile
from rozjemca_engine.names import nearest, slug

# A word still matches with this many of its last letters changed, as Polish endings do.
_ENDING = 2
_SHORTEST_STEM = 5


def find_tiles(query: str) -> list[Tile]:
    """Those that match every word; a match by name first. Failing that, the nearest name's."""
    stems = {word[: max(_SHORTEST_STEM, len(word) - _ENDING)] for word in slug(query).split("-")}
    if not any(stems):
        return []
    scored = [
        (-sum(f"-{stem}" in names for stem in stems), index, tile)
        for index, (tile, names, rest) in enumerate(_index())
        if all(f"-{stem}" in names or f"-{stem}" in rest for stem in stems)
    ]
    if scored:
        return [tile for *_, tile in sorted(scored)]
    likely = nearest(query, dict.fromkeys(tile.name.nom for tile in TILES.values()), 75)
    return [tile for tile in TILES.values() if tile.name.nom == likely]


@cache
def _index() -> list[tuple[Tile, str, str]]:
    """Each tile with its names and with its other words, every word after a dash."""
    index = []
    for tile in TILES.values():
        army = ARMIES[tile.army]
        names = (*tile.name.cases, tile.name_en, *tile.aliases)
        rest = (*army.name.cases, army.name_en, *describe_tile(tile))
        index.append((tile, f"-{slug(' '.join(names))}", f"-{slug(' '.join(rest))}"))
    return index
