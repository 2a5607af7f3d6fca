"""Read the rule files: rules/<game>/*.yaml, each a list of rules."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from rozjemca_corpus.rule import GAMES, Game, Rule

RULES_FOLDER = Path(__file__).parent / "rules"

# The base loader keeps every value a string, so the Polish "no" or "on" is not a boolean.
_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


class RuleFileError(ValueError):
    """A rule file that cannot be used. The message names the file and the rule."""


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(path.read_bytes(), _LOADER)
    except yaml.YAMLError as error:
        raise RuleFileError(f"{path.name}: {error}") from None


def load_rules(folder: Path = RULES_FOLDER) -> dict[str, Rule]:
    """Every rule by its id, in reading order: by game, file name and place in the file."""
    rules: dict[str, Rule] = {}
    for game in GAMES:
        for path in sorted((folder / game).glob("*.yaml")):
            for rule in _rules_in(path, game):
                if rule.id in rules:
                    raise RuleFileError(f"{path.name}: {rule.id} is stated twice")
                rules[rule.id] = rule
    return rules


def _rules_in(path: Path, game: Game) -> Iterator[Rule]:
    entries = read_yaml(path)
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise RuleFileError(f"{path.name}: expected a list of rules")
    for entry in entries:
        try:
            yield Rule.model_validate({**entry, "game": game})
        except ValidationError as error:
            raise RuleFileError(f"{path.name}: {entry.get('id')}: {error}") from None
