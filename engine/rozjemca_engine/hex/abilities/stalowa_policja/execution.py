"""The Egzekutor: placed on an enemy's hex, he removes that enemy at the HQ's expense."""

from rozjemca_engine.hex.abilities.common.net import is_netted
from rozjemca_engine.hex.abilities.stalowa_policja.cost import pay
from rozjemca_engine.hex.abilities.stalowa_policja.net_of_steel import LAUNCHER
from rozjemca_engine.hex.base.harm.medics import linked_medics
from rozjemca_engine.hex.base.harm.wounds import kill, strike
from rozjemca_engine.hex.state import Ability, Deed, Game, Rank, Unit, cite
from rozjemca_engine.hex.state.board import WATER
from rozjemca_engine.hex.state.events import IllegalActionError

NO_MEDIC = cite("hex.stalowa-policja.egzekutor.koszt", "base")
ON_ENTERING = cite("hex.stalowa-policja.egzekutor.pole", "base")
NO_ATTACK = cite("hex.stalowa-policja.egzekutor.ofiara", "interpretation")


class Execution(Ability):
    id = trait = "execution"
    rule = cite("hex.stalowa-policja.egzekutor", "base")
    icon = "M-7 9 4-8M1-4Q8-3 9 2 4 4-2 1"

    def before_action(self, game: Game, deed: Deed) -> None:
        if deed.action.id == "place" and self in deed.played.traits:
            victim = game.table.units.get(deed.at)
            if victim and victim.side != deed.played.army:
                self._execute(game, deed, victim, self._payer(game, deed.played.army, victim))

    def _payer(self, game: Game, army: str, victim: Unit) -> Unit:
        if victim.tile.is_vital:
            rule = self.rule if victim.is_hq else NO_ATTACK
            raise IllegalActionError("illegal.execution_of_hq", rule, unit=victim)
        if victim.cell in WATER:
            raise IllegalActionError("illegal.execution_on_water", ON_ENTERING, unit=victim)
        if hq := game.table.hq_of(army):
            return hq
        raise IllegalActionError("illegal.execution_no_hq", NO_ATTACK, self.rule, army=army)

    def _execute(self, game: Game, deed: Deed, victim: Unit, hq: Unit) -> None:
        table, values = game.table, {"tile": deed.played, "victim": victim}
        event = game.tell("execution.removes", self.rule, **values)
        if linked_medics(game, victim):
            event.add("execution.no_medic", self.rule)
        if table.toughness_left(victim) > 1 or any(each.shields(victim) for each in victim.markers):
            event.add("execution.no_attack", NO_ATTACK)
        pay(game, hq, event, NO_MEDIC)
        if table.influence.given(hq, LAUNCHER):
            event.add("execution.not_free", NO_ATTACK)
        if is_netted(table.influence, hq):
            game.leave_out("gap.netted_payer")
        kill(game, victim, event)
        game.look_again(event)
        game.headline(Rank.NOTABLE, "execution.removes", victim, **values)
        strike(game, [])

    def on_placed(self, game: Game, unit: Unit, deed: Deed) -> None:
        has_executed = any(victim.cell == unit.cell for victim in game.tally.dead)
        is_stopped = unit.is_taken_over or game.table.influence.is_disabled(unit)
        if self in unit.tile.traits and has_executed and is_stopped:
            game.tell("execution.came_first", ON_ENTERING, unit=unit)
