"""Run a situation through the engine, and find the rules that decided it."""

from dataclasses import dataclass

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.board import DIRECTIONS, opposite
from rozjemca_engine.hex.referee import rule
from rozjemca_engine.hex.ruling import Choice, Option, Ruling
from rozjemca_engine.hex.terms import DRILL, SMOKE
from rozjemca_engine.hex.traps.effects import TRAP_RULES
from rozjemca_service.assistant.assumptions import assumptions, describe, example_choice
from rozjemca_service.assistant.composer import Json, compose
from rozjemca_service.assistant.situation import (
    BOMB,
    CHARGE,
    GRENADE,
    SNIPER,
    WITHDRAWAL,
    Situation,
)

EFFECT_RULES = {
    WITHDRAWAL: rules.WITHDRAWAL,
    CHARGE: rules.CHARGE,
    SNIPER: rules.SNIPER,
    GRENADE: rules.GRENADE,
    BOMB: rules.BOMB,
    **TRAP_RULES,
}
# Rules from outside an effect's own that overturn its usual result, the strongest first.
_OVERTURNING = (
    rules.DISARMING,
    rules.NET_MOVEMENT,
    rules.MEDIC_NETTED,
    rules.MEDIC_KILLED,
    rules.MEDIC,
    rules.MEDPACK_DESTRUCTION,
    rules.MEDPACK_WOUND,
    rules.OBJECT_ONE_WOUND,
)
# It is true of a lone Medpack, but only because the scenario is the smallest one.
_INCIDENTAL = (rules.MEDPACK_NO_NEIGHBOUR,)


@dataclass(frozen=True, slots=True)
class Play:
    described: str
    assumptions: list[str]
    scenario: Json
    ruling: Ruling
    # The one that decided it comes first.
    rule_ids: list[str]


def play(situation: Situation) -> Play:
    scenario = compose(situation)
    picks = []
    # While a choice is open, `after` shows the board before the effect. So one is made, and said.
    while choice := (ruling := rule(scenario)).choice:
        option = _example_option(situation, scenario, choice)
        scenario.setdefault("choices", {})[choice.id] = option.value
        picks.append(example_choice(choice, option))
    return Play(
        describe(situation),
        [*picks, *assumptions(situation)],
        scenario,
        ruling,
        _deciding_rules(ruling, EFFECT_RULES[situation.effect]),
    )


def _example_option(situation: Situation, scenario: Json, choice: Choice) -> Option:
    """One that shows what the trap can do; for any other choice the first, which adds no deed."""
    if situation.effect == DRILL:
        return choice.options[-1]
    if situation.effect == SMOKE:
        placed = scenario["actions"][0] if situation.arrival == "place" else scenario["units"][0]
        reverse = DIRECTIONS[opposite(DIRECTIONS.index(placed["facing"]))]
        return next(option for option in choice.options if option.facing == reverse)
    return choice.options[0]


def _deciding_rules(ruling: Ruling, effect_rule: str) -> list[str]:
    cited = list(dict.fromkeys(rule_id for step in ruling.steps for rule_id in step.rules))
    finer = [rule_id for rule_id in cited if rule_id.startswith(f"{effect_rule}.")]
    forbidding = ruling.steps[-1].rules if ruling.status == "illegal" else []
    overturning = [rule_id for rule_id in _OVERTURNING if rule_id in cited]
    # A Medic that could not help decided more than the rule that it usually can.
    failed_medic = [rule_id for rule_id in overturning if rule_id.startswith(f"{rules.MEDIC}.")]
    special = [rule_id for rule_id in finer if rule_id not in _INCIDENTAL]
    order = (*forbidding, *failed_medic, *special, *overturning, effect_rule, *finer)
    return list(dict.fromkeys(order))
