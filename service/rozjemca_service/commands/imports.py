"""`rozjemca imports`: list the imported rulebooks."""

import click

from rozjemca_service.commands._imports import json_option, passages_phrase, refusals, summary_of
from rozjemca_service.terminal import say, say_json, say_warnings


@click.command("imports")
@json_option
def command(as_json: bool) -> None:
    """Wypisz zaimportowane instrukcje."""
    from rozjemca_corpus.imports.store import DAMAGED, Store

    with refusals():
        books, faults = Store().contents()
    warnings = [
        f"Zapis importu {key} {fault}. "
        + ("Zaimportuj plik jeszcze raz albo usuń ten zapis" if fault == DAMAGED else "Usuniesz go")
        + f" poleceniem rozjemca remove-import {key}"
        for key, fault in faults.items()
    ]
    if as_json:
        say_json({"imports": [summary_of(book) for book in books], "warnings": warnings})
        return
    for book in books:
        say(f"{book.file} ({book.game}): {passages_phrase(len(book.passages))} [{book.key}]")
    if not books and not faults:
        say("Nie ma zaimportowanych instrukcji. Dodaj własną: rozjemca import PLIK --game GRA")
    say_warnings(warnings)
