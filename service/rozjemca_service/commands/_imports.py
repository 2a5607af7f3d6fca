"""What the commands on imported rulebooks share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from rozjemca_corpus.imports.limits import RulebookError
from rozjemca_engine.names import Vocabulary
from rozjemca_engine.polish import plural
from rozjemca_service.terminal import CommandError

if TYPE_CHECKING:
    from rozjemca_corpus.imports.book import Book
    from rozjemca_corpus.rule import Game

GAME_HELP = "neuroshima-hex albo boss-monster."


@contextmanager
def refusals() -> Iterator[None]:
    try:
        yield
    except RulebookError as error:
        raise CommandError(str(error)) from None


def game_named(name: str) -> "Game":
    from rozjemca_corpus.rule import GAMES

    try:
        found = Vocabulary("Nieznana gra", dict.fromkeys(GAMES, ())).resolve(name)
    except ValueError as error:
        raise CommandError(str(error)) from None
    return next(game for game in GAMES if game == found)


def summary_of(book: "Book") -> dict[str, object]:
    return {"id": book.key, "file": book.file, "game": book.game, "count": len(book.passages)}


def passages_phrase(count: int) -> str:
    return f"{count} {plural(count, 'fragment', 'fragmenty', 'fragmentów')}"


json_option = click.option("--json", "as_json", is_flag=True, help="Wypisz JSON zamiast tekstu.")
