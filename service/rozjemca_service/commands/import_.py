"""`rozjemca import`: index the user's own rulebook."""

import sys
import time
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rozjemca_corpus.imports.limits import MOST_BYTES, RulebookError
from rozjemca_service.commands._imports import (
    GAME_HELP,
    game_named,
    json_option,
    passages_phrase,
    summary_of,
)
from rozjemca_service.terminal import (
    CommandError,
    file_argument,
    read_file,
    say,
    say_json,
    say_warnings,
)

if TYPE_CHECKING:
    from rozjemca_corpus.imports.importer import Imported

_STAGES = {"reading": "Czytam strony", "cutting": "Dzielę tekst", "indexing": "Buduję indeks"}
_LISTED_PAGES = 10


@click.command("import")
@file_argument
@click.option("--game", metavar="GRA", help=f"Wymagana: {GAME_HELP}")
@click.option("--name", metavar="NAZWA", help="Pokazuj fragmenty pod tą nazwą, nie nazwą pliku.")
@json_option
def command(file: str, game: str | None, name: str | None, as_json: bool) -> None:
    """Dodaj własną instrukcję: PDF, tekst albo Markdown."""
    if game is None:
        raise CommandError(f"Podaj grę opcją --game: {GAME_HELP}")
    chosen = game_named(game)
    data = read_file(file, MOST_BYTES)
    from rozjemca_corpus.imports.importer import import_rulebook

    path = None if file == "-" else Path(file)
    name = name or (path.name if path else "stdin")
    progress = _Progress()
    try:
        imported = import_rulebook(data, name=name, game=chosen, path=path, progress=progress.show)
    except RulebookError as error:
        raise CommandError(str(error)) from None
    finally:
        progress.clear()
    if as_json:
        say_json(_answer(imported))
    else:
        _report(imported)


class _Progress:
    """One changing line on a terminal. A log gets a few lines, and only of a long book."""

    _LONG = 50
    # A file is still being judged while it is read, and a refusal should stand alone.
    _QUIET_SECONDS = 3

    def __init__(self) -> None:
        self._on_terminal = sys.stderr.isatty()
        self._started = time.monotonic()
        self._is_long = False
        self._shown: tuple[str, int] | None = None

    def show(self, stage: str, done: int, total: int) -> None:
        self._is_long |= total >= self._LONG
        step = (stage, done * (100 if self._on_terminal else 4) // total)
        if step == self._shown:
            return
        self._shown = step
        line = f"{_STAGES[stage]}: {done}/{total} ({done * 100 // total}%)"
        if self._on_terminal:
            click.echo(f"\r{line:<40}", err=True, nl=False)
        elif time.monotonic() - self._started > self._QUIET_SECONDS or (
            self._is_long and stage == "indexing"
        ):
            say(line, err=True)

    def clear(self) -> None:
        if self._on_terminal and self._shown:
            click.echo(f"\r{'':<40}\r", err=True, nl=False)


def _answer(imported: "Imported") -> dict[str, object]:
    return {
        **summary_of(imported.book),
        "replaced": imported.replaced,
        "warnings": _warnings(imported),
        "passages": [asdict(passage) for passage in imported.book.passages],
    }


def _report(imported: "Imported") -> None:
    book = imported.book
    say(f"Zaimportowano „{book.file}” ({book.game}): {passages_phrase(len(book.passages))}.")
    if imported.replaced:
        say("Ten import zastąpił poprzedni import tego samego pliku.")
    if mended := sum(passage.text != passage.original for passage in book.passages):
        say(f"Tekst zgubił polskie litery. Poprawiono {passages_phrase(mended)}.")
    say_warnings(_warnings(imported))


def _warnings(imported: "Imported") -> list[str]:
    warnings = []
    if imported.renamed:
        warnings.append(
            f"Inny plik ma już taką nazwę, więc ten nazywa się „{imported.book.file}”. "
            "Zbędny import usuniesz poleceniem rozjemca remove-import."
        )
    if pages := imported.blank_pages:
        listed = ", ".join(map(str, pages[:_LISTED_PAGES])) + "…" * (len(pages) > _LISTED_PAGES)
        warnings.append(f"Pominięto strony bez tekstu: {listed}" + "." * (listed[-1] != "…"))
    return warnings
