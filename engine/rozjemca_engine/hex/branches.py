"""Follows a scenario's open choices down every branch, and checks those already made."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rozjemca_engine.hex.explanation.wording import WORDS
from rozjemca_engine.hex.ruling import BYTES_PER_WORK
from rozjemca_engine.hex.run import Run, play
from rozjemca_engine.hex.scenario.model import Scenario
from rozjemca_engine.hex.state import MOST_WORK
from rozjemca_engine.names import nearest, quoted
from rozjemca_engine.validation import MOST_FAULTS, Fault, InputError, pointer

MOST_BRANCHES = 1000
# What even the smallest run costs before its first step.
_WORK_OF_A_RUN = 5


@dataclass(slots=True)
class Walk:
    """Yields each finished run with its odds. `is_cut_short` says whether a limit stopped it."""

    scenario: Scenario
    positions: bool = False
    is_cut_short: bool = False
    # Every id on offer so far, with its values.
    offered: dict[str, set[str]] = field(default_factory=dict)

    def __iter__(self) -> Iterator[tuple[Run, float]]:
        waiting = [(self.scenario.choices, 1.0)]
        work = finished = 0
        size = len(self.scenario.model_dump_json(exclude_defaults=True))
        setup = _WORK_OF_A_RUN + size // BYTES_PER_WORK
        while waiting:
            if finished == MOST_BRANCHES or work > MOST_WORK:
                self.is_cut_short = True
                return
            answers, odds = waiting.pop()
            run = play(self.scenario, answers, self.positions)
            work += setup + run.game.work * (2 if run.illegal else 1)
            for choice_id, value in run.game.taken.items():
                self.offered.setdefault(choice_id, set()).add(value)
            if choice := run.choice:
                self.offered.setdefault(choice.id, set()).update(o.value for o in choice.options)
                waiting += [
                    ({**answers, choice.id: option.value}, odds * (option.probability or 1))
                    for option in reversed(choice.options)
                ]
            else:
                finished += 1
                yield run, odds

    def never_offered(self) -> list[str]:
        """The ids of the scenario's answers that no branch so far has offered."""
        answers = self.scenario.choices.items()
        return [key for key, value in answers if value not in self.offered.get(key, ())]

    def refuse_stale_answers(self) -> None:
        """Called when the walk is over. One that was cut short can refuse only a made-up id."""
        stale = self.never_offered()
        if self.is_cut_short:
            actions = {f"action-{index}" for index in range(len(self.scenario.actions))}
            stale = [key for key in stale if key.partition(".")[0] not in actions]
        if stale:
            raise InputError(map(self.fault, stale[:MOST_FAULTS]))

    def fault(self, choice_id: str) -> Fault:
        if values := self.offered.get(choice_id):
            given = quoted(self.scenario.choices[choice_id])
            detail = WORDS.say("error.bad_option", given=given, values=", ".join(sorted(values)))
        elif likely := nearest(choice_id, self.offered, least_score=90):
            detail = WORDS.say("error.misspelt_choice", likely=quoted(likely))
        else:
            detail = WORDS.say("error.no_such_choice")
        return Fault(pointer(("choices", choice_id)), detail)


def check_answers(scenario: Scenario, first: Run) -> None:
    """Refuse a choice that is never on offer. `first` is the scenario's run as it was posted."""
    if len(first.game.taken) == len(scenario.choices):
        return
    walk = Walk(scenario)
    if (choice := first.choice) and choice.id in scenario.choices:
        walk.offered[choice.id] = {option.value for option in choice.options}
        raise InputError([walk.fault(choice.id)])
    for _ in walk:
        if not walk.never_offered():
            return
    walk.refuse_stale_answers()
