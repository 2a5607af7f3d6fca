"""Where things lie in a drawing. A hex has a radius of 50 units, and y grows downwards."""

import math

from rozjemca_engine.hex import AXIAL, CELLS

RADIUS = 50
APOTHEM = RADIUS * math.sqrt(3) / 2
# Half the width and half the height of the board, without its water and with it.
DRY_BOARD = 4 * RADIUS + 3, round(5 * APOTHEM + 3)
WET_BOARD = round(5.5 * RADIUS + 1), round(6 * APOTHEM + 1)

# Of the water fields too; CENTRES has the 19 hexes alone.
PLACES = {
    cell: (1.5 * RADIUS * q, round(APOTHEM * (2 * r + q), 1)) for cell, (q, r) in AXIAL.items()
}
CENTRES = {cell: PLACES[cell] for cell in CELLS}


def hexagon(radius: float) -> str:
    """The path of a flat-topped hex around the origin."""
    x, y = radius / 2, round(radius * math.sqrt(3) / 2, 1)
    return f"M{radius:g} 0 {x:g} {y:g}H{-x:g}L{-radius:g} 0 {-x:g} {-y:g}H{x:g}z"
