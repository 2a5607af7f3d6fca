"""A scenario in, and a ruling out; or every way that it can end."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from rozjemca_engine.citations import Basis
from rozjemca_engine.hex.branches import Walk, check_answers
from rozjemca_engine.hex.explanation.steps import caveats, owning_up, sentence, told
from rozjemca_engine.hex.explanation.summary import summary_text
from rozjemca_engine.hex.explanation.wording import WORDS, label
from rozjemca_engine.hex.ruling import (
    Arrow,
    Choice,
    Option,
    Outcome,
    Outcomes,
    Result,
    Ruling,
    Step,
    position_of,
)
from rozjemca_engine.hex.run import Run, play
from rozjemca_engine.hex.scenario.model import Scenario
from rozjemca_engine.hex.state import Game
from rozjemca_engine.hex.state.events import ArrowKind, Event, OpenChoiceError
from rozjemca_engine.validation import parse

# By its index, what each step leans on, if anything.
Leaning = dict[int, tuple[Basis, ...]]


def rule(scenario: Scenario | Mapping[str, Any], *, positions: bool = False) -> Ruling:
    """Rule on a Neuroshima Hex scenario, or raise InputError.

    With `positions`, each step also carries the board as it stood.
    """
    scenario = parse(Scenario, scenario)
    run = play(scenario, scenario.choices, positions)
    check_answers(scenario, run)
    return _ruling(scenario, run)


def outcomes(scenario: Scenario | Mapping[str, Any], *, positions: bool = False) -> Outcomes:
    """Follow every open choice of a Neuroshima Hex scenario, or raise InputError."""
    walk = Walk(parse(Scenario, scenario), positions)
    found = [
        Outcome(choices=run.game.taken, probability=odds, ruling=_ruling(walk.scenario, run))
        for run, odds in walk
    ]
    walk.refuse_stale_answers()
    return Outcomes(outcomes=found, truncated=walk.is_cut_short)


def _ruling(scenario: Scenario, run: Run) -> Ruling:
    game = settled = run.game
    stopped_at = game.action or 0
    if run.illegal or run.choice:
        # The stopped action has left its marks, so the ones before it are played afresh.
        settled = play(scenario, game.taken, game.look is not None, until=stopped_at).game
    if run.illegal:
        game, settled.action = settled, stopped_at
        game.append(run.illegal.event)
        game.gaps += [(stopped_at, run.illegal.gap)] if run.illegal.gap else []
    steps, leaning = _steps(game.events)
    summaries, summary = _summaries(scenario, run, game, leaning)
    warnings = game.warnings + [gap for _, gap in game.gaps]
    return Ruling(
        status="illegal" if run.illegal else "needs_choice" if run.choice else "resolved",
        summary=summary,
        summaries=summaries,
        incomplete=bool(game.gaps),
        steps=steps,
        after=position_of(settled.table),
        result=settled.result and Result(winner=settled.result[0], toughness=settled.result[1]),
        choice=run.choice and _choice(run.choice),
        warnings=list(dict.fromkeys(map(WORDS.word, warnings))),
        caveats=caveats(leaning) if leaning else [],
    )


def _summaries(scenario: Scenario, run: Run, game: Game, leaning: Leaning) -> tuple[list[str], str]:
    """Each action's; and the last one's again, owning up to all that led to it."""
    texts = [summary_text(phrases) for phrases in run.summaries]
    if texts and not (leaning or game.gaps or run.illegal or run.choice):
        return texts, texts[-1]
    bases: dict[int | None, list[Basis]] = {}
    for index, leaned in leaning.items():
        bases.setdefault(game.events[index].action, []).extend(leaned)
    leaned_on = [basis for each in bases.values() for basis in each]
    if run.illegal:
        key = "summary.illegal" if len(scenario.actions) == 1 else "summary.illegal_numbered"
        reason = sentence(*run.illegal.event.sentences[0])
        texts.append(WORDS.say(key, number=len(texts) + 1, reason=reason))
        leaned_on = list(leaning.get(len(game.events) - 1, ()))
    elif run.choice:
        texts.append(WORDS.word(run.choice.prompt))
        leaned_on = bases[len(texts) - 1] = []
    summaries = [
        owning_up(text, bases.get(index, ()), [gap for at, gap in game.gaps if at == index])
        for index, text in enumerate(texts)
    ]
    last = texts[-1] if texts else WORDS.say("summary.no_actions")
    return summaries, owning_up(last, leaned_on, [gap for _, gap in game.gaps])


@cache
def _arrow(arrow: tuple[str, str, ArrowKind]) -> Arrow:
    return Arrow.model_validate(dict(zip(("from", "to", "kind"), arrow, strict=True)))


def _steps(events: list[Event]) -> tuple[list[Step], Leaning]:
    steps: list[Step] = []
    leaning: Leaning = {}
    for event in events:
        text, cited, bases = told(event)
        if bases:
            leaning[len(steps)] = bases
        step = Step(
            event.action, event.phase, event.kind, [*dict.fromkeys(event.cells)], text, [*cited],
            bases[0] if bases else None, [*map(_arrow, event.arrows)] if event.arrows else [],
            event.removed, None, None, None, None,
        )  # fmt: skip
        if event.view:
            step.position, step.netted, step.dying, step.sandstorm = event.view
        steps.append(step)
    return steps, leaning


def _choice(asked: OpenChoiceError) -> Choice:
    options = [Option(**{**pick._asdict(), "label": label(pick.label)}) for pick in asked.options]
    prompt = WORDS.word(asked.prompt)
    return Choice(id=asked.id, army=asked.army, prompt=prompt, options=options, cells=asked.cells)
