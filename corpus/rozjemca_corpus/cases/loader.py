"""Read the worked cases: cases/*.yaml, each a list of cases."""

from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

CASES_FOLDER = Path(__file__).parent

_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader


class CaseFileError(ValueError):
    """A case file that cannot be used. The message names the file."""


class Ending(BaseModel):
    """The position that a case ends in, keyed by hex. What is left out must be absent."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    status: Literal["resolved", "illegal"] = "resolved"
    wounds: dict[str, int] = Field(description="Every hex that holds a unit, with its wounds.")
    markers: dict[str, list[str]] = {}
    traps: dict[str, str] = {}
    foundations: dict[str, str] = {}
    result: dict[str, str | None] | None = None
    # These four are compared only where a case gives them.
    facing: dict[str, str] = {}
    incomplete: bool | None = None
    used_traps: list[str] | None = None
    draw_piles: dict[str, list[str]] | None = None


class WorkedCase(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    title: str = Field(min_length=1)
    rules: tuple[str, ...] = Field(min_length=1, description="Ids of the rules that it shows.")
    scenario: dict[str, Any] = Field(description="The very JSON that a user would post.")
    asks: str | None = Field(None, description="The army that chooses first, if a player must.")
    endings: tuple[Ending, ...] = Field(min_length=1, description="One for each way it can end.")


def load_cases(folder: Path = CASES_FOLDER) -> list[WorkedCase]:
    adapter = TypeAdapter(list[WorkedCase])
    cases = []
    for path in sorted(folder.glob("*.yaml")):
        try:
            cases += adapter.validate_python(yaml.load(path.read_bytes(), _LOADER))
        except (yaml.YAMLError, ValidationError) as error:
            raise CaseFileError(f"{path.name}: {error}") from None
    return cases


def cases_for(rule_id: str) -> list[WorkedCase]:
    """The cases that show a rule, the plainest first."""
    return list(cases_by_rule().get(rule_id, ()))


@cache
def cases_by_rule() -> dict[str, list[WorkedCase]]:
    by_rule = defaultdict(list)
    for case in load_cases():
        for rule_id in case.rules:
            by_rule[rule_id].append(case)
    return by_rule
