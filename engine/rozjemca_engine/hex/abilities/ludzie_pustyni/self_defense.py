"""Samoobrona: in its phase the HQ destroys one adjacent enemy."""

from functools import partial

from rozjemca_engine.hex.abilities.bestie.flying import FLYING
from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.asking import bar
from rozjemca_engine.hex.base.battle.attacks import aimed, declare
from rozjemca_engine.hex.base.harm.wounds import aim
from rozjemca_engine.hex.state import Ability, Game, Instead, Unit, cite
from rozjemca_engine.hex.state.blows import Harm, Hit
from rozjemca_engine.hex.state.board import TOUCHING
from rozjemca_engine.hex.state.events import Pick

SELF_DEFENSE_VICTIM = cite("hex.ludzie-pustyni.sztab.samoobrona", "interpretation")


def _enemies_beside(game: Game, unit: Unit) -> list[Unit]:
    near = filter(None, map(game.table.active.get, TOUCHING[unit.cell]))
    return [other for other in near if other.side != unit.side and not other.is_hq]


class SelfDefense(Ability):
    id = trait = "self-defense"
    rule = cite("hex.ludzie-pustyni.sztab", "base")
    icon = "M0-9 8-6Q8 5 0 9-8 5-8-6zM-3-3 3 3M3-3-3 3"
    acts_in_phase = True
    harm = Harm("cause.self_defense", rules.MEDIC, destroys=True, against={"hq": rule})

    def instead_of_attack(self, game: Game, unit: Unit) -> Instead | None:
        if self not in unit.tile.traits:
            return None
        game.spent.add((self, unit))
        if not (enemies := {other.cell: other for other in _enemies_beside(game, unit)}):
            return None
        if any(FLYING.is_aloft(game.table, other) for other in enemies.values()):
            game.leave_out("gap.self_defense_flying")
        options = [Pick(cell, other.seen, [cell]) for cell, other in enemies.items()]
        cell = game.ask(unit, "self-defense", "choice.self_defense", options)
        return partial(self._strike, game, unit, enemies[cell])

    def _strike(self, game: Game, unit: Unit, victim: Unit) -> list[Hit]:
        """Its ordinary attacks are made as well."""
        event = game.tell("self-defense.strikes", self.rule, unit=unit, victim=victim)
        event.add("self-defense.one_victim", SELF_DEFENSE_VICTIM)
        hits = aim(self.harm, victim, event.arrow(unit.cell, victim.cell, "blast"), unit)
        return hits + declare(game, aimed(game, unit, unit.face.arms))

    def at_close(self, game: Game) -> None:
        for unit in game.table.bearers(self):
            was_stopped = (self, unit) not in game.spent and bar(game, unit, "attack")
            if was_stopped and not bar(game, unit, "use") and _enemies_beside(game, unit):
                game.leave_out("gap.self_defense_paralysed")
