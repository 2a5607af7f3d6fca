"""Wyburzanie: a wound to every unit on two adjacent hexes and on the one beyond both."""

from collections.abc import Iterator

from rozjemca_engine.hex.state import AROUND, AXIAL, Shape, Table, Unit, Weapon, cite

_AT = {axial: cell for cell, axial in AXIAL.items()}


def _beyond(cell: str, first: int, second: int) -> str:
    """One step in each of the two directions; "" off the board."""
    points = [AXIAL[cell], *(AXIAL[AROUND["c3"][way]] for way in (first, second))]
    return _AT.get((sum(q for q, _ in points), sum(r for _, r in points)), "")


class Demolition(Weapon):
    id = trait = edge = "demolition"
    rule = cite("hex.uranopolis.wyburzacz", "base")
    arrow = "blast"
    shape = Shape("M0-9 2.5-3 9-5 5 1 9 7 2 5 0 9-2 5-9 7-5 1-9-5-2.5-3z", "#ff9a4d", 18)
    is_shot = False
    has_many_victims = True

    def targets(
        self, table: Table, unit: Unit, direction: int, strength: int
    ) -> Iterator[tuple[Unit, int | None, int]]:
        if near := table.active.get(AROUND[unit.cell][direction]):
            yield near, direction, strength
        following = (direction + 1) % 6
        far = table.active.get(_beyond(unit.cell, direction, following))
        if far and self in unit.face.edges[following]:
            yield far, None, strength
