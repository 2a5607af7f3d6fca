"""Run a situation through the engine, and find the rules that decided it."""

from dataclasses import dataclass

from rozjemca_engine.hex import DIRECTIONS, TRAP_KINDS, Choice, Option, Ruling, opposite, rule
from rozjemca_service.assistant.assumptions import assumptions, describe, example_choice
from rozjemca_service.assistant.composer import Json, compose
from rozjemca_service.assistant.situation import (
    BOMB,
    CHARGE,
    DRILL,
    GRENADE,
    SMOKE,
    SNIPER,
    WITHDRAWAL,
    Situation,
)

EFFECT_RULES = {
    WITHDRAWAL: "hex.partyzanci.wycofanie",
    CHARGE: "hex.partyzanci.ladunek-wybuchowy",
    SNIPER: "hex.podstawy.snajper",
    GRENADE: "hex.podstawy.granat",
    BOMB: "hex.podstawy.bomba",
    **{kind: trap.rule for kind, trap in TRAP_KINDS.items()},
}
# Rules from outside an effect's own that overturn its usual result, the strongest first.
_OVERTURNING = (
    "hex.pulapki.rozbrojenie",
    "hex.podstawy.siec.ruch",
    "hex.podstawy.medyk.siec",
    "hex.podstawy.medyk.ginie",
    "hex.podstawy.medyk",
    "hex.pulapki.medpack.zniszczenie",
    "hex.pulapki.medpack.rana",
    "hex.dancer.obiekty.jedna-rana",
)
# It is true of a lone Medpack, but only because the scenario is the smallest one.
_INCIDENTAL = ("hex.pulapki.medpack.brak-sasiada",)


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
    failed_medic = [rule_id for rule_id in overturning if rule_id.startswith("hex.podstawy.medyk.")]
    special = [rule_id for rule_id in finer if rule_id not in _INCIDENTAL]
    order = (*forbidding, *failed_medic, *special, *overturning, effect_rule, *finer)
    return list(dict.fromkeys(order))
