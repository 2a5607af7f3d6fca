"""The marks that the base rules themselves read."""

from collections.abc import Iterator

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.state import Ability, Shape, Table, Targets, Unit, Weapon
from rozjemca_engine.hex.state.board import AROUND, RAYS

CLOCK = "M-6.7 0a6.7 6.7 0 1 0 13.4 0 6.7 6.7 0 1 0-13.4 0z"


def in_line(table: Table, unit: Unit, origin: str, direction: int) -> Iterator[tuple[Unit, int]]:
    """The units that `unit` can harm along a line, nearest first, and how each is struck."""
    for cell, way in RAYS[origin][direction]:
        if cell == table.covered:
            return
        victim = table.units.get(cell)
        if victim and (victim.side != unit.side or table.harms_friends(unit, direction)):
            yield victim, way


class Melee(Weapon):
    id = edge = link = "melee"
    arrow = "melee"
    rule = rules.MELEE
    amount = "bonus"
    shape = Shape("M0-8 8.5 7 0 3.5-8.5 7z", "#fff", 16)
    is_shot = False

    def targets(self, table: Table, unit: Unit, direction: int, strength: int) -> Targets:
        victim = table.units.get(AROUND[unit.cell][direction])
        if victim is None or victim.cell == table.covered:
            return ()
        if victim.side == unit.side and not table.harms_friends(unit, direction):
            return ()
        return [(victim, RAYS[unit.cell][direction][0][1], strength)]


class Ranged(Weapon):
    id = edge = link = "ranged"
    rule = rules.RANGED
    amount = "bonus"
    shape = Shape("M0-8 7 1H2.5V9H-2.5V1H-7z", "#ffd84a", 14)

    def targets(self, table: Table, unit: Unit, direction: int, strength: int) -> Targets:
        for victim, way in in_line(table, unit, unit.cell, direction):
            return [(victim, way, strength)]
        return ()


class Armour(Ability):
    id = edge = "armor"
    shape = Shape("M-24-42H24L19.5-34H-19.5z", "#a9b6c2", is_band=True)


class LinkMark(Ability):
    id = edge = "link"
    shape = Shape("M-8-8H8v5H3V7H-3V-3H-8z", "#b9f5a4")


class Initiative(Ability):
    id = link = "initiative"
    amount = "bonus"
    shape = Shape(CLOCK, "#fff", lines="M0-4V0H3.5", line_width=1.9)


class ExtraInitiative(Ability):
    id = link = "extra_action"
    amount = "count"
    icon = "M-8-7-1 0-8 7M1-7 8 0 1 7"


class Medic(Ability):
    id = link = "medic"
    icon = "M-3-8h6v5h5v6H3v5h-6V3h-5v-6h5z"


class Headquarters(Ability):
    id = kind = "hq"
    rule = rules.HQ


MELEE, RANGED, ARMOUR, LINK = Melee(), Ranged(), Armour(), LinkMark()
INITIATIVE, EXTRA_INITIATIVE, MEDIC = Initiative(), ExtraInitiative(), Medic()
MARKS = (MELEE, RANGED, ARMOUR, LINK, INITIATIVE, EXTRA_INITIATIVE, MEDIC, Headquarters())
