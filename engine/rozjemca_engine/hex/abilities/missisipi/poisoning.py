"""Zatrucie, an attack that leaves venom and no wound; and what is not known of two Bojlery."""

from rozjemca_engine.hex.abilities.neodzungla.venom import POISONING, VENOM
from rozjemca_engine.hex.base.marks import ARMOUR, MELEE
from rozjemca_engine.hex.state import Ability, Game, Shape, Table, Targets, Unit, Weapon, cite
from rozjemca_engine.hex.state.blows import Attack, Hit
from rozjemca_engine.hex.state.events import Event

POISONING_BONUSES = cite("hex.missisipi.zatrucie.premie", "interpretation")


class Poisoning(Weapon):
    id = edge = "poison"
    rule = cite("hex.missisipi.zatrucie", "base")
    amount = "flag"
    arrow = "melee"
    shape = Shape("M0-9C3-4 6-1 6 3A6 6 0 0 1-6 3C-6-1-3-4 0-9z", VENOM.colour, 14)
    is_shot = False
    side_effect = POISONING
    brings = (VENOM,)

    def targets(self, table: Table, unit: Unit, direction: int, strength: int) -> Targets:
        return MELEE.targets(table, unit, direction, 0)

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        if any(part.weapon is self for part in attack.parts) and (
            ARMOUR in attack.struck_edge or game.table.influence.given(attack.attacker, VENOM)
        ):
            event.add("attack.poison_unchanged", POISONING_BONUSES)


class Boilers(Ability):
    id = "boilers"
    army = "missisipi"
    rule = cite("hex.missisipi.bojler", "base")

    def on_wounds(self, game: Game, landed: list[Hit]) -> None:
        table = game.table
        for hit in landed:
            if hit.attack and VENOM in hit.riders and hit.victim not in table.dying:
                attacker = hit.attack.attacker
                if boilers := table.influence.givers(attacker, VENOM):
                    hit.event.add("venom.from_boilers", self.rule, modules=boilers)
                if boilers[1:] and VENOM.free_markers(game, attacker.side):
                    game.leave_out("gap.two_boilers")
