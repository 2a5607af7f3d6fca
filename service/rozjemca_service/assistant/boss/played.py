"""A count or a bait phase, run by the scorer."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, Field

from rozjemca_engine.boss_monster import BaitAnswer, ScoreAnswer


class BossMonster(BaseModel):
    """Podliczenie albo faza przynęty z pytania."""

    route: Literal["score", "bait"]
    request: dict[str, Any] = Field(description="Wysłane pod ten adres daje `answer`.")
    answer: ScoreAnswer | BaitAnswer


@dataclass(frozen=True, slots=True)
class Played:
    described: str
    assumptions: list[str]
    run: BossMonster
    is_certain: bool
    """Whether nothing that was assumed, bar the player count, could change it."""
    result: object
    """Equal for two runs that answer the question alike."""
