"""Who is switched off, whom each module serves and what it gives: derived, and never stored."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple
from weakref import proxy

from rozjemca_engine.hex.state.ability import Ability
from rozjemca_engine.hex.state.board import AROUND
from rozjemca_engine.hex.state.holds import Aim, Claims, settle
from rozjemca_engine.hex.state.tiles import Link, Marks
from rozjemca_engine.hex.state.unit import Unit

if TYPE_CHECKING:
    from rozjemca_engine.hex.state.table import Table

# A module, and how much it gives.
Term = tuple[Unit, int]


class Capture(NamedTuple):
    by: Unit
    # Whom the module serves now; "" for nobody.
    side: str
    rule: str


class Influence:
    __slots__ = ("captured", "grants", "holds", "sides", "table", "units", "void")

    def __init__(self, table: Table, sides: Mapping[Unit, str] = {}) -> None:
        """With `sides`, it is what would hold if those units were on them."""
        # The table keeps its influence, and a cycle would leave every run to the garbage collector.
        self.table: Table = proxy(table)
        self.units = table.active
        self.sides = sides
        # Pairs whose first unit can neither hold nor capture the second.
        self.void: set[Aim] = set()
        claims = Claims()
        for ability in table.hooks.disables:
            ability.disables(self, claims)
        self.settle(claims)
        for ability in table.hooks.restores:
            ability.restores(self, claims)
        self.grants: dict[Unit, list[tuple[Unit, Marks]]] = {}
        for module in self.units.values():
            is_working = module.tile.effects and module not in self.holds.holders
            if is_working and (reached := reached_by(module, self.units)):
                self._grant(module, reached)
        for ability in table.hooks.grants:
            ability.grants(self)

    def settle(self, claims: Claims) -> None:
        """Work out `holds` and `captured`. A `disables` hook may call it to try its claims."""
        if self.void:
            claims = Claims([aim for aim in claims.aims if aim not in self.void], claims.marked)
        self.holds = settle(claims)
        self.captured: dict[Unit, Capture] = {}
        for ability in self.table.hooks.captures:
            ability.captures(self)

    def _grant(self, module: Unit, reached: list[tuple[Unit, Link]]) -> None:
        if side := self.side_served_by(module):
            for unit, link in reached:
                is_friend = self.sides.get(unit, unit.side) == side
                if marks := link.friendly if is_friend else link.hostile:
                    self.grants.setdefault(unit, []).append((module, marks))

    def side_of(self, unit: Unit) -> str:
        return self.sides.get(unit, unit.side)

    def side_served_by(self, module: Unit) -> str:
        if module in self.captured:
            return self.captured[module].side
        return self.sides.get(module, module.side)

    def is_disabled(self, unit: Unit) -> bool:
        return unit in self.holds.holders

    def given(self, unit: Unit, ability: Ability) -> list[Term]:
        terms = []
        for module, marks in self.grants.get(unit, ()):
            if ability in marks:
                terms.append((module, marks[ability]))
        return terms

    def captives(self, rule: str) -> dict[Unit, Unit]:
        """Each module captured under `rule`, and its captor."""
        return {unit: each.by for unit, each in self.captured.items() if each.rule == rule}

    def givers(self, unit: Unit, ability: Ability) -> list[Unit]:
        return [module for module, _ in self.given(unit, ability)]

    def has(self, unit: Unit, ability: Ability) -> bool:
        """As a printed trait, or lent."""
        return ability in unit.tile.traits or bool(self.given(unit, ability))

    def involves(self, unit: Unit) -> bool:
        """Whether it might differ for the other units without `unit`."""
        hooks, tile = self.table.hooks, unit.tile
        if tile.is_module or hooks.grants or not tile.abilities.isdisjoint(hooks.disables):
            return True
        aims = self.holds.claims.aims
        return unit in self.holds.holders or (bool(aims) and any(unit in aim for aim in aims))


def reached_by(module: Unit, units: Mapping[str, Unit]) -> list[tuple[Unit, Link]]:
    """The units of any side at a module's links, whether or not it works."""
    if everywhere := module.tile.everywhere:
        return [(unit, everywhere) for unit in units.values()]
    around, reached = AROUND[module.cell], []
    for way, link in module.face.links:
        if around[way] in units:
            reached.append((units[around[way]], link))
    return reached
