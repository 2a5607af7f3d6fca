"""The pictures of a ruling: the board before it, at each step, and at its end."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from rozjemca_engine.hex import Arrow, Position, Ruling, Scenario, Step, rule
from rozjemca_service.drawing.board import Scene, Unit

# More than this in one picture hide the board. The steps still show each of them.
_MOST_ARROWS = 6


def at_rest(position: Scenario | Position) -> Scene:
    """A position with nothing played on it. Nets and takeovers are the referee's to say."""
    given = position.model_dump(exclude={"actions", "choices", "options"})
    ruling = rule(given, positions=True)
    netted = {cell for step in ruling.steps for cell in step.netted or ()}
    if isinstance(position, Scenario):
        taken = {unit.at: unit.controller for unit in ruling.after.units}
        units = [
            unit.model_copy(update={"controller": taken.get(unit.at, unit.controller)})
            for unit in position.units
        ]
        position = position.model_copy(update={"units": units})
    return Scene(position, netted=netted)


def step_scenes(ruling: Ruling) -> Iterator[Scene]:
    """One for each step of a ruling that was made with positions."""
    for before, step in pairwise([*ruling.steps[:1], *ruling.steps]):
        position = _position(step)
        yield Scene(
            position,
            netted=step.netted or (),
            dying=step.dying or (),
            fallen=_departed(before, position) if before.action == step.action else (),
            covered=step.sandstorm,
            highlighted=step.cells,
            arrows=step.arrows,
        )


def stopped_at(ruling: Ruling) -> int | None:
    """The index of the action that is illegal, or that waits for a choice."""
    if ruling.choice:
        # An action may ask before it has told a step. The id starts as in "action-2.push".
        return int(ruling.choice.id.partition(".")[0].removeprefix("action-"))
    return ruling.steps[-1].action if ruling.status == "illegal" else None


def ending(ruling: Ruling, scenes: Sequence[Scene]) -> Scene:
    """What the latest action left, or the moment at which it was stopped."""
    choice = ruling.choice
    said = [choice.prompt, *(each.label for each in choice.options)] if choice else [ruling.summary]
    return replace(
        _last_moment(ruling, scenes), named=re.findall(r"\b[a-ew]\d\d?\b", " ".join(said))
    )


def _last_moment(ruling: Ruling, scenes: Sequence[Scene]) -> Scene:
    if ruling.status == "illegal":
        return scenes[-1]
    action = stopped_at(ruling) if ruling.choice or not ruling.steps else ruling.steps[-1].action
    latest = [pair for pair in zip(ruling.steps, scenes, strict=True) if pair[0].action == action]
    if not latest:
        return at_rest(ruling.after)
    if ruling.choice:
        last, scene = latest[-1]
        moment = (step for step, _ in latest if step.phase == last.phase)
        return replace(scene, highlighted=(), arrows=_deeds(moment))
    deeds = _deeds(step for step, _ in latest)
    standing = {unit.at for unit in ruling.after.units}
    fallen = [unit for _, scene in latest for unit in scene.fallen]
    fallen += _departed(ruling.steps[-1], ruling.after)
    return replace(
        at_rest(ruling.after),
        fallen=[unit for unit in fallen if unit.at not in standing],
        arrows=deeds if len(deeds) <= _MOST_ARROWS else (),
    )


def _deeds(steps: Iterable[Step]) -> list[Arrow]:
    """Nets show on the tiles that they hold, and need no arrow in a summary."""
    return [arrow for step in steps for arrow in step.arrows if arrow.kind != "net"]


def _position(step: Step) -> Position:
    if step.position is None:
        raise ValueError("Scenes need a ruling that was made with positions=True.")
    return step.position


def _departed(step: Step, later: Position) -> list[Unit]:
    """The units that `step` showed as doomed, and that have since left."""
    gone = {*step.removed, *(step.dying or ())} - {unit.at for unit in later.units}
    return [unit for unit in _position(step).units if unit.at in gone]
