"""What is not a tile's face: traps, Foundations, and the markers and wounds on a unit."""

from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup

from rozjemca_engine.hex import FOUNDATIONS, MARKERS, TRAP_KINDS, UNKNOWN
from rozjemca_service.drawing import armies
from rozjemca_service.drawing.geometry import hexagon
from rozjemca_service.drawing.icons import icon
from rozjemca_service.drawing.signs import BLAST
from rozjemca_service.drawing.svg import INK, PAPER, caption, disc, element, joined, line, moved

RED = "#d92d20"
_GOLD = "#f0b541"
_SAND = "#d9b56a"
_QUESTION_MARK = "M-4.5-4a4.5 4.5 0 1 1 6.5 4Q0 1 0 3.5M0 8v.2"
# Badges sit in the corners, clear of the edges' signs. Wounds have the right one.
_MARKER_SPOTS = (
    (21, 35),
    (-21, 35),
    (-40, 0),
    (21, -35),
    (-31, 18),
    (31, 18),
    (-31, -18),
    (31, -18),
)
_MESH = (
    "M-36-21 12 42M-12-42 36 21M12-42-36 21M36-21-12 42"
    "M-48 0-18 42M48 0 18-42M-48 0-18-42M48 0 18 42"
)


def trap(kind: str) -> Markup:
    """Face down for the opponent either way; a known kind shows its sign."""
    is_known = kind != UNKNOWN
    return element(
        "g",
        disc(29, BLAST if is_known else INK, stroke=INK if is_known else BLAST, stroke_width=3),
        icon(
            TRAP_KINDS[kind].icon if is_known else _QUESTION_MARK, INK if is_known else BLAST, 1.9
        ),
        class_="face",
    )


def foundation(kind: str, army: str | None = None) -> Markup:
    """A little larger than a tile, so that its rim shows around a unit that stands on it."""
    return element(
        "g",
        element("path", d=hexagon(49.5), fill=FOUNDATIONS[kind].colour, stroke=INK),
        line(FOUNDATIONS[kind].icon, INK, 2.5),
        moved(0, 24, armies.seal(army), scale=0.7) if army else "",
        class_="face",
    )


def marker(kind: str) -> Markup:
    declared = MARKERS[kind]
    return disc(11, declared.colour, stroke=INK, stroke_width=1.5) + icon(declared.icon, INK, 0.78)


def markers(kinds: Sequence[str]) -> Markup:
    drawn = []
    for (kind, times), (x, y) in zip(Counter(kinds).items(), _MARKER_SPOTS, strict=False):
        count = moved(8, -9, disc(6.5, INK), caption(str(times), 10, PAPER)) if times > 1 else ""
        drawn.append(moved(x, y, marker(kind), count, scale=0.92))
    return joined(drawn)


def wounds(taken: int) -> Markup:
    drop = element(
        "path",
        d="M0-15C5-9 12-5 12 2A12 11 0 0 1-12 2C-12-5-5-9 0-15z",
        fill=RED,
        stroke=PAPER,
        stroke_width=1.5,
    )
    return moved(
        39, -1, drop, caption(str(taken), 17 if taken < 10 else 14, PAPER, 1.5), scale=0.88
    )


def takeover(controller: str) -> Markup:
    rim = hexagon(47)
    return joined(
        [
            line(rim, PAPER, 4),
            line(rim, armies.livery(controller).colour, 4, stroke_dasharray="6 9"),
            moved(-21, -35, armies.seal(controller), scale=0.65),
        ]
    )


def mesh() -> Markup:
    return line(_MESH, PAPER, 1.2, opacity=0.55) + line(
        hexagon(47), PAPER, 2, stroke_dasharray="3 5"
    )


def highlight(cell: str) -> Markup:
    """Steps name hexes, so a highlighted one shows its name even on a tile."""
    return line(hexagon(47), _GOLD, 3.5) + name_tag(cell, _GOLD)


def name_tag(cell: str, colour: str = PAPER) -> Markup:
    width = 4 + 9 * len(cell)
    tag = element("rect", x=-width / 2, y=-8, width=width, height=16, rx=6, fill=colour, stroke=INK)
    return moved(-23, -36, tag, caption(cell, 13, INK))


def name_plate(name: str) -> Markup:
    """A word to a line, squeezed so that a tile on the next hex does not cover it."""
    words = name.split()
    lines = []
    for index, word in enumerate(words):
        width = min(7.5 * len(word), 62)
        plate = element("rect", x=-width / 2 - 3, y=-8, width=width + 6, height=16, rx=5)
        text = caption(word, 12, INK, textLength=width, lengthAdjust="spacingAndGlyphs")
        lines.append(moved(0, 27 + 14 * index - 5 * len(words), plate, text))
    return element("g", *lines, fill=PAPER)


def veil() -> Markup:
    return element("path", d=hexagon(49), fill="#8b9491", opacity=0.72)


def cross() -> Markup:
    """Open in the middle, where the tile's name is."""
    d = "M-25-25-11-11M25-25 11-11M-25 25-13 13M25 25 13 13"
    return line(d, PAPER, 8.5) + line(d, RED, 5.5)


def cover(sign: str) -> Markup:
    sand = element("path", d=hexagon(49), fill=_SAND, opacity=0.85)
    return sand + moved(0, 0, line(sign, INK, 1), scale=3)
