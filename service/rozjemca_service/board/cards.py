"""What the page needs to know of a tile to offer it, and of an army once it is picked."""

from dataclasses import dataclass

from rozjemca_engine.hex import (
    ARMIES,
    DIRECTIONS,
    PARTISANS,
    Offer,
    Question,
    WrittenTile,
    army_offers,
    offers_of,
    placing_questions,
    printed_name,
    tile_of,
)
from rozjemca_engine.names import slug
from rozjemca_service.drawing.tile import draw_tile
from rozjemca_service.library import get_library


@dataclass(frozen=True, slots=True)
class TileCard:
    tile: str | WrittenTile
    name: str
    army: str
    face: str
    unconfirmed: bool
    floats: bool
    # What else is asked as it is placed.
    placing: list[Question]
    # By the key of an `edges` question, then by facing: the directions that it is about.
    marked: dict[str, dict[str, list[str]]]
    # The abilities that it can use or lend, and the ids of those that are its own.
    actions: list[Offer]
    uses: list[str]
    most_wounds: int
    rule: str | None


@dataclass(frozen=True, slots=True)
class FoundationCard:
    kind: str
    name: str
    face: str


@dataclass(frozen=True, slots=True)
class ArmyCards:
    tiles: list[TileCard]
    foundations: list[FoundationCard]
    actions: list[Offer]
    lacks: tuple[str, ...]


def tile_card(reference: str | WrittenTile) -> TileCard:
    tile = tile_of(reference)
    placing = placing_questions(tile)
    return TileCard(
        tile=reference,
        name=printed_name(tile),
        army=tile.army,
        face=draw_tile(tile, described=False),
        unconfirmed=tile.unconfirmed,
        floats=tile.floats,
        placing=[asked for _, asked in placing],
        marked={
            asked.key: {
                facing: [DIRECTIONS[way] for way in turned.marked.get(ability, ())]
                for facing, turned in zip(DIRECTIONS, tile.faces, strict=True)
            }
            for ability, asked in placing
            if asked.kind == "edges"
        },
        actions=offers_of(tile),
        uses=[action.id for trait in tile.traits for action in trait.actions],
        most_wounds=tile.hit_points - 1,
        rule=get_library().for_tile(tile.id).id if tile.id else None,
    )


def army_cards(army: str) -> ArmyCards:
    tiles = ARMIES[army].tiles
    return ArmyCards(
        tiles=[tile_card(tile.id) for tile in tiles if tile.kind not in ("instant", "foundation")],
        foundations=[
            FoundationCard(
                tile.traits[0].foundation, tile.name.nom, draw_tile(tile, described=False)
            )
            for tile in tiles
            if tile.kind == "foundation"
        ],
        actions=army_offers(army),
        lacks=ARMIES[army].lacks,
    )


def army_order() -> list[str]:
    """The Partyzanci, then their opponents: Moloch, as the usual one, and the rest by name."""
    first = (PARTISANS, "moloch")
    rest = (army for army in ARMIES if army not in first)
    return [*first, *sorted(rest, key=lambda army: slug(ARMIES[army].name.nom))]
