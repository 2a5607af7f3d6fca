"""Activating an implant, the Sonda that allows one more, and the implant that starts a Battle."""

from rozjemca_engine.hex.abilities.common.actions import ask_at, using
from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.asking import spend_once, user
from rozjemca_engine.hex.base.battle.fight import start_battle
from rozjemca_engine.hex.state import Ability, Action, Deed, Game, Need, Unit, cite
from rozjemca_engine.hex.state.events import IllegalActionError

IMPLANT_TAKEN = cite("hex.mephisto.przejety-wszczep", "base")


class Probe(Ability):
    id = link = "extra_implant"
    rule = cite("hex.mephisto.sonda", "base")
    amount = "count"
    icon = "M-3 9V-1M-7-5a4 4 0 1 0 8 0 4 4 0 1 0-8 0M2 4h8M6 0v8"


PROBE = Probe()


def activation(ability: str, *needs: Need) -> tuple[Action]:
    return (using(ability, ask_at("which_implant"), *needs),)


class Implant(Ability):
    def run(self, game: Game, deed: Deed) -> None:
        implant = user(game, deed)
        spend_once(game, (implant, self), "illegal.same_implant", PROBE.rule, unit=implant)
        probes = game.table.influence.given(implant, PROBE)
        allowed = 1 + sum(n for _, n in probes)
        used = sum((implant.side, Implant, n) in game.spent for n in range(allowed))
        if used == allowed:
            cited = (rules.IMPLANTS, PROBE.rule)
            raise IllegalActionError("illegal.implants_spent", *cited, most=allowed)
        game.spent.add((implant.side, Implant, used))
        event = game.tell("implant.activated", rules.IMPLANTS, army=implant.side, unit=implant)
        if used:
            event.add("implant.one_more", PROBE.rule, probes=[probe for probe, _ in probes])
        if implant.is_taken_over:
            event.add("implant.taken_over", IMPLANT_TAKEN)
        self.work(game, implant, deed)

    def work(self, game: Game, implant: Unit, deed: Deed) -> None:
        """What it does once it has been activated."""
        raise NotImplementedError


class Jaws(Implant):
    id = trait = "implant-battle"
    rule = cite("hex.mephisto.szczeki", "base")
    icon = "M-8-8 8 8M8-8-8 8M2 7l5-5M-2 7l-5-5"
    actions = activation(id)

    def work(self, game: Game, implant: Unit, deed: Deed) -> None:
        if game.table.last_tile_drawn:
            cited = (self.rule, rules.BATTLE_LAST_TILE)
            raise IllegalActionError("illegal.implant_too_late", *cited, unit=implant)
        game.events[-1].add("implant.starts_battle", self.rule)
        start_battle(game)
