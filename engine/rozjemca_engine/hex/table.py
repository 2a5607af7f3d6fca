"""All that lies on the table while a scenario is played."""

from dataclasses import dataclass

from rozjemca_engine.hex.board import CELLS, DIRECTIONS
from rozjemca_engine.hex.influence import Influence, derive
from rozjemca_engine.hex.pool import TrapPool
from rozjemca_engine.hex.ruling import Position, UnitState
from rozjemca_engine.hex.scenario import Scenario
from rozjemca_engine.hex.unit import Unit


@dataclass(frozen=True, slots=True)
class Foundation:
    army: str
    kind: str


class Table:
    """Units move, leave and gain markers through its methods, which keep `influence` true."""

    def __init__(self, scenario: Scenario) -> None:
        # Kept in hex order, so that the order of a scenario's list changes nothing.
        self.units: dict[str, Unit] = {}
        for entry in sorted(scenario.units, key=lambda entry: entry.at):
            unit = Unit(entry.tile, entry.at, DIRECTIONS.index(entry.facing), entry.controller)
            unit.wounds = entry.wounds
            unit.markers += entry.markers
            self.units[entry.at] = unit
        self.traps = TrapPool(scenario.used_traps, {t.at: t.kind for t in scenario.traps})
        self.foundations = {f.at: Foundation(f.army, f.kind) for f in scenario.foundations}
        self.piles = {army: list(pile) for army, pile in scenario.draw_piles.items()}
        self.last_tile_drawn = scenario.last_tile_drawn
        self.sandstorm: str | None = None
        # Killed, but on the board until all that happens at that instant is done.
        self.dying: list[Unit] = []
        # Whether any unit has moved, turned or left.
        self.was_disturbed = False
        self._influence: Influence | None = None

    @property
    def influence(self) -> Influence:
        if self._influence is None:
            self._influence = derive(self.active)
        return self._influence

    @property
    def active(self) -> dict[str, Unit]:
        """The units that take part: all but one under a Sandstorm."""
        if self.sandstorm is None:
            return self.units
        return {cell: unit for cell, unit in self.units.items() if cell != self.sandstorm}

    @property
    def is_full(self) -> bool:
        return len(self.units) == len(CELLS)

    def is_empty(self, cell: str) -> bool:
        return not (cell in self.units or cell in self.foundations or cell in self.traps.laid)

    def holds(self, unit: Unit) -> bool:
        return self.units.get(unit.cell) is unit

    def put(self, unit: Unit, cell: str, facing: int) -> None:
        if self.holds(unit):
            self.was_disturbed |= (cell, facing) != (unit.cell, unit.facing)
            del self.units[unit.cell]
        unit.stand(cell, facing)
        self.units = dict(sorted({**self.units, cell: unit}.items()))
        self._influence = None

    def remove(self, unit: Unit) -> None:
        del self.units[unit.cell]
        self.was_disturbed = True
        if self._influence and self._influence.involves(unit):
            self._influence = None

    def set_markers(self, unit: Unit, markers: list[str]) -> None:
        unit.markers = markers
        self._influence = None

    def cover(self, cell: str | None) -> None:
        if cell != self.sandstorm:
            self.sandstorm = cell
            self._influence = None

    def position(self) -> Position:
        units = [
            UnitState(u.entry, u.cell, DIRECTIONS[u.facing], u.wounds, [*u.markers], u.controller)
            for u in self.units.values()
        ]
        foundations = sorted(self.foundations.items())
        return Position(
            units=units,
            traps=[{"at": at, "kind": kind} for at, kind in sorted(self.traps.laid.items())],
            used_traps=self.traps.used,
            foundations=[{"at": at, "army": f.army, "kind": f.kind} for at, f in foundations],
            draw_piles=self.piles,
            last_tile_drawn=self.last_tile_drawn,
        )
