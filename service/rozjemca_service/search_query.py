"""What a search may ask for, over HTTP and on the command line alike."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from rozjemca_corpus.rule import Game
from rozjemca_engine.names import slug
from rozjemca_engine.validation import InputModel

LONGEST_QUERY = 1000
LONGEST_PREVIOUS = 2000
MOST_HITS = 50

GameName = Annotated[
    Game, BeforeValidator(lambda name: slug(name) if isinstance(name, str) else name)
]


class GameQuery(InputModel):
    game: GameName | None = Field(None, description="Tylko zasady tej gry.")


class SearchQuery(GameQuery):
    q: str = Field("", max_length=LONGEST_QUERY, description="Pytanie albo szukane słowa.")
    limit: int = Field(10, ge=1, le=MOST_HITS, description="Największa liczba wyników.")


class AskQuery(SearchQuery):
    previous: str = Field(
        "",
        max_length=LONGEST_PREVIOUS,
        description="Poprzednie pytanie, żeby „a jeśli to Sztab?” mogło zmienić w nim jedną rzecz. "
        "Wcześniejsze dopytania idą po nim, każde w nowym wierszu.",
    )
