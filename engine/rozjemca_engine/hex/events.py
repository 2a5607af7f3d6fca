"""One step of a ruling, put together as the rules are applied."""

from functools import cache
from typing import Any, NamedTuple, Self

from rozjemca_engine.citations import Basis
from rozjemca_engine.hex.board import AXIAL
from rozjemca_engine.hex.rules import CITATIONS, TAKEOVER, TAKEOVER_SIDE
from rozjemca_engine.hex.ruling import Arrow, ArrowKind, Position, Step
from rozjemca_engine.hex.unit import Unit
from rozjemca_engine.hex.wording import MESSAGES, Several, army_name, counted

_BASIS = {rule: citation.basis for rule, citation in CITATIONS.items()}
BASIS_MARKS = {"interpretation": "basis.interpretation", "unconfirmed": "basis.unconfirmed"}


class View(NamedTuple):
    """The board as it stood at a step."""

    position: Position | None = None
    netted: list[str] | None = None
    dying: list[str] | None = None
    sandstorm: str | None = None


_NO_VIEW = View()


def fill(key: str, values: dict[str, Any], cells: list[str]) -> str:
    """The message `key`. The hexes that it names are added to `cells`."""
    if not values:
        return MESSAGES[key]
    for name, value in values.items():
        kind = type(value)
        if kind is Unit:
            cells.append(value.cell)
            values[name] = value.name
        elif kind is int:
            values[name] = counted(value)
        elif kind is list:
            cells += [unit.cell for unit in value]
            values[name] = Several([unit.name for unit in value])
        elif kind is str and value in AXIAL:
            cells.append(value)
    return MESSAGES[key].format_map(values)


def words(key: str, **values: object) -> str:
    """The message `key`. A value may be a unit, a list of units, a number or text."""
    return fill(key, values, [])


@cache
def _arrow(origin: str, to: str, kind: ArrowKind) -> Arrow:
    return Arrow.model_validate({"from": origin, "to": to, "kind": kind})


class Event:
    __slots__ = (
        "action",
        "arrows",
        "bases",
        "cells",
        "kind",
        "phase",
        "removed",
        "rules",
        "sentences",
        "view",
    )

    def __init__(self, kind: str, action: int | None, phase: int | None = None) -> None:
        self.kind = kind
        self.action = action
        self.phase = phase
        self.sentences: list[str] = []
        self.rules: list[str] = []
        self.cells: list[str] = []
        self.arrows: list[Arrow] = []
        self.removed: list[str] = []
        self.bases: list[Basis] = []
        self.view = _NO_VIEW

    def add(self, key: str, *rules: str, **values: object) -> Self:
        """Add a sentence, with the rules that it rests on."""
        self.sentences.append(fill(key, values, self.cells))
        return self.cite(*rules) if rules else self

    def cite(self, *rules: str) -> Self:
        """Add rules to the last sentence, and mark it if one is our reading or unconfirmed."""
        self.rules += rules
        for rule in rules:
            if basis := _BASIS.get(rule):
                self.bases.append(basis)
                mark = MESSAGES[BASIS_MARKS[basis]]
                if mark not in self.sentences[-1]:
                    self.sentences[-1] = f"{self.sentences[-1].removesuffix('.')} {mark}."
        return self

    def add_takeover(self, unit: Unit) -> Self:
        """Say whose `unit` is, if it has been taken over."""
        if unit.is_taken_over:
            self.add("takeover.side", TAKEOVER_SIDE, TAKEOVER, unit=unit, army=army_name(unit.side))
        return self

    def arrow(self, origin: str, to: str, kind: ArrowKind) -> Self:
        self.arrows.append(_arrow(origin, to, kind))
        return self

    def as_step(self) -> Step:
        return Step(
            self.action,
            self.phase,
            self.kind,
            [*dict.fromkeys(self.cells)],
            " ".join(self.sentences),
            [*dict.fromkeys(self.rules)],
            min(self.bases) if self.bases else None,
            self.arrows,
            self.removed,
            *self.view,
        )


class IllegalActionError(Exception):
    """Stops the run: the rules forbid the action in hand."""

    def __init__(self, key: str, *rules: str, **values: object) -> None:
        super().__init__(key)
        self.event = Event("illegal", None).add(key, *rules, **values)
