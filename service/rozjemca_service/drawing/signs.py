"""The signs printed on a tile: what an edge does, and what the tile gives its neighbours."""

from collections.abc import Iterator

from markupsafe import Markup

from rozjemca_engine.hex import Ability, Marks, Shape
from rozjemca_service.drawing.icons import Sign, icon
from rozjemca_service.drawing.svg import (
    INK,
    PAPER,
    caption,
    disc,
    element,
    joined,
    line,
    moved,
    turned,
)

RANGED = "#ffd84a"
GAUSS = "#7fe9ff"
BLAST = "#ff9a4d"
LINK = "#b9f5a4"
STEEL = "#c9d1d8"

# Above this a strength is written as a number instead of one sign for each point.
MOST_REPEATS = 3

_TOUGHNESS = Sign(element("path", d="M0 6C-11-2-4-9 0-3 4-9 11-2 0 6z", fill="#ffb3b8"), 13)


def _drawn(shape: Shape) -> Markup:
    lines = line(shape.lines, shape.line_colour, shape.line_width) if shape.lines else ""
    return element("path", d=shape.path, fill=shape.colour) + lines


def bands(edge: Marks) -> Markup:
    """The marks that lie along the whole edge."""
    return joined(_drawn(mark.shape) for mark in edge if mark.shape and mark.shape.is_band)


def edge_signs(edge: Marks, degrees: int) -> Iterator[Sign]:
    """For an edge drawn on top and then turned by `degrees`."""
    for mark, amount in edge.items():
        if mark.shape is None:
            yield from _repeated(icon_sign(mark), amount, degrees)
        elif not mark.shape.is_band:
            yield from _repeated(Sign(_drawn(mark.shape), mark.shape.width), amount, degrees)


def toughness_signs(toughness: int) -> list[Sign]:
    return _repeated(_TOUGHNESS, toughness, 0)


def initiative_sign(value: str, colour: str = PAPER) -> Sign:
    return Sign(disc(8.5, colour) + caption(value, 15 if len(value) < 2 else 11, INK), 18)


def icon_sign(ability: Ability, colour: str = PAPER) -> Sign:
    return Sign(icon(ability.icon, colour, 0.68), 16)


def effect_signs(effects: Marks) -> Iterator[Sign]:
    """In the colour of the links that carry them."""
    for effect, amount in effects.items():
        if effect.shape and not effect.shape.is_band and effect.amount != "flag":
            number = caption(f"{amount:+}".replace("-", "−"), 12, LINK)
            yield Sign(moved(-5.5, 0, number) + moved(8, 0, _drawn(effect.shape), scale=0.75), 28)
        else:
            yield icon_sign(effect, LINK)


def upright(sign: Sign, degrees: int) -> Sign:
    """A sign with writing, kept readable on an edge that is turned by `degrees`."""
    return Sign(turned(-degrees, sign.drawing, stroke="none"), sign.width)


def _repeated(sign: Sign, times: int, degrees: int) -> list[Sign]:
    if times <= MOST_REPEATS:
        return [sign] * times
    return [sign, upright(Sign(caption(str(times), 13, PAPER), 16), degrees)]
