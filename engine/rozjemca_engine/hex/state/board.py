"""The 19 hexes, the twelve water fields around them, and the six directions.

ADJACENT is where a unit can step: land alone. AROUND, TOUCHING and RAYS are what it can reach.
"""

DIRECTIONS = ("N", "NE", "SE", "S", "SW", "NW")
_STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))

AXIAL: dict[str, tuple[int, int]] = {
    f"{column}{row + 1}": (q, max(-2, -2 - q) + row)
    for q, column in enumerate("abcde", start=-2)
    for row in range(5 - abs(q))
}
CELLS = tuple(AXIAL)
# Clockwise: the next ring less its corners, two fields along each side.
AXIAL |= {
    f"w{2 * side + n}": (3 * q + n * _STEPS[side - 4][0], 3 * r + n * _STEPS[side - 4][1])
    for side, (q, r) in enumerate(_STEPS)
    for n in (1, 2)
}
WATER = tuple(AXIAL)[len(CELLS) :]
_AT = {axial: cell for cell, axial in AXIAL.items()}

# A field, and the direction of travel in which it is entered.
Entry = tuple[str, int]


def _next(cell: str, way: int) -> Entry | None:
    q, r = AXIAL[cell][0] + _STEPS[way][0], AXIAL[cell][1] + _STEPS[way][1]
    if (q, r) in _AT:
        return _AT[q, r], way
    # The two water fields beside a corner of the ring touch across it.
    for turned in ((way + 1) % 6, (way - 1) % 6):
        beyond = _AT.get((q + _STEPS[turned][0], r + _STEPS[turned][1]))
        if cell in WATER and (q / 3, r / 3) in _STEPS and beyond in WATER:
            return beyond, turned
    return None


def _ray(start: str, way: int) -> tuple[Entry, ...]:
    entries = [(start, way)]
    while (entry := _next(*entries[-1])) and entry[0] != start:
        entries.append(entry)
    return tuple(entries[1:])


# By direction, nearest field first. Along the water a ray turns each corner, for one lap.
RAYS = {cell: tuple(_ray(cell, way) for way in range(6)) for cell in AXIAL}
# By direction; "" is off the board.
AROUND = {cell: tuple(ray[0][0] if ray else "" for ray in rays) for cell, rays in RAYS.items()}
TOUCHING = {cell: tuple(sorted(filter(None, around))) for cell, around in AROUND.items()}
ADJACENT = {cell: tuple(at for at in near if at in CELLS) for cell, near in TOUCHING.items()}


def row_through(first: str, second: str) -> list[str]:
    """The straight row that holds two different fields, water included, from end to end."""
    cubes = {cell: (q, r, q + r) for cell, (q, r) in AXIAL.items()}
    shared = [axis for axis in range(3) if cubes[first][axis] == cubes[second][axis]]
    if len(shared) != 1:
        return []
    row = (cell for cell, cube in cubes.items() if cube[shared[0]] == cubes[first][shared[0]])
    return sorted(row, key=AXIAL.__getitem__)


def beyond_corner(cell: str, direction: int) -> str:
    """The field just past the corner between that edge and the next clockwise; "" for none."""
    q, r = map(sum, zip(AXIAL[cell], _STEPS[direction], _STEPS[direction - 5], strict=True))
    return _AT.get((q, r), "")


def opposite(direction: int) -> int:
    return (direction + 3) % 6
