"""Wyburzanie: a wound to every unit on two adjacent hexes and on the one beyond both."""

from rozjemca_engine.hex.state import Shape, Table, Targets, Unit, Weapon, cite
from rozjemca_engine.hex.state.board import AROUND, beyond_corner


class Demolition(Weapon):
    id = trait = edge = "demolition"
    rule = cite("hex.uranopolis.wyburzacz", "base")
    arrow = "blast"
    shape = Shape("M0-9 2.5-3 9-5 5 1 9 7 2 5 0 9-2 5-9 7-5 1-9-5-2.5-3z", "#ff9a4d", 18)
    is_shot = False
    has_many_victims = True

    def targets(self, table: Table, unit: Unit, direction: int, strength: int) -> Targets:
        if near := table.active.get(AROUND[unit.cell][direction]):
            yield near, direction, strength
        far = table.active.get(beyond_corner(unit.cell, direction))
        if far and self in unit.face.edges[(direction + 1) % 6]:
            yield far, None, strength
