"""The armies in `armies/`, and their tiles by any name that a player may use."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from rozjemca_engine.hex.tiles import Army, Tile, printed_face
from rozjemca_engine.names import nearest, quoted, slug
from rozjemca_engine.polish import Noun, listed

ARMIES: dict[str, Army] = {}
TILES: dict[str, Tile] = {}

_ARMY_BY_NAME: dict[str, str] = {}
_TILE_BY_NAME: dict[str, Tile] = {}
_TILES_BY_BARE_NAME: dict[str, list[Tile]] = {}


def add_army(text: str) -> Army:
    """Take in an army from the text of its TOML file."""
    data = tomllib.loads(text)
    tiles = tuple(_tile(data["id"], entry) for entry in data["tiles"])
    army = Army(data["id"], _noun(data), data["name_en"], tiles, data.get("bare_names", False))
    ARMIES[army.id] = army
    for name in (army.id, army.name.nom, army.name_en):
        _ARMY_BY_NAME[slug(name)] = army.id
    for tile in tiles:
        TILES[tile.id] = tile
        names = (tile.id.partition("/")[2], tile.name.nom, tile.name_en, *tile.aliases)
        for name in dict.fromkeys(map(slug, names)):
            _TILE_BY_NAME[f"{army.id}/{name}"] = tile
            if army.bare_names:
                _TILES_BY_BARE_NAME.setdefault(name, []).append(tile)
    return army


def _noun(data: Mapping[str, Any]) -> Noun:
    nom, gen, dat, acc, ins, loc = data["name"]
    return Noun(nom, gen, dat, acc, ins, loc, data.get("gender", "m"))


def _tile(army: str, data: Mapping[str, Any]) -> Tile:
    return Tile(
        id=f"{army}/{data['id']}",
        army=army,
        name=_noun(data),
        name_en=data["name_en"],
        aliases=tuple(data.get("aliases", ())),
        count=data["count"],
        rules=tuple(data.get("rules", ())),
        later_initiative_rule=data.get("later_initiative_rule"),
        **printed_face(data),
    )


def army_id(name: str) -> str:
    """The slug of any army, held in the catalogue or not."""
    folded = slug(name)
    return _ARMY_BY_NAME.get(folded, folded)


def likely_army(name: str) -> str | None:
    """The catalogue's army of which `name` looks like a misspelling."""
    likely = nearest(name, _ARMY_BY_NAME, least_score=80)
    return _ARMY_BY_NAME[likely] if likely else None


def find_tile(name: str) -> Tile:
    """The tile named "army/tile" or just "tile", or a ValueError that says what to write."""
    if name in TILES:
        return TILES[name]
    army, slash, bare = name.rpartition("/")
    if slash:
        return _tile_of_army(army, bare)
    found = _TILES_BY_BARE_NAME.get(slug(bare), [])
    if len(found) == 1:
        return found[0]
    if found:
        options = listed([quoted(tile.id) for tile in found], "albo")
        raise ValueError(f"Żeton {quoted(name)} występuje w kilku armiach. Napisz {options}.")
    raise ValueError(f"Nieznany żeton: {quoted(name)}. {_hint(bare, None)}")


def _tile_of_army(army_name: str, name: str) -> Tile:
    army = army_id(army_name)
    if army not in ARMIES:
        likely = likely_army(army)
        hint = (
            f"Czy chodziło o {quoted(likely)}?"
            if likely
            else f"Katalog obejmuje armie: {', '.join(ARMIES)}. Inny żeton opisz jako obiekt JSON."
        )
        raise ValueError(f"Nieznana armia: {quoted(army_name)}. {hint}")
    if tile := _TILE_BY_NAME.get(f"{army}/{slug(name)}"):
        return tile
    raise ValueError(f"Armia {quoted(army)} nie ma żetonu {quoted(name)}. {_hint(name, army)}")


def _hint(name: str, army: str | None) -> str:
    own_army_last = sorted(_TILE_BY_NAME.items(), key=lambda entry: entry[1].army == army)
    by_name = {key.partition("/")[2]: tile for key, tile in own_army_last}
    if likely := nearest(name, by_name):
        return f"Czy chodziło o {quoted(by_name[likely].id)}?"
    return "Spis żetonów podaje /api/v1/hex/tiles."


def _load_armies() -> None:
    folder = files("rozjemca_engine.hex") / "armies"
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            add_army(file.read_text(encoding="utf-8"))


_load_armies()
