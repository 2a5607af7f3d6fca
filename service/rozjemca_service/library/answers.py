"""What a search and a consultation return."""

from dataclasses import dataclass

from pydantic import BaseModel, Field

from rozjemca_corpus.rule import Game, Source
from rozjemca_corpus.search.scope import Ground


class Hit(BaseModel):
    """Zasada pasująca do zapytania."""

    id: str
    title: str
    game: Game
    source: Source
    snippet: str = Field(description="Fragment tekstu jako HTML, którego jedyny znacznik to mark.")
    unconfirmed: bool = Field(description="Tak się gra, ale źródła tego nie potwierdzają.")
    file: str | None = Field(description="Nazwa pliku, jeśli to fragment wczytanej instrukcji.")


class Results(BaseModel):
    """Zasady od najlepiej pasującej."""

    hits: list[Hit]
    suggestion: str | None = Field(description="Zapytanie z poprawionymi literówkami.")


@dataclass(frozen=True, slots=True)
class Verdict:
    covered: bool
    ground: Ground | None
    reason: str | None
    """In Polish, when the question is not covered."""
    hits: list[Hit]
    suggestion: str | None
