"""An army's colour, and the emblem that tells it apart without colour."""

import zlib
from dataclasses import dataclass

from markupsafe import Markup

from rozjemca_engine.hex import ARMIES
from rozjemca_service.drawing.svg import PAPER, caption, disc, element, joined, moved, transform


@dataclass(frozen=True, slots=True)
class Livery:
    colour: str
    # A path within 10 units of the origin. An army that has none shows its initial.
    emblem: str | None = None


_CORNERS = (-39, 39)
_SPARE_COLOURS = ("#55606b", "#7a4a3a", "#8d2f68", "#3f5f7d", "#5f6034")


def livery(army: str) -> Livery:
    if army in ARMIES:
        return Livery(ARMIES[army].colour, ARMIES[army].emblem)
    return Livery(_SPARE_COLOURS[zlib.crc32(army.encode()) % len(_SPARE_COLOURS)])


def emblem(army: str) -> Markup:
    """White, for drawing on the army's colour."""
    if shape := livery(army).emblem:
        return element("path", d=shape, fill=PAPER)
    return caption(army[:1].upper(), 22, PAPER)


def imprint(army: str, *, on_dark: bool) -> Markup:
    """The emblem behind a tile's name and in its side corners. It is dark: bright signs act."""
    found = livery(army)
    if found.emblem is None:
        return joined(moved(x, 0, emblem(army), scale=0.55, opacity=0.7) for x in _CORNERS)
    corners = (element("path", d=found.emblem, transform=transform(x, 0, 0.55)) for x in _CORNERS)
    # The outline keeps a dark army's emblem from sinking into an HQ's plate.
    outlined = {"fill": found.colour, "stroke": PAPER, "stroke_width": 0.3, "stroke_opacity": 0.4}
    tone: dict[str, object] = outlined if on_dark else {"fill_opacity": 0.35}
    large = element("path", d=found.emblem, transform=transform(0, 0, 3.3), **tone)
    return large + element("g", *corners, stroke=PAPER, stroke_width=1.6)


def seal(army: str) -> Markup:
    """The emblem on a disc of the army's colour, 16 units in radius."""
    return joined([disc(16, livery(army).colour, stroke=PAPER, stroke_width=2), emblem(army)])
