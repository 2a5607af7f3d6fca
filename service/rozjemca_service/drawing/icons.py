"""Small line drawings, each within 10 units of the origin, and a row to set them in."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from rozjemca_engine.hex import terms, tiles
from rozjemca_service.drawing.svg import PAPER, joined, line, moved

_PATHS = {
    terms.MINE: "M0-9V9M-9 0H9M-6.4-6.4 6.4 6.4M6.4-6.4-6.4 6.4M-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
    terms.DRILL: "M-7-8H7L0 9zM-5-2 5.5-5M-3 3 3.5.5",
    terms.SMOKE: "M-5 6a4 4 0 0 1 0-8 5.2 5.2 0 0 1 10 0 4 4 0 0 1 0 8z",
    terms.MEDPACK: "M-8-5H8V8H-8zM-3-5v-3h6v3M0-1.5v6M-3 1.5h6",
    terms.NET: "M-8-3.5H8M-8 3.5H8M-3.5-8V8M3.5-8V8",
    terms.RABIES: "M-8-7H8M-7-7-4.5 8-2-7M2-7 4.5 8 7-7",
    terms.PARALYSIS: "M3-9-5 1H5L-3 9",
    terms.VENOM: "M0-9C3-4 6-1 6 3A6 6 0 0 1-6 3C-6-1-3-4 0-9z",
    terms.UNKNOWN: "M-4.5-4a4.5 4.5 0 1 1 6.5 4Q0 1 0 3.5M0 8v.2",
    "sytosc": "M-8-1H8A8 8 0 0 1-8-1zM-3-5v-3M3-5v-3",
    "inkubator": "M0-9C4-9 7-2 7 2A7 7 0 0 1-7 2C-7-2-4-9 0-9zM-6 1l4 2 3-4 5 3",
    "zombie": "M-6-7H6L-6 7H6",
    tiles.MOBILITY: "M-9 0H9M0-9V9M-6-3-9 0l3 3M6-3 9 0 6 3M-3-6 0-9l3 3M-3 6 0 9l3-3",
    tiles.ROTATION: "M7 3A7.5 7.5 0 1 1 6-4.5M7-9v5H2",
    tiles.CLOWN_EXPLOSION: "M-7 3a6 6 0 1 0 12 0 6 6 0 1 0-12 0M3-2l4-5M9-9v.2",
    tiles.ROTATE_HQ: "M7 3A7.5 7.5 0 1 1 6-4.5M7-9v5H2M-1.5-1h2v2h-2z",
    "medic": "M-3-8h6v5h5v6H3v5h-6V3h-5v-6h5z",
    "extra_action": "M-8-7-1 0-8 7M1-7 8 0 1 7",
    "move_range": "M-9 0H8M3-6 9 0 3 6M-4-6 2 0-4 6",
    "convert_attack": "M-8-4H8L4-8M8 4H-8l4 4",
    "take_over_module": "M-9 0Q0-11 9 0 0 11-9 0zM0 0v.2",
    # What the instants do.
    "battle": "M-8-8 8 8M8-8-8 8M2 7l5-5M-2 7l-5-5",
    "move": "M-8 0H8M2-6 8 0 2 6",
    "push-back": "M-9 0H4M-1-5 4 0-1 5M9-8V8",
    "place-trap": "M0-9 9 0 0 9-9 0zM0 0v.2",
    "withdrawal": "M-3-8-8-3l5 5M-8-3H2a5.5 5.5 0 0 1 0 11h-4",
    "sniper": "M-6 0a6 6 0 1 0 12 0 6 6 0 1 0-12 0M0-10v6M0 10V4M-10 0h6M10 0H4",
    "grenade": "M-6 3a6 6 0 1 0 12 0 6 6 0 1 0-12 0M-2-3v-5h5l5 5",
    "air-strike": "M0-4C6 0 5 7 0 9-5 7-6 0 0-4zM-4-9 0-4 4-9z",
    "action": "M-4-7 7 0-4 7z",
}


@dataclass(frozen=True, slots=True)
class Sign:
    """A drawing centred on the origin, and the room that it takes in a row."""

    drawing: Markup
    width: float


def has_icon(name: str) -> bool:
    return name in _PATHS


def icon(name: str, colour: str = PAPER, scale: float = 1) -> Markup:
    return moved(0, 0, line(_PATHS[name], colour, 2.4), scale=scale)


def row(signs: Sequence[Sign], y: float, room: float, scale: float = 1) -> Markup:
    """Signs side by side, centred on (0, y), shrunk if they would be wider than `room`."""
    if not signs:
        return Markup()
    width = sum(sign.width for sign in signs)
    placed, left = [], -width / 2
    for sign in signs:
        placed.append(moved(left + sign.width / 2, 0, sign.drawing))
        left += sign.width
    return moved(0, y, joined(placed), scale=min(scale, room / width))
