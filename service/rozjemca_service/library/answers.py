"""What a search and a consultation return."""

from collections.abc import Collection
from dataclasses import dataclass
from html import unescape

from pydantic import BaseModel, Field

from rozjemca_corpus.rule import Game, Rule, Source
from rozjemca_corpus.search.judgement import Confidence
from rozjemca_corpus.search.snippets import snippet

MOST_OFFERED = 3


class Hit(BaseModel):
    """Zasada pasująca do zapytania."""

    id: str
    title: str
    game: Game
    source: Source
    snippet: str = Field(description="Fragment tekstu jako HTML, którego jedyny znacznik to mark.")
    unconfirmed: bool = Field(description="Tak się gra, ale źródła tego nie potwierdzają.")
    file: str | None = Field(description="Nazwa pliku, jeśli to fragment wczytanej instrukcji.")

    def plain_snippet(self) -> str:
        return unescape(self.snippet.replace("<mark>", "").replace("</mark>", ""))


class Results(BaseModel):
    """Zasady od najlepiej pasującej."""

    hits: list[Hit]
    suggestion: str | None = Field(description="Zapytanie z poprawionymi literówkami.")


@dataclass(frozen=True, slots=True)
class Verdict:
    confidence: Confidence
    hits: list[Hit]
    """When `likely`, the snippets of those offered are the sentences that bear on it."""
    suggestion: str | None


def hit(rule: Rule, stems: Collection[str] = (), passage: str | None = None) -> Hit:
    return Hit(
        id=rule.id,
        title=rule.title,
        game=rule.game,
        source=rule.source,
        snippet=snippet(passage or rule.text, stems),
        unconfirmed=rule.unconfirmed,
        file=rule.file,
    )
