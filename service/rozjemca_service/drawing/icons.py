"""Small line drawings, each within 10 units of the origin, and a row to set them in."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from rozjemca_service.drawing.svg import PAPER, joined, line, moved


@dataclass(frozen=True, slots=True)
class Sign:
    """A drawing centred on the origin, and the room that it takes in a row."""

    drawing: Markup
    width: float


def icon(path: str, colour: str = PAPER, scale: float = 1) -> Markup:
    return moved(0, 0, line(path, colour, 2.4), scale=scale)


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
