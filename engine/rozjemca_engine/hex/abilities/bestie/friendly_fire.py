"""Friendly Fire on a printed edge: its attack and its net take either side."""

from rozjemca_engine.hex.state import Ability, Game, Shape, Unit, cite
from rozjemca_engine.hex.state.blows import Attack
from rozjemca_engine.hex.state.events import Event
from rozjemca_engine.hex.state.influence import Influence

SPIDER_NET = cite("hex.bestie.pajecza-siec", "base")


class FriendlyFire(Ability):
    id = edge = "friendly_fire"
    rule = cite("hex.bestie.friendly-fire", "base")
    shape = Shape("M-25-43.3H25L22.7-39.3H-22.7z", "#ff5d4f", is_band=True)

    def harms_friends(self, unit: Unit, direction: int) -> bool:
        return self in unit.face.edges[direction]

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        is_friend = attack.victim.side == attack.attacker.side
        if is_friend and not attack.event and self.harms_friends(attack.attacker, attack.direction):
            event.add("attack.friendly_fire", self.rule)

    def explains(self, game: Game, before: Influence | None) -> None:
        for unit, netters in game.table.influence.holds.holders.items():
            was = before.holds.holders.get(unit, ()) if before else ()
            for netter in netters:
                is_new = netter.side == unit.side and netter not in was
                if is_new and unit.cell in netter.pointed_at(self):
                    game.tell("net.printed_spider", SPIDER_NET, netter=netter, unit=unit)
