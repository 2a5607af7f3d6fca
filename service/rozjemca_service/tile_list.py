"""The catalogue as /api/v1/hex/tiles gives it: faces in the shape of a tile written out."""

from dataclasses import asdict, dataclass

from rozjemca_engine.hex.board import DIRECTIONS
from rozjemca_engine.hex.catalogue import ARMIES, TILES
from rozjemca_engine.hex.scenario.tile import WrittenEdge, WrittenModule
from rozjemca_engine.hex.tiles import Edge, Effects, Kind, Tile


@dataclass(frozen=True, slots=True)
class ListedArmy:
    id: str
    name: str
    name_en: str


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


@dataclass(frozen=True, slots=True)
class TileList:
    armies: list[ListedArmy]
    tiles: list[ListedTile]


def tile_list() -> TileList:
    armies = [ListedArmy(army.id, army.name.nom, army.name_en) for army in ARMIES.values()]
    return TileList(armies, [_listed(tile) for tile in TILES.values()])


def _listed(tile: Tile) -> ListedTile:
    edges = zip(DIRECTIONS, map(_printed, tile.edges), strict=True)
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
        edges={side: WrittenEdge.model_validate(edge) for side, edge in edges if edge},
        module=_module(tile.module) if tile.module else None,
        module_by_edge={side: _module(effects) for side, effects in tile.module_by_edge.items()},
        abilities=tile.abilities,
        rules=tile.rules,
    )


def _module(effects: Effects) -> WrittenModule:
    return WrittenModule.model_validate(_printed(effects))


def _printed(part: Edge | Effects) -> dict[str, int]:
    return {icon: value for icon, value in asdict(part).items() if value}
