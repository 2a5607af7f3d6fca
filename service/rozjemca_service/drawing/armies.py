"""An army's colour, and the emblem that tells it apart without colour."""

import zlib
from dataclasses import dataclass

from markupsafe import Markup

from rozjemca_service.drawing.svg import PAPER, caption, disc, element, joined, moved, transform


@dataclass(frozen=True, slots=True)
class Livery:
    colour: str
    # A path within 10 units of the origin. An army that has none shows its initial.
    emblem: str | None = None


_LIVERIES = {
    "partyzanci": Livery(
        "#1d6b66", "M0-10 2.6-3.4 9.6-3 4.2 1.5 6 8.3 0 4.5-6 8.3-4.2 1.5-9.6-3-2.6-3.4z"
    ),
    "moloch": Livery("#a32a26", "M-7-7H7V7H-7z"),
    "borgo": Livery("#2b53ad", "M6-7A9 9 0 1 0 6 7 7.3 7.3 0 0 1 6-7z"),
    "hegemonia": Livery("#8f5d06", "M-8 7-9-7-4-2 0-9 4-2 9-7 8 7z"),
    "posterunek": Livery("#41701c", "M-8 0a8 8 0 1 0 16 0A8 8 0 1 0-8 0z"),
    "dancer": Livery("#6d3b9e", "M-8-8H8L2 0l6 8H-8l6-8z"),
}
_CORNERS = (-39, 39)
_SPARE_COLOURS = ("#55606b", "#7a4a3a", "#8d2f68", "#3f5f7d", "#5f6034")


def livery(army: str) -> Livery:
    spare = _SPARE_COLOURS[zlib.crc32(army.encode()) % len(_SPARE_COLOURS)]
    return _LIVERIES.get(army, Livery(spare))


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
    tone = {"fill": found.colour} if on_dark else {"fill_opacity": 0.35}
    large = element("path", d=found.emblem, transform=transform(0, 0, 3.3), **tone)
    return large + element("g", *corners, stroke=PAPER, stroke_width=1.6)


def seal(army: str) -> Markup:
    """The emblem on a disc of the army's colour, 16 units in radius."""
    return joined([disc(16, livery(army).colour, stroke=PAPER, stroke_width=2), emblem(army)])
