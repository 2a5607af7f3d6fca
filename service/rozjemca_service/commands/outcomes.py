"""`rozjemca outcomes`: every way that a Neuroshima Hex scenario can end."""

import json

import click

from rozjemca_engine.hex.outcomes import outcomes
from rozjemca_service.commands.ruling import percent
from rozjemca_service.terminal import (
    file_argument,
    json_option,
    read_json_file,
    say,
    say_json,
    say_warnings,
)


@click.command("outcomes")
@file_argument
@json_option
def command(file: str, as_json: bool) -> None:
    """Wypisz wszystkie zakończenia sytuacji z Neuroshimy Hex.

    PLIK to scenariusz w formacie JSON. Znak - oznacza standardowe wejście.
    """
    found = outcomes(read_json_file(file))
    if as_json:
        say_json(found)
        return
    for number, outcome in enumerate(found.outcomes, 1):
        # The odds are those of the face-down traps alone; a player's decision has none.
        odds = f" Szansa: {percent(outcome.probability)}." if outcome.probability < 1 else ""
        say(f"{number}. {outcome.ruling.summary}{odds}")
        if outcome.choices:
            say(f'   "choices": {json.dumps(outcome.choices, ensure_ascii=False)}')
    say_warnings(dict.fromkeys(text for each in found.outcomes for text in each.ruling.warnings))
    if found.truncated:
        say_warnings(["Zakończeń jest zbyt wiele, więc lista nie jest pełna."])
