"""A bounded search for hexes and facings that meet the demands, with the least else going on."""

from collections.abc import Iterator
from functools import cache

from rozjemca_engine.hex import AXIAL, CELLS, RAYS, Tile, opposite
from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.casting import Cast
from rozjemca_service.assistant.hex.stances import Demands
from rozjemca_service.assistant.hex.story import Piece

Layout = dict[Piece, tuple[str, int]]

CENTRE = "c3"
MOST_STEPS = 150
"""How many tiles the search may put down."""
# Once it has a layout, it looks only this much longer for a quieter one.
_MOST_STEPS_TO_BETTER = 25


@cache
def distance(a: str, b: str) -> int:
    q, r = (x - y for x, y in zip(AXIAL[a], AXIAL[b], strict=True))
    return max(abs(q), abs(r), abs(q + r))


@cache
def line(a: str, b: str) -> tuple[int, tuple[str, ...]] | None:
    """The direction from `a` to `b` and the hexes between them, if they are in a straight line."""
    for way, ray in enumerate(RAYS[a]):
        cells = [cell for cell, _ in ray if cell in CELLS]
        if b in cells:
            return way, tuple(cells[: cells.index(b)])
    return None


BY_CENTRALITY = sorted(CELLS, key=lambda cell: distance(CENTRE, cell))


@cache
def _affects(tile: Tile, edge: int, *, is_adjacent: bool, is_foe: bool) -> bool:
    if is_foe:
        is_held = is_adjacent and faces.grips(tile, edge)
        return is_held or bool(faces.blows(tile, edge, is_adjacent=is_adjacent))
    return is_adjacent and bool(tile.links[edge]) and not faces.is_hostile(tile)


class Search:
    def __init__(self, pieces: list[Piece], cast: Cast, demands: Demands) -> None:
        self._cast, self._demands = cast, demands
        self._order = self._by_ties(pieces)
        self.steps, self._steps_left = 0, MOST_STEPS
        self._best: Layout | None = None
        self._least = len(pieces) ** 2 + 1

    def run(self) -> Layout | None:
        self._extend({}, 0)
        return self._best

    @property
    def gave_up(self) -> bool:
        """It found nothing, and has not shown that there is nothing."""
        return self._best is None and self._steps_left <= 0

    def _by_ties(self, pieces: list[Piece]) -> list[Piece]:
        """Each next piece is the one most tied to those before it, so dead ends show early."""
        demands = self._demands
        ties = [*demands.distances, *map(frozenset, (*demands.edges, *demands.screens))]
        order, rest = pieces[:1], pieces[1:]
        while rest:
            order.append(max(rest, key=lambda p: sum(p in t and t <= {p, *order} for t in ties)))
            rest.remove(order[-1])
        return order

    def _extend(self, layout: Layout, noise: int) -> None:
        if len(layout) == len(self._order):
            self._best, self._least = layout, noise
            self._steps_left = min(self._steps_left, _MOST_STEPS_TO_BETTER) if noise else 0
            return
        piece = self._order[len(layout)]
        for added, cell, facing in sorted(self._spots(piece, layout), key=lambda spot: spot[0]):
            if noise + added >= self._least or self._steps_left <= 0:
                return
            self.steps, self._steps_left = self.steps + 1, self._steps_left - 1
            self._extend(layout | {piece: (cell, facing)}, noise + added)

    def _spots(self, piece: Piece, layout: Layout) -> Iterator[tuple[int, str, int]]:
        """Each with the number of effects that nobody told of."""
        cells = [cell for cell in BY_CENTRALITY if cell in self._demands.cells.get(piece, CELLS)]
        if not layout:
            yield from ((0, cell, 0) for cell in cells)
            return
        for cell in cells:
            if not self._has_room(piece, cell, layout):
                continue
            noises = dict.fromkeys(range(6), 0)
            for other, (at, facing) in layout.items():
                if straight := line(cell, at):
                    way, is_adjacent = straight[0], not straight[1]
                    theirs = self._noise(other, piece, (opposite(way) - facing) % 6, is_adjacent)
                    noises = {
                        turn: noise + theirs + own
                        for turn, noise in noises.items()
                        if theirs is not None
                        and (own := self._noise(piece, other, (way - turn) % 6, is_adjacent))
                        is not None
                    }
            # Facings that only differ towards pieces yet to come are all worth a try.
            yield from ((noise, cell, turn) for turn, noise in noises.items())

    def _noise(self, a: Piece, b: Piece, edge: int, is_adjacent: bool) -> int | None:
        """None if this edge of `a` may not point at `b`."""
        if edge not in self._demands.edges.get((a, b), faces.EDGES):
            return None
        if (a, b) in self._demands.told:
            return 0
        tile, is_foe = self._cast[a], self._cast[a].army != self._cast[b].army
        is_wild = bool(a.markers) and _affects(tile, edge, is_adjacent=is_adjacent, is_foe=True)
        return is_wild or _affects(tile, edge, is_adjacent=is_adjacent, is_foe=is_foe)

    def _has_room(self, piece: Piece, cell: str, layout: Layout) -> bool:
        demands = self._demands
        for other, (at, _) in layout.items():
            allowed = demands.distances.get(frozenset((piece, other)))
            if at == cell or (allowed is not None and distance(cell, at) not in allowed):
                return False
        cells = {each: at for each, (at, _) in layout.items()} | {piece: cell}
        for a, b in demands.edges:
            if a in cells and b in cells:
                if not (straight := line(cells[a], cells[b])):
                    return False
                screens = [s for x, s, y in demands.screens if {x, y} == {a, b}]
                if any((cells[p] in straight[1]) != (p in screens) for p in cells):
                    return False
        return all(
            cells[screen] in (line(cells[a], cells[b]) or (0, ()))[1]
            for a, screen, b in demands.screens
            if {a, screen, b} <= cells.keys()
        )
