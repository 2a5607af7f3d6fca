"""Whom a unit's attacks reach, and how hard."""

from dataclasses import dataclass, replace
from typing import Literal

from rozjemca_engine.hex.battle.sums import Term
from rozjemca_engine.hex.board import LINES, opposite
from rozjemca_engine.hex.table import Table
from rozjemca_engine.hex.terms import RABIES
from rozjemca_engine.hex.tiles import Edge
from rozjemca_engine.hex.unit import Unit

Mode = Literal["melee", "ranged", "gauss"]


@dataclass(frozen=True, slots=True)
class Swap:
    """The Kwatermistrz's change of one edge's part into the other type."""

    direction: int
    into: Literal["melee", "ranged"]

    def applied_to(self, edge: Edge) -> Edge:
        both = edge.melee + edge.ranged
        if self.into == "melee":
            return replace(edge, melee=both, ranged=0)
        return replace(edge, melee=0, ranged=both)


@dataclass(slots=True)
class Part:
    mode: Mode
    printed: int
    bonuses: list[Term]
    strength: int


@dataclass(slots=True)
class Attack:
    """All that one edge does to one unit: a blow and a shot together are one attack."""

    attacker: Unit
    direction: int
    victim: Unit
    parts: list[Part]

    @property
    def meets_armour(self) -> bool:
        return self.victim.face.edges[opposite(self.direction)].armor

    @property
    def stopped(self) -> int:
        """What armour takes off."""
        shot = self.meets_armour and any(p.mode != "melee" and p.strength for p in self.parts)
        return int(shot)

    @property
    def is_hq_on_hq(self) -> bool:
        return self.attacker.tile.kind == self.victim.tile.kind == "hq"

    @property
    def wounds(self) -> int:
        return 0 if self.is_hq_on_hq else sum(p.strength for p in self.parts) - self.stopped


def attacks_of(table: Table, unit: Unit, swap: Swap | None = None) -> list[Attack]:
    attacks = []
    for direction in unit.face.attacks:
        edge = unit.face.edges[direction]
        if swap and swap.direction == direction:
            edge = swap.applied_to(edge)
        line = LINES[unit.cell][direction]
        is_first = True
        for cell in line if edge.ranged or edge.gauss else line[:1]:
            if cell == table.sandstorm:
                break
            victim = table.units.get(cell)
            if victim is None or (victim.side == unit.side and RABIES not in unit.markers):
                continue
            if parts := _parts(table, unit, edge, cell == line[0], is_first):
                attacks.append(Attack(unit, direction, victim, parts))
            is_first = False
    return attacks


def _parts(table: Table, unit: Unit, edge: Edge, is_adjacent: bool, is_first: bool) -> list[Part]:
    grants = table.influence.bonuses.get(unit, ())
    parts = []
    if edge.melee and is_adjacent:
        parts.append(_part("melee", edge.melee, [(m, e.melee) for m, e in grants if e.melee]))
    if edge.ranged and is_first:
        parts.append(_part("ranged", edge.ranged, [(m, e.ranged) for m, e in grants if e.ranged]))
    if edge.gauss:
        parts.append(_part("gauss", edge.gauss, []))
    return parts


def _part(mode: Mode, printed: int, bonuses: list[Term]) -> Part:
    strength = max(0, printed + sum(amount for _, amount in bonuses)) if bonuses else printed
    return Part(mode, printed, bonuses, strength)
