"""All that lies on the table while a scenario is played."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, TypeVar

from rozjemca_engine.hex.state.ability import Ability, Hooks, Token
from rozjemca_engine.hex.state.board import CELLS
from rozjemca_engine.hex.state.influence import Influence
from rozjemca_engine.hex.state.tiles import Tile
from rozjemca_engine.hex.state.unit import Foundation, Unit

Kept = TypeVar("Kept")
_NO_COVER = Ability()


def fresh(kind: Callable[[], Kept]) -> Callable[[Table], Kept]:
    """A key to `Table.memory`, for something that starts empty."""
    return lambda _: kind()


class Table:
    """Units move, leave and gain markers through its methods, which keep `influence` true."""

    def __init__(self, hooks: Hooks, units: Iterable[Unit]) -> None:
        self.hooks = hooks
        # Kept in hex order, so that the order of a scenario's list changes nothing.
        self.units = {unit.cell: unit for unit in sorted(units, key=attrgetter("cell"))}
        self.foundations: dict[str, Foundation] = {}
        self.piles: dict[str, list[Tile]] = {}
        self.last_tile_drawn = False
        # The position keys that abilities declare, as JSON. Replace a value; never change one.
        self.keys: dict[str, Any] = {}
        # The hex that takes no part in this Battle and stops every shot, and what covers it.
        self.covered = ""
        self.cover = _NO_COVER
        # Killed, but on the board until all that happens at that instant is done.
        self.dying: list[Unit] = []
        # How many times a unit has been put down, removed, marked or handed over.
        self.changes = 0
        # Whether any unit has moved, turned or left.
        self.was_disturbed = False
        self._influence: Influence | None = None
        self._memory: dict[object, Any] = {}

    @property
    def influence(self) -> Influence:
        if self._influence is None:
            self._influence = Influence(self)
        return self._influence

    @property
    def active(self) -> dict[str, Unit]:
        """The units that take part: all but a covered one."""
        if not self.covered:
            return self.units
        return {cell: unit for cell, unit in self.units.items() if cell != self.covered}

    @property
    def is_full(self) -> bool:
        return len(self.units) >= len(CELLS) and all(cell in self.units for cell in CELLS)

    def bearers(self, ability: Ability) -> list[Unit]:
        """The units that take part and have it, printed or as a marker, working or not."""
        units = self.active.values()
        return [unit for unit in units if ability in unit.tile.abilities or ability in unit.markers]

    def hq_of(self, side: str) -> Unit | None:
        return next((u for u in self.units.values() if u.is_hq and u.side == side), None)

    def memory(self, make: Callable[[Table], Kept]) -> Kept:
        """What an ability remembers in this run. `make` is called once."""
        if make not in self._memory:
            self._memory[make] = make(self)
        kept: Kept = self._memory[make]
        return kept

    def token_on(self, cell: str) -> Token | None:
        return next(filter(None, (each.lies_on(self, cell) for each in self.hooks.lies_on)), None)

    def is_empty(self, cell: str) -> bool:
        return not (cell in self.units or cell in self.foundations or self.token_on(cell))

    def holds(self, unit: Unit) -> bool:
        return self.units.get(unit.cell) is unit

    def harms_friends(self, unit: Unit, direction: int) -> bool:
        hooks = self.hooks.harms_friends
        return bool(hooks) and any(each.harms_friends(unit, direction) for each in hooks)

    def toughness_left(self, unit: Unit) -> int:
        """The number of further wounds that destroys it."""
        left = unit.tile.hit_points - unit.wounds
        for ability in self.hooks.toughens:
            left += ability.toughens(self, unit)
        return left

    def shields(self, unit: Unit) -> int:
        """The number of wounds that markers would take for it."""
        return sum(ability.shields(unit) for ability in self.hooks.shields)

    def put(self, *moves: tuple[Unit, str, int]) -> None:
        """Stand each unit on a hex, with a facing, all at one instant."""
        for unit, cell, facing in moves:
            if self.holds(unit):
                self.was_disturbed |= (cell, facing) != (unit.cell, unit.facing)
                del self.units[unit.cell]
        for unit, cell, facing in moves:
            unit.stand(cell, facing)
            self.units = dict(sorted({**self.units, cell: unit}.items()))
            self._changed([*unit.tile.hooked, *unit.markers])

    def turn(self, unit: Unit, facing: int | None) -> None:
        """With None it keeps its facing."""
        self.put((unit, unit.cell, unit.facing if facing is None else facing))

    def remove(self, unit: Unit) -> None:
        del self.units[unit.cell]
        self.was_disturbed = True
        self.changes += 1
        if self._influence and self._influence.involves(unit):
            self._influence = None

    def set_markers(self, unit: Unit, markers: list[Ability]) -> None:
        unit.mark(markers)
        self._changed([*unit.tile.hooked, *markers])

    def mark(self, unit: Unit, marker: Ability) -> None:
        self.set_markers(unit, [*unit.markers, marker])

    def unmark(self, unit: Unit, *markers: Ability) -> None:
        """Take off all that it has of these."""
        self.set_markers(unit, [each for each in unit.markers if each not in markers])

    def hand_over(self, unit: Unit, controller: str | None) -> None:
        if controller != unit.controller:
            unit.controller, unit.side = controller, controller or unit.tile.army
            self._changed()

    def lay(self, cell: str, foundation: Foundation) -> None:
        self.foundations[cell] = foundation
        self._changed([foundation.kind])

    def lift(self, cell: str) -> Foundation:
        self._changed()
        return self.foundations.pop(cell)

    def set_cover(self, cell: str, cover: Ability) -> None:
        if cell != self.covered:
            self.covered, self.cover = cell, cover
            self._changed()

    def _changed(self, entering: Iterable[Ability] = ()) -> None:
        self.hooks = self.hooks.admitting(entering)
        self.changes += 1
        self._influence = None
