"""A scenario in, a ruling out."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from rozjemca_engine.citations import Basis
from rozjemca_engine.hex.branches import check_answers
from rozjemca_engine.hex.events import BASIS_MARKS, Event, words
from rozjemca_engine.hex.ruling import Ruling
from rozjemca_engine.hex.run import Run, play
from rozjemca_engine.hex.scenario import Scenario
from rozjemca_engine.hex.wording import all_of
from rozjemca_engine.validation import parse

_CAVEATS: dict[Basis, tuple[str, str, str]] = {
    "interpretation": ("basis.in_summary_ours", "basis.step_ours", "basis.steps_ours"),
    "unconfirmed": ("basis.in_summary_unsure", "basis.step_unsure", "basis.steps_unsure"),
}


def rule(scenario: Scenario | Mapping[str, Any], *, positions: bool = False) -> Ruling:
    """Rule on a Neuroshima Hex scenario, or raise InputError.

    With `positions`, each step also carries the board as it stood.
    """
    scenario = parse(Scenario, scenario)
    run = play(scenario, scenario.choices, positions)
    check_answers(scenario, run)
    return ruling_of(run, positions)


def ruling_of(run: Run, positions: bool) -> Ruling:
    game = settled = run.game
    stopped_at = game.log.action or 0
    if run.illegal or run.choice:
        # The stopped action has left its marks, so the ones before it are played afresh.
        settled = play(game.scenario, game.chooser.taken, positions, until=stopped_at).game
    status: Literal["resolved", "needs_choice", "illegal"]
    if run.illegal:
        status, game = "illegal", settled
        run.illegal.action = stopped_at
        game.log.append(run.illegal)
        key = "summary.illegal" if len(game.scenario.actions) == 1 else "summary.illegal_numbered"
        summary = words(key, number=stopped_at + 1, reason=run.illegal.sentences[0])
    elif run.choice:
        status, summary = "needs_choice", run.choice.prompt
    else:
        status, summary = "resolved", game.summaries[-1] if game.summaries else game.summary.text()
    events = game.log.events
    bases = sorted({basis for event in events for basis in event.bases})
    summaries = [
        _owning_up(text, (event for event in events if event.action == index))
        for index, text in enumerate(settled.summaries)
    ]
    if status == "resolved":
        summary = _owning_up(summary, events)
    else:
        summary = _owning_up(summary, [run.illegal] if run.illegal else [])
        summaries.append(summary)
    return Ruling(
        status=status,
        summary=summary,
        summaries=summaries,
        steps=[event.as_step() for event in events],
        after=settled.table.position(),
        result=settled.result,
        choice=run.choice,
        warnings=list(game.log.warnings),
        caveats=[_caveat(basis, events) for basis in bases],
    )


def _owning_up(summary: str, events: Iterable[Event]) -> str:
    basis = min((basis for event in events for basis in event.bases), default=None)
    if basis is None or words(BASIS_MARKS[basis]) in summary:
        return summary
    return summary.removesuffix(".") + words(_CAVEATS[basis][0])


def _caveat(basis: Basis, events: list[Event]) -> str:
    numbers = [str(number) for number, event in enumerate(events, 1) if basis in event.bases]
    return words(_CAVEATS[basis][1 if len(numbers) == 1 else 2], numbers=all_of(numbers))
