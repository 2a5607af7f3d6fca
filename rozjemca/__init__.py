"""Rulings for Neuroshima Hex, scores for Boss Monster, and the rules of both.

The names in `__all__` are the whole public Python interface. Each call gives its route's answer as
a model, and raises InputError if its request cannot be used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from rozjemca_engine.boss_monster import (
    BaitAnswer,
    BaitRequest,
    ScoreAnswer,
    ScoreRequest,
    bait,
    score,
)
from rozjemca_engine.hex import Choice, Outcomes, Position, Ruling, Scenario, Step, outcomes, rule
from rozjemca_engine.validation import Fault, InputError

# These load on first use, since they bring in Whoosh or Flask.
_MODULES = {
    "app": ("create_app",),
    "assistant.answer": ("Answer",),
    "library": ("Hit", "Results"),
    "questions": ("ask", "search"),
    "rule_lookup": ("RuleDetail", "lookup"),
}

if TYPE_CHECKING:
    from rozjemca_service.app import create_app
    from rozjemca_service.assistant.answer import Answer
    from rozjemca_service.library import Hit, Results
    from rozjemca_service.questions import ask, search
    from rozjemca_service.rule_lookup import RuleDetail, lookup
else:

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"rozjemca_service.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "Answer",
    "BaitAnswer",
    "BaitRequest",
    "Choice",
    "Fault",
    "Hit",
    "InputError",
    "Outcomes",
    "Position",
    "Results",
    "RuleDetail",
    "Ruling",
    "Scenario",
    "ScoreAnswer",
    "ScoreRequest",
    "Step",
    "ask",
    "bait",
    "create_app",
    "lookup",
    "outcomes",
    "rule",
    "score",
    "search",
]
