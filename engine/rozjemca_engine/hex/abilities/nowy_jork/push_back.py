"""Odepchnięcie printed on a unit: one free push a turn."""

from rozjemca_engine.hex.abilities.common.actions import OPTIONAL_TO, ask_at, ask_target
from rozjemca_engine.hex.base.asking import bar, spend_once, user
from rozjemca_engine.hex.base.pushing import Pushing, push
from rozjemca_engine.hex.state import Ability, Action, Deed, Game, cite

PUSH_CONDITIONS = cite("hex.nowy-jork.odpychanie.warunki", "interpretation")

_NEEDS = (ask_at("pusher"), ask_target("whom"), OPTIONAL_TO)


class PushBack(Ability):
    id, trait = "own-push", "push-back"
    rule = cite("hex.nowy-jork.odpychanie", "base")
    icon = Pushing.icon
    actions = (Action(id, {"do": "use", "ability": trait}, _NEEDS),)

    def run(self, game: Game, deed: Deed) -> None:
        unit = user(game, deed)
        spend_once(game, (unit, self), "illegal.own_push_spent", self.rule, unit=unit)
        event = game.tell("ability.own_push", self.rule, unit=unit)
        if found := bar(game, unit, "attack"):
            event.add("ability.push_is_no_attack", PUSH_CONDITIONS, unit=unit, why=found.why)
        target, to = (*deed.targets, "")[:2]
        push(game, unit.cell, target, to)
