"""The catalogue as /api/v1/hex/tiles gives it: faces in the shape of a tile written out."""

from dataclasses import dataclass

from rozjemca_engine.hex import ARMIES, TILES, Kind, Tile, WrittenEdge, WrittenModule, WrittenTile


@dataclass(frozen=True, slots=True)
class ListedArmy:
    id: str
    name: str
    name_en: str
    lacks: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ListedTile:
    """A tile as printed, N on top. `count` is how many its army has."""

    id: str
    army: str
    kind: Kind
    name: str
    name_en: str
    aliases: tuple[str, ...]
    count: int
    initiative: tuple[int, ...]
    toughness: int
    edges: dict[str, WrittenEdge]
    module: WrittenModule | None
    module_by_edge: dict[str, WrittenModule]
    abilities: tuple[str, ...]
    rules: tuple[str, ...]
    unconfirmed: bool


@dataclass(frozen=True, slots=True)
class TileList:
    armies: list[ListedArmy]
    tiles: list[ListedTile]


def tile_list() -> TileList:
    armies = [
        ListedArmy(army.id, army.name.nom, army.name_en, army.lacks) for army in ARMIES.values()
    ]
    return TileList(armies, [_listed(tile) for tile in TILES.values()])


def _listed(tile: Tile) -> ListedTile:
    face = WrittenTile.model_validate(
        {"army": tile.army}
        | {key: tile.data.get(key) for key in ("edges", "module", "module_by_edge")}
    )
    return ListedTile(
        id=tile.id,
        army=tile.army,
        kind=tile.kind,
        name=tile.name.nom,
        name_en=tile.name_en,
        aliases=tile.aliases,
        count=tile.count,
        initiative=tile.initiative,
        toughness=tile.toughness,
        edges=face.edges,
        module=face.module,
        module_by_edge=face.module_by_edge,
        abilities=tuple(tile.data.get("abilities", ())),
        rules=tile.rules,
        unconfirmed=tile.unconfirmed,
    )
