"""The 19 hexes and the six directions between them."""

DIRECTIONS = ("N", "NE", "SE", "S", "SW", "NW")
_AXIAL_STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))

AXIAL: dict[str, tuple[int, int]] = {
    f"{column}{row + 1}": (q, max(-2, -2 - q) + row)
    for q, column in enumerate("abcde", start=-2)
    for row in range(5 - abs(q))
}
CELLS = tuple(AXIAL)
WATER = tuple(f"w{number}" for number in range(1, 13))

_BY_AXIAL = {axial: cell for cell, axial in AXIAL.items()}

# By direction; None is off the board.
NEIGHBOURS: dict[str, tuple[str | None, ...]] = {
    cell: tuple(_BY_AXIAL.get((q + dq, r + dr)) for dq, dr in _AXIAL_STEPS)
    for cell, (q, r) in AXIAL.items()
}
ADJACENT: dict[str, tuple[str, ...]] = {
    cell: tuple(sorted(filter(None, around))) for cell, around in NEIGHBOURS.items()
}


def _line(cell: str, direction: int) -> tuple[str, ...]:
    following = NEIGHBOURS[cell][direction]
    return (following, *_line(following, direction)) if following else ()


# By direction, nearest hex first.
LINES = {cell: tuple(_line(cell, direction) for direction in range(6)) for cell in CELLS}


def opposite(direction: int) -> int:
    return (direction + 3) % 6
