"""What the steps on Nowy Jork's three special shots have in common."""

from rozjemca_engine.hex.base.marks import RANGED
from rozjemca_engine.hex.state import Game, Weapon, cite
from rozjemca_engine.hex.state.blows import Attack, Hit
from rozjemca_engine.hex.state.events import Event

COUNTS_AS_SHOT = cite("hex.nowy-jork.shotgun-i-rakieta", "interpretation")
RABID_SHOT = cite("hex.nowy-jork.wscieklizna", "interpretation")


class FixedShot(Weapon):
    """A shot that no bonus raises."""

    def fired(self, attack: Attack | None) -> bool:
        return attack is not None and any(part.weapon is self for part in attack.parts)

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        if not self.fired(attack) or attack.event:
            return
        if game.table.influence.given(attack.attacker, RANGED):
            event.add("attack.fixed_strength", self.rule)
        if attack.victim.side == attack.attacker.side:
            event.add("attack.first_of_any_side", RABID_SHOT)
        if attack.victim.tile.kind == "object":
            event.add("attack.object_in_full", COUNTS_AS_SHOT)

    def on_rescue(self, game: Game, hit: Hit) -> None:
        if self.fired(hit.attack):
            hit.event.add("medic.as_any_shot", COUNTS_AS_SHOT)
