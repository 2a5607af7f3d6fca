"""Read the worked cases: cases/*.yaml, each a list of cases."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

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
    return [case for path in _texts(folder) for case in _cases_in(path)]


def cases_for(rule_id: str) -> Iterator[WorkedCase]:
    """The cases that show a rule, the plainest first. A file is parsed only once it is needed."""
    for path, text in _texts(CASES_FOLDER).items():
        if rule_id in text:
            yield from (case for case in _cases_in(path) if rule_id in case.rules)


@cache
def _texts(folder: Path) -> dict[Path, str]:
    return {path: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.yaml"))}


@cache
def _cases_in(path: Path) -> list[WorkedCase]:
    try:
        return [*map(WorkedCase.model_validate, yaml.load(_texts(path.parent)[path], _LOADER))]
    except (yaml.YAMLError, ValidationError, TypeError) as error:
        raise CaseFileError(f"{path.name}: {error}") from None
