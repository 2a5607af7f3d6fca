"""Worked cases, played by the engine."""

from functools import cache
from typing import Any

from pydantic import BaseModel, Field

from rozjemca_corpus.cases.loader import WorkedCase, cases_for
from rozjemca_engine.hex import Ruling, outcomes, rule


class Example(BaseModel):
    """Gotowy przykład do zasady. To nie jest sytuacja z pytania."""

    title: str
    scenario: dict[str, Any]
    ruling: Ruling
    endings: list[str] = Field(description="Jeśli trzeba wybrać: czym kończy się każdy wybór.")


@cache
def examples_for(rule_id: str) -> tuple[Example, ...]:
    return tuple(map(_played, cases_for(rule_id)))


@cache
def plainest_example(rule_id: str) -> Example | None:
    return next(map(_played, cases_for(rule_id)), None)


def _played(case: WorkedCase) -> Example:
    ruling = rule(case.scenario)
    ways = outcomes(case.scenario).outcomes if ruling.choice else []
    endings = [way.ruling.summary for way in ways]
    return Example(title=case.title, scenario=case.scenario, ruling=ruling, endings=endings)
