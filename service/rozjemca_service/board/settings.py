"""What the page is told once: the board's geometry, the names of things, the common actions."""

from dataclasses import asdict
from functools import cache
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
    Ability,
    Options,
    PositionKey,
    abilities_of,
    common_offers,
    name_of,
    position_keys,
    switch_label,
    way_name,
)
from rozjemca_service.board.cards import army_order
from rozjemca_service.drawing import tokens
from rozjemca_service.drawing.arrows import pointer
from rozjemca_service.drawing.geometry import DRY_BOARD, PLACES, WET_BOARD
from rozjemca_service.drawing.ground import army_floats
from rozjemca_service.drawing.svg import picture
from rozjemca_service.drawing.tile import hex_picture

# The base game's actions, which every army has. All others are listed under their armies.
_BASE_ACTIONS = {
    "units": ("place", "move", "free-move", "push"),
    "turn": ("end-turn", "last-tile", "battle", "final", "tiebreak"),
}


@cache
def game_settings() -> dict[str, Any]:
    switched = {cited.switch: cited.id for cited in CITATIONS.values() if cited.switch}
    offers = {offer.id: asdict(offer) for offer in common_offers()}
    actions = {group: [offers.pop(id) for id in ids] for group, ids in _BASE_ACTIONS.items()}
    return {
        "armies": [
            {"id": army, "name": ARMIES[army].name.nom, "floats": army_floats(army)}
            for army in army_order()
        ],
        "cells": {cell: _cell(cell) for cell in PLACES},
        "water": WATER,
        "halves": {"dry": DRY_BOARD, "wet": WET_BOARD},
        "facings": [{"id": facing, "name": way_name(way)} for way, facing in enumerate(DIRECTIONS)],
        "frame": hex_picture(aria_hidden="true"),
        "pointer": hex_picture(pointer(), aria_hidden="true"),
        "traps": [_trap(kind) for kind in TRAP_KINDS],
        "trap_army": PARTISANS,
        "unknown_trap": _trap(UNKNOWN),
        "markers": [_marker(kind) for kind in MARKERS],
        "foundations": [_foundation(kind) for kind in FOUNDATIONS],
        "keys": [_key(key) for key in position_keys()],
        "actions": {**actions, "other": list(offers.values())},
        "switches": [
            {"id": name, "name": switch_label(name), "rule": switched[name], "usual": usual}
            for name, usual in Options().model_dump().items()
        ],
    }


def _armies_with(ability: Ability) -> list[str]:
    return [army for army in army_order() if ability in abilities_of(army)]


def _cell(cell: str) -> dict[str, object]:
    x, y = PLACES[cell]
    around = zip(DIRECTIONS, AROUND[cell], strict=True)
    return {"x": x, "y": y, "neighbours": {way: other for way, other in around if other}}


def _trap(kind: str) -> dict[str, object]:
    drawn = picture(36, 33, tokens.trap(kind), aria_hidden="true")
    count = TRAP_MARKERS.count(kind)
    return {"id": kind, "name": name_of(kind).nom, "count": count, "face": drawn}


def _marker(kind: str) -> dict[str, object]:
    drawn = picture(12, 12, tokens.marker(kind), aria_hidden="true")
    name = name_of(MARKERS[kind].id).nom
    armies = _armies_with(MARKERS[kind]) + [PARTISANS] * (kind in TRAP_KINDS)
    return {"id": kind, "name": name, "face": drawn, "armies": armies}


def _foundation(kind: str) -> dict[str, object]:
    drawn = hex_picture(tokens.foundation(kind), aria_hidden="true")
    tiles = (tile for army in ARMIES.values() for tile in army.tiles)
    has_tile = any(tile.kind == "foundation" and FOUNDATIONS[kind] in tile.traits for tile in tiles)
    name = name_of(FOUNDATIONS[kind].id).nom
    return {"id": kind, "name": name, "face": drawn, "has_tile": has_tile}


def _key(key: PositionKey) -> dict[str, object]:
    armies = _armies_with(key.ability)
    tiles = (tile for army in armies for tile in ARMIES[army].tiles)
    units = [tile for tile in tiles if tile.kind in ("warrior", "module")]
    shape = _shape(key.shape)
    return {
        "id": key.name,
        "labels": key.labels,
        "shape": shape,
        "armies": armies,
        "tiles": [{"id": tile.id, "name": tile.name.nom} for tile in units if "tile" in str(shape)],
    }


def _shape(shape: object) -> object:
    if isinstance(shape, list):
        return [_shape(shape[0])]
    if isinstance(shape, dict):
        return {part: _shape(each) for part, each in shape.items()}
    return "flag" if shape is bool else shape
