"""`rozjemca import`: index the user's own rulebook."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rozjemca_corpus.imports.limits import MOST_BYTES
from rozjemca_service.commands._imports import (
    GAME_HELP,
    game_named,
    json_option,
    passages_phrase,
    refusals,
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

_STAGES = {"reading": "Czytam strony", "indexing": "Buduję indeks"}
_LISTED_PAGES = 10
_LONG_BOOK = 100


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
    with refusals():
        imported = import_rulebook(data, name=name, game=chosen, path=path, progress=_progress)
    if as_json:
        say_json(_answer(imported))
    else:
        _report(imported)


def _progress(stage: str, done: int, total: int) -> None:
    """A line for each tenth of a long book. A log gets none while the file may yet be refused."""
    is_shown = total >= _LONG_BOOK and (stage == "indexing" or sys.stderr.isatty())
    if is_shown and done * 10 // total > (done - 1) * 10 // total:
        say(f"{_STAGES[stage]}: {done}/{total} ({done * 100 // total}%)", err=True)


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
