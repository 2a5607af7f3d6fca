"""`rozjemca bait`: who lures which Boss Monster hero."""

import click

from rozjemca_service.terminal import (
    file_argument,
    json_option,
    read_json_file,
    say,
    say_json,
    say_steps,
    say_warnings,
)


@click.command("bait")
@file_argument
@json_option
def command(file: str, as_json: bool) -> None:
    """Rozegraj fazę przynęty w Boss Monsterze.

    PLIK to JSON z graczami i miastem, taki jak dla API; „-” oznacza standardowe wejście.
    """
    from rozjemca_engine.boss_monster import bait

    answer = bait(read_json_file(file))
    if as_json:
        say_json(answer)
        return
    say(answer.summary)
    say_steps(answer.steps)
    say_warnings(answer.warnings)
