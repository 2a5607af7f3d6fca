"""What the engine says back."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from rozjemca_engine.boss_monster.terms import Edition
from rozjemca_engine.citations import Basis

ScoreStatus = Literal["in_progress", "finished", "needs_xp"]


class _Output(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class BossStep(_Output):
    """One step of the reasoning."""

    event: str = Field(description="The kind of step; new kinds may appear.")
    text: str
    rules: list[str]
    basis: Basis | None = Field(
        description="Set if it leans on our reading or an unconfirmed fact."
    )


class Standing(_Output):
    """A player's line in the ranking."""

    name: str
    place: int = Field(description="Players whom nothing separates share a place: 1, 1, 3.")
    souls: int
    wounds: int
    score: int = Field(description="Souls less wounds.")
    out: bool = Field(description="Eliminated, in this turn or earlier.")
    xp: int | None


class OtherEdition(_Output):
    """How the same turn ends under an edition that would name other winners."""

    edition: Edition
    status: ScoreStatus
    winners: list[str]
    text: str
    rules: list[str]


class _Answer(_Output):
    summary: str = Field(description="The answer, for a player to read out.")
    steps: list[BossStep]
    warnings: list[str]
    needs_xp: list[str] = Field(description="The tied players whose XP decides and is missing.")


class ScoreAnswer(_Answer):
    """The verdict on a turn."""

    status: ScoreStatus
    winners: list[str] = Field(description="Empty unless finished; several share the win.")
    ranking: list[Standing]
    other_editions: list[OtherEdition]


class BaitAnswer(_Answer):
    """Where each hero goes, by index in `town`."""

    status: Literal["resolved", "needs_xp"]
    lured: dict[str, list[int]] = Field(description="Every player's heroes, in order of entry.")
    stay: list[int]
    undecided: list[int] = Field(
        description="Those of `stay` that wait for a missing XP or for the table's word."
    )
