"""Miotacz: a throw from a corner, onto the hex just beyond the two that meet there."""

from rozjemca_engine.hex.abilities.stalowa_policja.reflection import Reflection
from rozjemca_engine.hex.base.asking import bar
from rozjemca_engine.hex.base.marks import ARMOUR, MELEE, RANGED
from rozjemca_engine.hex.state import Game, Marks, Shape, Table, Targets, Unit, Weapon, cite
from rozjemca_engine.hex.state.blows import Attack
from rozjemca_engine.hex.state.board import AROUND, beyond_corner
from rozjemca_engine.hex.state.events import Event

THROW_VICTIM = cite("hex.troglodyci.miotacz.cel", "interpretation")
THROW_BONUSES = cite("hex.troglodyci.miotacz.premie", "base")
THROW_SANDSTORM = cite("hex.troglodyci.miotacz.burza", "base")


class Throw(Weapon):
    """An edge stands for the corner between it and the next one clockwise."""

    id = edge = link = "throw"
    trait = "thrower"
    rule = cite("hex.troglodyci.miotacz", "base")
    amount = "bonus"
    icon = "M-9 7Q-4-12 7 2M8-4V3H1"
    # A band, since only a band is drawn where its path says: in the corner.
    shape = Shape(
        "M23-40 23.5-25 19.5-27.5 16-21.5 10.5-24.7 14-30.7 10-33z", "#ffb066", is_band=True
    )
    is_shot = False

    def targets(self, table: Table, unit: Unit, direction: int, strength: int) -> Targets:
        victim = table.active.get(beyond_corner(unit.cell, direction))
        if victim and (victim.side != unit.side or table.harms_friends(unit, direction)):
            return [(victim, None, strength)]
        return ()

    def struck_edges(self, attack: Attack) -> list[Marks]:
        """The victim's two edges at the corner that is hit; none if it is no throw."""
        if attack.parts[-1].weapon is not self:
            return []
        return [attack.victim.face.edges[attack.direction - turn] for turn in (3, 2)]

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        if not (edges := self.struck_edges(attack)):
            return
        table, attacker = game.table, attack.attacker
        between = [AROUND[attack.origin][attack.direction - turn] for turn in (0, 5)]
        if table.covered and table.covered in between:
            event.add("attack.throw_past_cover", THROW_SANDSTORM)
        if passed := [table.active[cell] for cell in between if cell in table.active]:
            event.add("attack.throw_past_units", THROW_VICTIM, units=passed)
        if attack.victim.is_hq:
            event.add("attack.throw_at_hq", THROW_VICTIM)
        if table.influence.given(attacker, MELEE) or table.influence.given(attacker, RANGED):
            event.add("attack.throw_no_bonus", THROW_BONUSES)
        if any(ARMOUR in edge for edge in edges):
            game.leave_out("gap.throw_at_armour", unit=attack.victim)
        reflects = any(isinstance(mark, Reflection) for edge in edges for mark in edge)
        if reflects and not bar(game, attack.victim, "use"):
            game.leave_out("gap.throw_at_reflection", unit=attack.victim)


THROW = Throw()
