"""The Moździerz: its shot lands on the second hex of its line."""

from rozjemca_engine.hex.base.marks import RANGED
from rozjemca_engine.hex.state import Ability, Arms, Game, Table, Targets, Unit, Weapon, cite
from rozjemca_engine.hex.state.blows import Attack
from rozjemca_engine.hex.state.board import RAYS
from rozjemca_engine.hex.state.events import Event

MORTAR = cite("hex.sharrash.mozdzierz", "base")
MORTAR_SHOT = cite("hex.sharrash.mozdzierz.strzal", "interpretation")


class Shell(Weapon):
    id = "shell"
    rule = MORTAR
    counts_as = RANGED

    def targets(self, table: Table, unit: Unit, direction: int, strength: int) -> Targets:
        flight = RAYS[unit.cell][direction][:2]
        if len(flight) < 2 or any(cell == table.covered for cell, _ in flight):
            return ()
        cell, way = flight[1]
        victim = table.units.get(cell)
        if victim and (victim.side != unit.side or table.harms_friends(unit, direction)):
            return [(victim, way, strength)]
        return ()

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        shells = [part for part in attack.parts if part.weapon is self]
        if shells and (shells[0].bonuses or attack.victim.side == attack.attacker.side):
            event.add("attack.shell_is_shot", MORTAR_SHOT)


SHELL = Shell()


class Mortar(Ability):
    id = trait = "mortar"
    rule = MORTAR
    icon = "M-9 8C-7-12 5-12 7 5M3 2l4 4 3-5M-2 8h2"
    brings = (SHELL,)

    def rearms(self, game: Game, unit: Unit, arms: Arms) -> Arms:
        if self not in unit.tile.traits:
            return arms
        return [(way, SHELL if weapon is RANGED else weapon, n) for way, weapon, n in arms]
