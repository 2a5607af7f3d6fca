"""Latanie: no blow reaches a flying unit, unless it is netted."""

from rozjemca_engine.hex.abilities.common.net import is_netted
from rozjemca_engine.hex.base.marks import Melee
from rozjemca_engine.hex.state import Ability, Arrival, Game, Table, Unit, cite
from rozjemca_engine.hex.state.blows import Attack, Hit

FLYING_HQ_AND_SHOT = cite("hex.bestie.latanie.sztab-i-strzal", "interpretation")
FLYING_TILES = cite("hex.bestie.latanie.zetony", "base")
FLYING_TRAPS = cite("hex.bestie.latanie.pulapki", "interpretation")
FLYING_BLASTS = cite("hex.bestie.latanie.wybuchy", "base")
FLYING_ABILITIES = cite("hex.bestie.latanie.zdolnosci", "base")
FLYING_REFLECTION = cite("hex.bestie.latanie.odbicie", "base")


def _blows(attack: Attack) -> int:
    return sum(part.strength for part in attack.parts if isinstance(part.weapon, Melee))


def _finer_rules(hit: Hit) -> list[str]:
    """On a hit that is no blow. A shot needs none."""
    if hit.attack:
        # A charge is the one attack that has no weapon.
        return [] if hit.attack.parts else [FLYING_BLASTS]
    if hit.source:
        return [FLYING_BLASTS if hit.harm.has_many_victims else FLYING_ABILITIES]
    return [FLYING_TILES]


class Flying(Ability):
    id = trait = "flying"
    rule = cite("hex.bestie.latanie", "base")
    icon = "M-10-3Q-4-8 0 3 4-8 10-3"

    def is_aloft(self, table: Table, unit: Unit) -> bool:
        return self in unit.tile.traits and not is_netted(table.influence, unit)

    def evaded(self, table: Table, attack: Attack) -> int:
        """How much of the attack's strength misses its victim."""
        return _blows(attack) if self.is_aloft(table, attack.victim) else 0

    def on_hit(self, game: Game, hits: list[Hit]) -> None:
        hits[:] = [h for h in hits if self not in h.victim.tile.traits or self._lands(game, h)]

    def _lands(self, game: Game, hit: Hit) -> bool:
        attack, event, unit = hit.attack, hit.event, hit.victim
        if not attack or not _blows(attack):
            event.add("flying.only_blows", *_finer_rules(hit), self.rule)
            return True
        if not (evaded := self.evaded(game.table, attack)):
            event.add("flying.netted", self.rule, unit=unit)
            return True
        hit.wounds -= evaded
        event.add("flying.evades", self.rule, unit=unit)
        if attack.attacker is unit:
            event.cite(FLYING_REFLECTION)
        elif attack.attacker.is_hq:
            event.cite(FLYING_HQ_AND_SHOT)
        if hit.wounds > 0:
            event.add("flying.shot_lands", FLYING_HQ_AND_SHOT)
        return hit.wounds > 0

    def on_arrival(self, game: Game, arrival: Arrival) -> None:
        if arrival.unit and self in arrival.unit.tile.traits:
            if game.table.token_on(arrival.cell):
                arrival.event.add("flying.onto_trap", FLYING_TRAPS)
            elif arrival.cell in game.table.foundations:
                arrival.event.add("flying.onto_foundation", FLYING_TILES)


FLYING = Flying()
