"""Ruling on a scenario whose edits may have left some of its choices behind."""

from collections.abc import Mapping
from dataclasses import dataclass

from rozjemca_engine.hex import Ruling, Scenario, rule
from rozjemca_engine.validation import InputError, pointer
from rozjemca_service.drawing.scenes import stopped_at

# After this many tries at leaving out only the refused choices, all of them are left out.
_MOST_REPLAYS = 4


@dataclass(frozen=True, slots=True)
class Ruled:
    # With the choices that the engine took or may take.
    scenario: Scenario
    ruling: Ruling
    # Those of actions that play did not reach. They count again once it does.
    unreached: dict[str, str]


def rule_leniently(given: Scenario, *, positions: bool = False) -> Ruled:
    scenario, ruling = _without_refused_choices(given, positions)
    stop = stopped_at(ruling)
    later = range(0) if stop is None else range(stop + 1, len(given.actions))
    return Ruled(scenario, ruling, _of_actions(given.choices, later))


def first_actions(scenario: Scenario, count: int) -> Scenario:
    choices = _of_actions(scenario.choices, range(count))
    return scenario.model_copy(update={"actions": scenario.actions[:count], "choices": choices})


def with_choices(scenario: Scenario, more: Mapping[str, str]) -> Scenario:
    return scenario.model_copy(update={"choices": {**scenario.choices, **more}} if more else {})


def _of_actions(choices: Mapping[str, str], indexes: range) -> dict[str, str]:
    moments = {f"action-{index}" for index in indexes}
    return {id: value for id, value in choices.items() if id.partition(".")[0] in moments}


def _without_refused_choices(scenario: Scenario, positions: bool) -> tuple[Scenario, Ruling]:
    for _ in range(_MOST_REPLAYS):
        try:
            return scenario, rule(scenario, positions=positions)
        except InputError as error:
            faulty = {fault.pointer for fault in error.errors}
            choices = scenario.choices.items()
            kept = {id: value for id, value in choices if pointer(["choices", id]) not in faulty}
            if len(kept) == len(choices):
                raise
            scenario = scenario.model_copy(update={"choices": kept})
    scenario = scenario.model_copy(update={"choices": {}})
    return scenario, rule(scenario, positions=positions)
