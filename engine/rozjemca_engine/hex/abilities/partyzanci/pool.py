"""The eight trap markers: which lie where, which are used, and what a face-down one can be."""

from collections import Counter
from functools import lru_cache

from rozjemca_engine.hex.state import Table

# Every trap on the board is this army's.
PARTISANS = "partyzanci"
TRAP_MARKERS = (
    "mina",
    "swider",
    "zaslona-dymna",
    "medpack",
    "medpack",
    "siec",
    "wscieklizna",
    "paraliz",
)
UNKNOWN = "unknown"

# Markers are numbered by their place in TRAP_MARKERS.
Markers = frozenset[int]
_ALL = frozenset(range(len(TRAP_MARKERS)))


class TrapPool:
    """An `unknown` trap is any marker that has not been seen elsewhere since it was laid."""

    def __init__(self, table: Table) -> None:
        self.used: list[str] = list(table.keys.get("used_traps", ()))
        self.laid: dict[str, str] = {}
        self._unseen: Markers = _ALL
        self._known: dict[str, int] = {}
        self._suspects: dict[str, Markers] = {}
        for kind in self.used:
            self._take(self._marker_of(kind))
        for trap in table.keys.get("traps", ()):
            self.lay(trap["at"], trap["kind"])

    def has(self, kind: str) -> bool:
        if kind == UNKNOWN:
            return len(self._unseen) > len(self._suspects)
        return any(self._ways_without(marker) for marker in self._unseen_of(kind))

    def lay(self, cell: str, kind: str) -> None:
        self.laid[cell] = kind
        if kind == UNKNOWN:
            self._suspects[cell] = self._unseen
        else:
            self._known[cell] = self._take(self._marker_of(kind))

    def take_back(self, cell: str) -> None:
        if self.laid.pop(cell) == UNKNOWN:
            del self._suspects[cell]
        else:
            self._unseen |= {self._known.pop(cell)}

    def odds(self, cell: str) -> dict[str, float]:
        """What the trap on `cell` can be."""
        if cell in self._known:
            return {self.laid[cell]: 1.0}
        ways: Counter[str] = Counter()
        for marker in sorted(self._suspects[cell]):
            ways[TRAP_MARKERS[marker]] += self._ways_without(marker, besides=cell)
        return {kind: count / ways.total() for kind, count in ways.items() if count}

    def fire(self, cell: str, kind: str) -> None:
        del self.laid[cell]
        self.used.append(kind)
        if self._known.pop(cell, None) is None:
            suspects = self._suspects.pop(cell)
            self._take(max(sorted(self._unseen_of(kind) & suspects), key=self._ways_without))

    def _unseen_of(self, kind: str) -> Markers:
        return frozenset(marker for marker in self._unseen if TRAP_MARKERS[marker] == kind)

    def _marker_of(self, kind: str) -> int:
        """Of two like markers, the one that rules out the least."""
        return max(sorted(self._unseen_of(kind)), key=self._ways_without)

    def _take(self, marker: int) -> int:
        self._unseen -= {marker}
        self._suspects = {cell: suspects - {marker} for cell, suspects in self._suspects.items()}
        return marker

    def _ways_without(self, marker: int, besides: str | None = None) -> int:
        others = (suspects for cell, suspects in self._suspects.items() if cell != besides)
        return _ways(tuple(suspects - {marker} for suspects in others))


@lru_cache(maxsize=8192)
def _ways(traps: tuple[Markers, ...]) -> int:
    """In how many ways each of these traps can be a different one of its suspects."""
    if not traps:
        return 1
    first, *rest = traps
    return sum(_ways(tuple(suspects - {marker} for suspects in rest)) for marker in first)
