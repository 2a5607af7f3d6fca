"""What the page needs to know of a tile to offer it, and of the game to offer the rest."""

from dataclasses import dataclass
from typing import Any

from rozjemca_engine.hex import rules, terms
from rozjemca_engine.hex.board import DIRECTIONS, NEIGHBOURS, WATER
from rozjemca_engine.hex.catalogue import ARMIES
from rozjemca_engine.hex.scenario import Options, WrittenTile, tile_of
from rozjemca_service.drawing import tokens
from rozjemca_service.drawing.board import trap_name
from rozjemca_service.drawing.description import WAYS, printed_name
from rozjemca_service.drawing.geometry import CENTRES
from rozjemca_service.drawing.svg import picture
from rozjemca_service.drawing.tile import draw_tile, hex_picture
from rozjemca_service.library import get_library

_SWITCH_LABELS = {
    "medpack_on_hq": "Medpack można położyć na Sztabie",
    "launcher_over_tiles": "Wyrzutnia sięga ponad żetonami",
    "arm_when_netted": "Jednostka wystawiona w sieć uzbraja pułapki",
    "clown_wounds_hq": "Wybuch Klauna rani Sztab",
}


@dataclass(frozen=True, slots=True)
class TileCard:
    tile: str | WrittenTile
    name: str
    army: str
    face: str
    # By facing: the directions in which the tile may arm traps as it is played.
    arms: dict[str, list[str]]
    most_wounds: int
    rule: str | None


def tile_card(reference: str | WrittenTile) -> TileCard:
    tile = tile_of(reference)
    return TileCard(
        tile=reference,
        name=printed_name(tile),
        army=tile.army,
        face=draw_tile(tile, described=False),
        arms={
            facing: [DIRECTIONS[way] for way in turned.traps]
            for facing, turned in zip(DIRECTIONS, tile.faces, strict=True)
            if turned.traps and not tile.launches_traps
        },
        most_wounds=tile.hit_points - 1,
        rule=get_library().for_tile(tile.id).id if tile.id else None,
    )


def army_order() -> list[str]:
    """The Partyzanci, then their opponents: Moloch, as the usual one, and the rest by name."""
    first = (terms.PARTISANS, "moloch")
    return [*first, *sorted(army for army in ARMIES if army not in first)]


def game_settings() -> dict[str, Any]:
    switched = {cited.switch: cited.id for cited in rules.CITATIONS.values() if cited.switch}
    return {
        "armies": [{"id": army, "name": ARMIES[army].name.nom} for army in army_order()],
        "cells": {cell: _cell(cell) for cell in CENTRES},
        "water": WATER[0],
        "facings": [{"id": facing, "name": name} for facing, name in WAYS.items()],
        "frame": hex_picture(aria_hidden="true"),
        "traps": [_trap(kind) for kind in terms.TRAPS.names],
        "unknown_trap": _trap(terms.UNKNOWN),
        "markers": [_marker(kind) for kind in terms.MARKERS.names],
        "foundations": [_foundation(kind) for kind in terms.FOUNDATIONS.names],
        "switches": [
            {"id": name, "name": _SWITCH_LABELS[name], "rule": switched[name], "usual": usual}
            for name, usual in Options().model_dump().items()
        ],
    }


def _cell(cell: str) -> dict[str, object]:
    x, y = CENTRES[cell]
    around = zip(DIRECTIONS, NEIGHBOURS[cell], strict=True)
    return {"x": x, "y": y, "neighbours": {way: other for way, other in around if other}}


def _trap(kind: str) -> dict[str, object]:
    drawn = picture(36, 33, tokens.trap(kind), aria_hidden="true")
    count = terms.TRAP_MARKERS.count(kind)
    return {"id": kind, "name": trap_name(kind), "count": count, "face": drawn}


def _marker(kind: str) -> dict[str, object]:
    drawn = picture(12, 12, tokens.marker(kind), aria_hidden="true")
    return {"id": kind, "name": terms.NOUNS[kind].nom, "face": drawn}


def _foundation(kind: str) -> dict[str, object]:
    drawn = hex_picture(tokens.foundation(kind), aria_hidden="true")
    return {"id": kind, "name": terms.FOUNDATION_NAMES[kind], "face": drawn}
