"""What the page needs to know of a tile to offer it, and of the game to offer the rest."""

from dataclasses import asdict, dataclass
from typing import Any

from rozjemca_engine.hex import (
    ARMIES,
    AROUND,
    CITATIONS,
    DIRECTIONS,
    FOUNDATIONS,
    MARKERS,
    PARTISANS,
    TRAP_KINDS,
    TRAP_MARKERS,
    UNKNOWN,
    WATER,
    Offer,
    Options,
    Question,
    WrittenTile,
    common_offers,
    name_of,
    offers_of,
    placing_questions,
    printed_name,
    switch_label,
    tile_of,
    way_name,
)
from rozjemca_service.drawing import tokens
from rozjemca_service.drawing.geometry import CENTRES
from rozjemca_service.drawing.svg import picture
from rozjemca_service.drawing.tile import draw_tile, hex_picture
from rozjemca_service.library import get_library


@dataclass(frozen=True, slots=True)
class TileCard:
    tile: str | WrittenTile
    name: str
    army: str
    face: str
    # By facing: the directions in which the tile may arm traps as it is played.
    arms: dict[str, list[str]]
    # What else is asked as it is placed, and the abilities that it can use or lend.
    placing: list[Question]
    actions: list[Offer]
    most_wounds: int
    rule: str | None


def tile_card(reference: str | WrittenTile) -> TileCard:
    tile = tile_of(reference)
    placing = placing_questions(tile)
    arming = [ability for ability, asked in placing if asked.kind == "edges"]
    return TileCard(
        tile=reference,
        name=printed_name(tile),
        army=tile.army,
        face=draw_tile(tile, described=False),
        arms={
            facing: [DIRECTIONS[way] for ability in arming for way in turned.marked[ability]]
            for facing, turned in zip(DIRECTIONS, tile.faces, strict=True)
            if arming and arming[0] in turned.marked
        },
        placing=[asked for _, asked in placing],
        actions=offers_of(tile),
        most_wounds=tile.hit_points - 1,
        rule=get_library().for_tile(tile.id).id if tile.id else None,
    )


def army_order() -> list[str]:
    """The Partyzanci, then their opponents: Moloch, as the usual one, and the rest by name."""
    first = (PARTISANS, "moloch")
    return [*first, *sorted(army for army in ARMIES if army not in first)]


def game_settings() -> dict[str, Any]:
    switched = {cited.switch: cited.id for cited in CITATIONS.values() if cited.switch}
    return {
        "armies": [{"id": army, "name": ARMIES[army].name.nom} for army in army_order()],
        "cells": {cell: _cell(cell) for cell in CENTRES},
        "water": WATER[0],
        "facings": [{"id": facing, "name": way_name(way)} for way, facing in enumerate(DIRECTIONS)],
        "frame": hex_picture(aria_hidden="true"),
        "traps": [_trap(kind) for kind in TRAP_KINDS],
        "unknown_trap": _trap(UNKNOWN),
        "markers": [_marker(kind) for kind in MARKERS],
        "foundations": [_foundation(kind) for kind in FOUNDATIONS],
        "actions": [asdict(offer) for offer in common_offers()],
        "switches": [
            {"id": name, "name": switch_label(name), "rule": switched[name], "usual": usual}
            for name, usual in Options().model_dump().items()
        ],
    }


def _cell(cell: str) -> dict[str, object]:
    x, y = CENTRES[cell]
    around = zip(DIRECTIONS, AROUND[cell], strict=True)
    return {"x": x, "y": y, "neighbours": {way: other for way, other in around if other in CENTRES}}


def _trap(kind: str) -> dict[str, object]:
    drawn = picture(36, 33, tokens.trap(kind), aria_hidden="true")
    count = TRAP_MARKERS.count(kind)
    return {"id": kind, "name": name_of(kind).nom, "count": count, "face": drawn}


def _marker(kind: str) -> dict[str, object]:
    drawn = picture(12, 12, tokens.marker(kind), aria_hidden="true")
    return {"id": kind, "name": name_of(MARKERS[kind].id).nom, "face": drawn}


def _foundation(kind: str) -> dict[str, object]:
    drawn = hex_picture(tokens.foundation(kind), aria_hidden="true")
    return {"id": kind, "name": name_of(FOUNDATIONS[kind].id).nom, "face": drawn}
