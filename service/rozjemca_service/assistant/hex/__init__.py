"""A Neuroshima Hex situation told in words, laid out and played."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from rozjemca_corpus.search.question import Question
from rozjemca_service.assistant.play import Play, play
from rozjemca_service.assistant.reading.lexicon import lexicon
from rozjemca_service.assistant.reading.question import read_situation
from rozjemca_service.assistant.situation import UnclearSideError, UnsureError

__all__ = ["Play", "Understanding", "understand", "warm_up"]


@dataclass(frozen=True, slots=True)
class Understanding:
    certain: Play | None = None
    readings: list[Play] = field(default_factory=list)
    ready: dict[str, Any] | None = None
    """When only the tiles are clear: a position with them, to open on the board."""
    hint: str | None = None
    follows_up: bool = False


def warm_up() -> None:
    lexicon()


def understand(question: Question, previous: Question | None) -> Understanding:
    try:
        return Understanding(certain=play(read_situation(question)))
    except UnclearSideError as unclear:
        readings = []
        for own in (False, True):
            with suppress(UnsureError):
                readings.append(play(read_situation(question, own)))
        return Understanding(readings=readings, hint=unclear.hint)
    except UnsureError as unsure:
        return Understanding(hint=unsure.hint)
