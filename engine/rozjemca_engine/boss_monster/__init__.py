"""Boss Monster: who has won at the end of a turn, and who lures which hero."""

from rozjemca_engine.boss_monster.answers import BaitAnswer, ScoreAnswer
from rozjemca_engine.boss_monster.luring import bait
from rozjemca_engine.boss_monster.requests import BaitRequest, ScoreRequest
from rozjemca_engine.boss_monster.scoring import score

__all__ = ["BaitAnswer", "BaitRequest", "ScoreAnswer", "ScoreRequest", "bait", "score"]
