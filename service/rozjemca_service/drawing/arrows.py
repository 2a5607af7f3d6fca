"""Arrows between hexes. Each kind has its own dashes as well as its own colour."""

import math
from functools import cache

from markupsafe import Markup

from rozjemca_engine.hex import Arrow, ArrowKind
from rozjemca_service.drawing.geometry import PLACES, hexagon
from rozjemca_service.drawing.signs import BLAST, GAUSS, LINK, RANGED, STEEL
from rozjemca_service.drawing.svg import INK, PAPER, element, line, moved, turned

_STYLES: dict[ArrowKind, tuple[str, str | None]] = {
    "melee": ("#ff5d4f", None),
    "ranged": (RANGED, "9 10"),
    "gauss": (GAUSS, "18 9"),
    "blast": (BLAST, None),
    "net": (STEEL, "0 9"),
    "medic": (LINK, "0 9"),
    "move": (PAPER, None),
    "push": (PAPER, "9 10"),
    "arm": (BLAST, "0 9"),
}
_CLEARANCE = 24
_HEAD = 16
# Each arrow keeps to its right, so that two units that hit each other show two arrows.
_LANE = 8


@cache
def draw_arrow(arrow: Arrow) -> Markup:
    if arrow.origin == arrow.to:
        return Markup()
    (x, y), (to_x, to_y) = PLACES[arrow.origin], PLACES[arrow.to]
    tip = round(math.dist((x, y), (to_x, to_y))) - _CLEARANCE
    colour, dashes = _STYLES[arrow.kind]
    shaft = f"M{_CLEARANCE} {_LANE}H{tip - _HEAD}"
    head = f"M{tip} {_LANE}l{-_HEAD} -10v20z"
    drawing = turned(
        math.degrees(math.atan2(to_y - y, to_x - x)),
        line(shaft, INK, 9),
        element("path", d=head, fill=colour, stroke=INK, stroke_width=2),
        line(shaft, colour, 5.5, stroke_dasharray=dashes),
    )
    return moved(x, y, drawing, class_="arrow", data_kind=arrow.kind)


def pointer() -> Markup:
    """A direction, in the form of a tile's face so that the page can turn it."""
    hex = element("path", d=hexagon(48.5), fill=STEEL, stroke=INK)
    arrow = element("path", d="M0-38 22-8H8V28H-8V-8H-22z", fill=INK)
    return element("g", hex, element("g", arrow, class_="edges"), class_="face")
