"""A step as keys and values, put together where its rules are applied; and what stops a run."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Self

from rozjemca_engine.hex.state.board import AXIAL
from rozjemca_engine.hex.state.tiles import Seen
from rozjemca_engine.hex.state.unit import Unit
from rozjemca_engine.phrases import Phrase

ArrowKind = Literal["melee", "ranged", "gauss", "blast", "net", "medic", "move", "push", "arm"]


def _kept(values: dict[str, Any], cells: list[str]) -> dict[str, Any]:
    """Keep each unit as it now stands, and add the hexes that the values name to `cells`."""
    kept: list[object]
    for name, value in values.items():
        kind = type(value)
        if kind is Unit:
            values[name] = value.seen
            cells.append(value.cell)
        elif kind is int:
            continue
        elif kind is list:
            values[name] = kept = []
            for each in value:
                if type(each) is Unit:
                    cells.append(each.cell)
                    kept.append(each.seen)
                else:
                    cells += [each] if type(each) is str else ()
                    kept.append(each)
        elif kind is Seen:
            cells.append(value.cell)
        elif kind is str and value in AXIAL:
            cells.append(value)
    return values


def say(key: str, /, **values: object) -> Phrase:
    """A value is a unit, a tile, a number, a hex, a phrase or a list of them.

    One named `army` is an army's id, and one named `facing` a direction's number.
    """
    return Phrase(key, _kept(values, []) if values else values)


class Event:
    """Its kind is the section of its first message."""

    __slots__ = (
        "action", "arrows", "cells", "heading", "kind", "phase", "removed", "sentences", "view",
    )  # fmt: skip

    def __init__(self, key: str, rules: tuple[str, ...], values: dict[str, Any]) -> None:
        self.kind = key.partition(".")[0]
        self.cells: list[str] = []
        # Each is a message's key and values, and the rules that it rests on.
        self.sentences = [(key, _kept(values, self.cells), rules)]
        self.action: int | None = None
        self.phase: int | None = None
        self.heading = ""
        self.arrows: list[tuple[str, str, ArrowKind]] = []
        self.removed: list[str] = []
        self.view: Any = None

    def add(self, key: str, /, *rules: str, **values: object) -> Self:
        self.sentences.append((key, _kept(values, self.cells), rules))
        return self

    def cite(self, *rules: str) -> Self:
        """Add rules to the last sentence."""
        key, values, cited = self.sentences[-1]
        self.sentences[-1] = key, values, cited + rules
        return self

    def arrow(self, origin: str, to: str, kind: ArrowKind) -> Self:
        self.arrows.append((origin, to, kind))
        return self


class Pick(NamedTuple):
    """An option of a choice."""

    value: str
    label: Phrase | Seen
    cells: Sequence[str] = ()
    facing: str | None = None
    probability: float | None = None


@dataclass
class OpenChoiceError(Exception):
    """Stops the run; the caller answers, and the scenario is replayed."""

    id: str
    army: str | None
    prompt: Phrase
    options: Sequence[Pick]
    cells: list[str]


class IllegalActionError(Exception):
    """Stops the run: the rules forbid the action in hand. Its message is in "illegal"."""

    def __init__(self, key: str, /, *rules: str, gap: Phrase | None = None, **values: object):
        """`gap` says what the sources leave open about it."""
        self.event = Event(key, rules, values)
        self.gap = gap


@dataclass
class RefusedError(Exception):
    """The scenario cannot be ruled on, for a fault at that path in its JSON."""

    path: tuple[str | int, ...]
    why: Phrase
