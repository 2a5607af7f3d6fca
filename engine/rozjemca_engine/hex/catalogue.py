"""The armies in `armies/`, each read on first use, and the abilities by what carries them."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from rozjemca_engine.hex.abilities import ABILITIES
from rozjemca_engine.hex.base.marks import LINK
from rozjemca_engine.hex.state import Ability, Army, Marks, Tile
from rozjemca_engine.hex.state.board import DIRECTIONS
from rozjemca_engine.names import nearest, quoted, slug
from rozjemca_engine.polish import Noun, listed

# Their tiles need no army, and they go by any of their names. That holds for no later army, so
# that no name changes its meaning.
FIRST_ARMIES = ("borgo", "dancer", "hegemonia", "moloch", "partyzanci", "posterunek")

_FOLDER = files("rozjemca_engine.hex") / "armies"


def _carried_by(carrier: str) -> dict[str, Ability]:
    return {
        getattr(ability, carrier): ability for ability in ABILITIES if getattr(ability, carrier)
    }


TRAITS, INSTANTS, EDGE_MARKS, LINK_EFFECTS, NATURES, MARKERS, FOUNDATIONS = map(
    _carried_by, ("trait", "instant", "edge", "link", "kind", "marker", "foundation")
)
ACTIONS = [(ability, action) for ability in ABILITIES for action in ability.actions]
KEYS = [(ability, key) for ability in ABILITIES for key in ability.keys]


class _Armies(Mapping[str, Army]):
    _IDS = sorted(file.name[:-5] for file in _FOLDER.iterdir() if file.name.endswith(".toml"))

    def __getitem__(self, id: str) -> Army:
        if id not in self._IDS:
            raise KeyError(id)
        return _army(id)

    def __contains__(self, id: object) -> bool:
        return id in self._IDS

    def __iter__(self) -> Iterator[str]:
        return iter(self._IDS)

    def __len__(self) -> int:
        return len(self._IDS)


class _Tiles(Mapping[str, Tile]):
    def __getitem__(self, id: str) -> Tile:
        return tile_with_id(id)

    def __iter__(self) -> Iterator[str]:
        return (tile.id for army in ARMIES.values() for tile in army.tiles)

    def __len__(self) -> int:
        return sum(len(army.tiles) for army in ARMIES.values())


ARMIES, TILES = _Armies(), _Tiles()


@cache
def _army(id: str) -> Army:
    data = tomllib.loads((_FOLDER / f"{id}.toml").read_text(encoding="utf-8"))
    tiles = tuple(_listed_tile(id, entry) for entry in data["tiles"])
    livery = data["colour"], data["emblem"]
    return Army(id, _noun(data), data["name_en"], tiles, *livery, tuple(data.get("lacks", ())))


@cache
def tile_with_id(id: str) -> Tile:
    return {tile.id: tile for tile in ARMIES[id.partition("/")[0]].tiles}[id]


def _noun(data: Mapping[str, Any]) -> Noun:
    return Noun(*[*data["name"], data.get("gender", "m")])


def _listed_tile(army: str, data: Mapping[str, Any]) -> Tile:
    id = f"{army}/{data['id']}"
    listed = {key: data[key] for key in ("name_en", "count", "unconfirmed") if key in data}
    listed |= {key: tuple(data.get(key, ())) for key in ("aliases", "rules", "latent_initiative")}
    return Tile(id, army, name=_noun(data), entry=id, **printed_face(data), **listed)


def printed_face(data: Mapping[str, Any]) -> dict[str, Any]:
    """The Tile fields that an army's file and a tile written out in a scenario share."""
    kind = data.get("kind", "warrior")
    named = {"instant": INSTANTS, "foundation": FOUNDATIONS}.get(kind, TRAITS)
    names = [data["id"]] if kind == "foundation" and "id" in data else data.get("abilities", ())
    traits = tuple(named[name] for name in map(slug, names) if name in named)
    printed = (_marks(EDGE_MARKS, data.get("edges", {}).get(side)) for side in DIRECTIONS)
    edges = tuple({m.printed_on(kind, traits): n for m, n in edge.items()} for edge in printed)
    module, by_edge = _marks(LINK_EFFECTS, data.get("module")), data.get("module_by_edge", {})
    links = tuple(
        _marks(LINK_EFFECTS, by_edge[side])
        if side in by_edge
        else module
        if LINK in edge or kind == "hq"
        else {}
        for side, edge in zip(DIRECTIONS, edges, strict=True)
    )
    return {
        "kind": kind,
        "data": data,
        "initiative": tuple(sorted(data.get("initiative", ()), reverse=True)),
        "toughness": data.get("toughness", 0),
        "edges": edges,
        "module": module,
        "links": links,
        "traits": traits,
        "nature": NATURES.get(kind),
    }


def _marks(named: Mapping[str, Ability], amounts: Mapping[str, int] | None) -> Marks:
    """In the order of the list of abilities."""
    marks = {named[name]: int(amount) for name, amount in (amounts or {}).items() if amount}
    return dict(sorted(marks.items(), key=lambda mark: ABILITIES.index(mark[0])))


@lru_cache(maxsize=64)
def _army_names(armies: tuple[str, ...]) -> dict[str, str]:
    return {slug(name): id for id in armies for name in (id, _army(id).name.nom, _army(id).name_en)}


@cache
def _tile_names(army: str) -> dict[str, Tile]:
    return {
        slug(name): tile
        for tile in _army(army).tiles
        for name in (tile.data["id"], tile.name.nom, tile.name_en, *tile.aliases)
    }


def army_id(name: str) -> str:
    """The slug of any army, held in the catalogue or not."""
    folded = slug(name)
    return folded if folded in ARMIES else _army_names(FIRST_ARMIES).get(folded, folded)


def likely_army(name: str, armies: tuple[str, ...] = FIRST_ARMIES) -> str | None:
    """The army of which `name` looks like a misspelling."""
    likely = nearest(name, _army_names(armies), least_score=80)
    return _army_names(armies)[likely] if likely else None


def find_tile(name: str) -> Tile:
    """The tile named "army/tile" or just "tile", or a ValueError that says what to write."""
    if tile := TILES.get(name):
        return tile
    army, slash, bare = name.rpartition("/")
    if slash:
        return _tile_of_army(army, bare)
    found = [tile for army in FIRST_ARMIES if (tile := _tile_names(army).get(slug(bare)))]
    if len(found) == 1:
        return found[0]
    if found:
        options = listed([quoted(tile.id) for tile in found], "albo")
        raise ValueError(f"Żeton {quoted(name)} występuje w kilku armiach. Napisz {options}.")
    raise ValueError(f"Nieznany żeton: {quoted(name)}. {_hint(bare, *FIRST_ARMIES)}")


def _tile_of_army(army_name: str, name: str) -> Tile:
    folded = slug(army_name)
    army = folded if folded in ARMIES else _army_names(tuple(ARMIES)).get(folded)
    if army is None:
        likely = likely_army(folded, tuple(ARMIES))
        known = f"Katalog obejmuje armie: {', '.join(ARMIES)}. Inny żeton opisz jako obiekt JSON."
        hint = f"Czy chodziło o {quoted(likely)}?" if likely else known
        raise ValueError(f"Nieznana armia: {quoted(army_name)}. {hint}")
    if tile := _tile_names(army).get(slug(name)):
        return tile
    raise ValueError(f"Armia {quoted(army)} nie ma żetonu {quoted(name)}. {_hint(name, army)}")


def _hint(name: str, *preferred: str) -> str:
    by_name = {
        key: tile for army in (*ARMIES, *preferred) for key, tile in _tile_names(army).items()
    }
    if likely := nearest(name, by_name):
        return f"Czy chodziło o {quoted(by_name[likely].id)}?"
    return "Spis żetonów podaje /api/v1/hex/tiles."
