"""Rulings for Neuroshima Hex and scores for Boss Monster.

The names in `__all__` are the whole public Python interface. Each call takes its request model or
the same data as a dictionary, and raises InputError if that cannot be used.
"""

from rozjemca_engine.boss_monster import (
    BaitAnswer,
    BaitRequest,
    ScoreAnswer,
    ScoreRequest,
    bait,
    score,
)
from rozjemca_engine.hex.outcomes import outcomes
from rozjemca_engine.hex.referee import rule
from rozjemca_engine.hex.ruling import Choice, Outcomes, Position, Ruling, Step
from rozjemca_engine.hex.scenario import Scenario
from rozjemca_engine.validation import Fault, InputError

__all__ = [
    "BaitAnswer",
    "BaitRequest",
    "Choice",
    "Fault",
    "InputError",
    "Outcomes",
    "Position",
    "Ruling",
    "Scenario",
    "ScoreAnswer",
    "ScoreRequest",
    "Step",
    "bait",
    "outcomes",
    "rule",
    "score",
]
