"""The Cień: one blow at any enemy on the board."""

from rozjemca_engine.hex.base.battle.attacks import part_of
from rozjemca_engine.hex.base.marks import MELEE
from rozjemca_engine.hex.state import Ability, Game, Unit, cite
from rozjemca_engine.hex.state.blows import Attack
from rozjemca_engine.hex.state.events import Event, Pick

SHADOW_PICK = cite("hex.missisipi.cien.wybor", "interpretation")


class Shadow(Ability):
    id = trait = "shadow"
    rule = cite("hex.missisipi.cien", "base")
    icon = "M-7 9V-2a7 7 0 0 1 14 0V9L3.5 6 0 9-3.5 6zM-3-2v.2M3-2v.2"
    acts_in_phase = True

    def aims(self, game: Game, unit: Unit, attacks: list[Attack]) -> None:
        if self not in unit.tile.traits:
            return
        table = game.table
        is_wild = table.harms_friends(unit, unit.facing)
        victims = {
            cell: other
            for cell, other in table.active.items()
            if other is not unit and (is_wild or other.side != unit.side)
        }
        if not victims:
            return
        options = [Pick(cell, other.seen, [cell]) for cell, other in victims.items()]
        victim = victims[game.ask(unit, "shadow", "choice.shadow", options)]
        part = part_of(table, unit, MELEE, 1)
        attacks.append(Attack(unit, victim, [part], unit.cell, unit.facing, None))

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        if attack.way is None and self in attack.attacker.tile.traits:
            event.add("attack.from_shadow", self.rule)
            if attack.victim.side == attack.attacker.side:
                event.cite(SHADOW_PICK)
