"""Działko Gaussa: a beam through every enemy on its line."""

from rozjemca_engine.hex.base.marks import ARMOUR, RANGED, in_line
from rozjemca_engine.hex.state import Game, Shape, Table, Targets, Unit, Weapon, cite
from rozjemca_engine.hex.state.blows import Attack
from rozjemca_engine.hex.state.board import opposite
from rozjemca_engine.hex.state.events import Event

GAUSS_ARMOUR = cite("hex.podstawy.gauss.pancerz", "base")


class Gauss(Weapon):
    id = edge = "gauss"
    arrow = "gauss"
    rule = cite("hex.podstawy.gauss", "base")
    shape = Shape("M0-8 8-1V3L0-3-8 3V-1zM0 0 8 6V10L0 4-8 10V6z", "#7fe9ff")
    has_many_victims = True

    def targets(self, table: Table, unit: Unit, direction: int, strength: int) -> Targets:
        return [(*struck, strength) for struck in in_line(table, unit, unit.cell, direction)]

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        if attack.parts[-1].weapon is not self:
            return
        table, attacker = game.table, attack.attacker
        if table.influence.given(attacker, RANGED):
            event.add("attack.gauss_no_bonus", self.rule)
        passed = (table.units[cell] for cell in attack.passed if cell in table.units)
        back = opposite(attack.direction)
        if any(unit.side != attacker.side and ARMOUR in unit.face.edges[back] for unit in passed):
            event.add("attack.gauss_past_armour", GAUSS_ARMOUR)


GAUSS = Gauss()
