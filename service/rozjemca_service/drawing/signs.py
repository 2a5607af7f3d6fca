"""The signs printed on a tile: what an edge does, and what the tile gives its neighbours."""

from collections.abc import Iterator

from rozjemca_engine.hex.tiles import MOBILITY, ROTATION, Edge, Effects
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
_PLATE = "#a9b6c2"

# Above this a strength is written as a number instead of one sign for each point.
MOST_REPEATS = 3

_MELEE = Sign(element("path", d="M0-8 8.5 7 0 3.5-8.5 7z", fill=PAPER), 16)
_SHOT = Sign(element("path", d="M0-8 7 1H2.5V9H-2.5V1H-7z", fill=RANGED), 14)
_BEAM = Sign(element("path", d="M0-8 8-1V3L0-3-8 3V-1zM0 0 8 6V10L0 4-8 10V6z", fill=GAUSS), 17)
_LINK = Sign(element("path", d="M-8-8H8v5H3V7H-3V-3H-8z", fill=LINK), 17)
_TRAP = Sign(element("path", d="M0-7 8 0 0 7-8 0z", fill=BLAST) + disc(2, INK), 17)
_LAUNCHER = Sign(element("path", d="M0-8 8-2 4 1V8H-4V1L-8-2z", fill=BLAST) + disc(2, INK), 17)
_CHARGE = Sign(
    element("path", d="M0-9 3-4 9-6 6 0 11 4 4 4 3 9-1 5-6 9-5 3-11 1-6-2-8-7-3-5z", fill="#ff5d4f")
    + disc(3, RANGED, stroke="none"),
    22,
)
_TOUGHNESS = Sign(element("path", d="M0 6C-11-2-4-9 0-3 4-9 11-2 0 6z", fill="#ffb3b8"), 13)

# These two lie along the whole edge, under its other signs.
NET = element("path", d="M-20-41H20L13-27H-13z", fill=INK) + line(
    "M-20-41H20L13-27H-13zM-16-34H16M-10-41-6.5-27M0-41v14M10-41 6.5-27", STEEL, 1.5
)
ARMOUR = element("path", d="M-24-42H24L19.5-34H-19.5z", fill=_PLATE)


def edge_signs(edge: Edge, *, launches: bool, degrees: int) -> Iterator[Sign]:
    """For an edge drawn on top and then turned by `degrees`."""
    for sign, strength in ((_MELEE, edge.melee), (_SHOT, edge.ranged), (_BEAM, edge.gauss)):
        yield from _repeated(sign, strength, degrees)
    flags = (
        (_LINK, edge.link),
        (_LAUNCHER if launches else _TRAP, edge.trap),
        (_CHARGE, edge.explosive),
    )
    yield from (sign for sign, is_printed in flags if is_printed)


def toughness_signs(toughness: int) -> list[Sign]:
    return _repeated(_TOUGHNESS, toughness, 0)


def initiative_sign(value: str) -> Sign:
    return Sign(disc(8.5, PAPER) + caption(value, 15 if len(value) < 2 else 11, INK), 18)


def icon_sign(name: str, colour: str = PAPER) -> Sign:
    return Sign(icon(name, colour, 0.68), 16)


def effect_signs(effects: Effects) -> Iterator[Sign]:
    """In the colour of the links that carry them."""
    clock = disc(5, PAPER) + line("M0-3V0H2.5", INK, 1.4)
    amounts = (
        (effects.melee, moved(0, 0, _MELEE.drawing, scale=0.75)),
        (effects.ranged, moved(0, 0, _SHOT.drawing, scale=0.75)),
        (effects.initiative, clock),
        (effects.enemy_initiative, clock + line("M-5 5 5-5", "#ff5d4f", 2)),
        (effects.heal, moved(0, 0, _TOUGHNESS.drawing, scale=0.8)),
    )
    for amount, drawing in amounts:
        if amount:
            number = caption(f"{amount:+}".replace("-", "−"), 12, LINK)
            yield Sign(joined([moved(-5.5, 0, number), moved(8, 0, drawing)]), 28)
    granted = {
        "medic": effects.medic,
        MOBILITY: effects.mobility,
        ROTATION: effects.rotation,
        "extra_action": effects.extra_action,
        "move_range": effects.move_range,
        "convert_attack": effects.convert_attack,
        "take_over_module": effects.take_over_module,
    }
    yield from (icon_sign(name, LINK) for name, is_granted in granted.items() if is_granted)


def upright(sign: Sign, degrees: int) -> Sign:
    """A sign with writing, kept readable on an edge that is turned by `degrees`."""
    return Sign(turned(-degrees, sign.drawing, stroke="none"), sign.width)


def _repeated(sign: Sign, times: int, degrees: int) -> list[Sign]:
    if times <= MOST_REPEATS:
        return [sign] * times
    return [sign, upright(Sign(caption(str(times), 13, PAPER), 16), degrees)]
