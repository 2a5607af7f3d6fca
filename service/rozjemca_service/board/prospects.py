"""What may come next: the Battle that is due, and what each kind of a face-down trap would do."""

from dataclasses import dataclass
from typing import Any

from rozjemca_engine.hex import Battle, Ruling, Scenario, deed_label, deed_of
from rozjemca_service.board.choices import first_actions, rule_leniently, with_choices
from rozjemca_service.drawing.scenes import stopped_at


@dataclass(frozen=True, slots=True)
class DueBattle:
    label: str
    action: dict[str, Any]


def due_battle(scenario: Scenario, ruling: Ruling) -> DueBattle | None:
    """None once the game has a result."""
    if ruling.result:
        return None
    played = scenario.actions[: stopped_at(ruling)]
    if any(isinstance(each, Battle) and (each.final or each.tiebreak) for each in played):
        battle = Battle(do="battle", tiebreak=True)
    elif ruling.after.last_tile_drawn:
        battle = Battle(do="battle", final=True)
    else:
        battle = Battle(do="battle")
    return DueBattle(deed_label(deed_of(battle)), battle.model_dump(exclude_unset=True))


def trap_outcomes(scenario: Scenario, ruling: Ruling) -> dict[str, str]:
    """By kind: the summary of the action that set the trap off, or the decision that it leaves."""
    choice = ruling.choice
    if choice is None or choice.army is not None:
        return {}
    so_far = first_actions(scenario, len(ruling.summaries))
    return {
        kind: rule_leniently(with_choices(so_far, {choice.id: kind})).ruling.summaries[-1]
        for kind in (option.value for option in choice.options)
    }
