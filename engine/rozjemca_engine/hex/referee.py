"""A scenario in, and a ruling out; or every way that it can end."""

from collections.abc import Mapping
from functools import cache
from operator import itemgetter
from typing import Any

from rozjemca_engine.citations import Basis
from rozjemca_engine.hex.branches import Walk, check_answers
from rozjemca_engine.hex.explanation.steps import Told, caveats, owning_up, told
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
from rozjemca_engine.hex.state import ArrowKind, Event, Game, OpenChoiceError
from rozjemca_engine.validation import parse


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
    steps = [told(event) for event in game.events]
    summaries, summary = _summaries(scenario, run, game, steps)
    warnings = [*game.warnings, *(gap for _, gap in game.gaps)]
    return Ruling(
        status="illegal" if run.illegal else "needs_choice" if run.choice else "resolved",
        summary=summary,
        summaries=summaries,
        incomplete=bool(game.gaps),
        steps=list(map(_step, game.events, steps)),
        after=position_of(settled.table),
        result=settled.result and Result(winner=settled.result[0], toughness=settled.result[1]),
        choice=run.choice and _choice(run.choice),
        warnings=list(dict.fromkeys(map(WORDS.word, warnings))),
        caveats=caveats(steps),
    )


def _summaries(
    scenario: Scenario, run: Run, game: Game, steps: list[Told]
) -> tuple[list[str], str]:
    """Each action's; and the last one's again, owning up to all that led to it."""
    texts = [summary_text(phrases) for phrases in run.summaries]
    bases: dict[int | None, list[Basis]] = {}
    for event, step in zip(game.events, steps, strict=True):
        if step.bases:
            bases.setdefault(event.action, []).extend(step.bases)
    leaned_on = [basis for each in bases.values() for basis in each]
    if run.illegal:
        key = "summary.illegal" if len(scenario.actions) == 1 else "summary.illegal_numbered"
        reason = told(Event(*itemgetter(0, 2, 1)(run.illegal.event.sentences[0]))).text
        texts.append(WORDS.say(key, number=len(texts) + 1, reason=reason))
        leaned_on = steps[-1].bases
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


def _step(event: Event, words: Told) -> Step:
    text, cells, cited, bases = words
    basis, arrows = min(bases) if bases else None, [*map(_arrow, event.arrows)]
    when = event.action, event.phase
    view: Any = event.view or (None, None, None, None)
    return Step(*when, event.kind, cells, text, cited, basis, arrows, event.removed, *view)


def _choice(asked: OpenChoiceError) -> Choice:
    options = [Option(**{**pick._asdict(), "label": label(pick.label)}) for pick in asked.options]
    prompt = WORDS.word(asked.prompt)
    return Choice(id=asked.id, army=asked.army, prompt=prompt, options=options, cells=asked.cells)
