"""The empty board: its 19 hexes, and the water around them when an army floats."""

from collections.abc import Iterable
from functools import cache

from markupsafe import Markup

from rozjemca_engine.hex import ARMIES, CELLS, WATER, Tile
from rozjemca_service.drawing.geometry import APOTHEM, DRY_BOARD, PLACES, RADIUS, WET_BOARD, hexagon
from rozjemca_service.drawing.svg import caption, element, line, moved, picture, turned

_SEA = "#2f8fd6"


@cache
def army_floats(army: str) -> bool:
    return army in ARMIES and any(tile.floats for tile in ARMIES[army].tiles)


def brings_water(tiles: Iterable[Tile]) -> bool:
    return any(tile.floats or (tile.id and army_floats(tile.army)) for tile in tiles)


def board_picture(*children: Markup, has_water: bool, **attributes: object) -> Markup:
    width, height = WET_BOARD if has_water else DRY_BOARD
    return picture(width, height, _water() if has_water else "", _land(), *children, **attributes)


@cache
def _land() -> Markup:
    # The colour of the page's text, faintly: right on a light page and on a dark one.
    return element("g", *_fields(CELLS, 0.09), fill="currentColor", aria_hidden="true")


@cache
def _water() -> Markup:
    # At each corner of the ring a bend shows that the two fields beside it touch.
    y = round(-6 * APOTHEM)
    bend = line(f"M-37 {y + 22}Q0 {y + 4} 37 {y + 22}", _SEA, RADIUS / 5, opacity=0.45)
    bends = (turned(60 * corner, bend) for corner in range(6))
    fields = _fields(WATER, 0.3)
    return element("g", *bends, *fields, fill=_SEA, class_="water", aria_hidden="true")


def _fields(cells: Iterable[str], opacity: float) -> list[Markup]:
    shape = element("path", d=hexagon(48), fill_opacity=opacity)
    name = {"opacity": 0.6, "font_weight": 400}
    return [
        moved(*PLACES[cell], shape, caption(cell, 15, "currentColor", 0, **name)) for cell in cells
    ]
