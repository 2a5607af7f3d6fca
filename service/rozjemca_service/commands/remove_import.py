"""`rozjemca remove-import`: forget an imported rulebook."""

import click

from rozjemca_engine.names import quoted
from rozjemca_service.commands._imports import GAME_HELP, game_named, json_option, refusals
from rozjemca_service.terminal import CommandError, say, say_json


@click.command("remove-import")
@click.argument("name", metavar="NAZWA")
@click.option("--game", metavar="GRA", help=f"Gdy nazwa jest w obu grach: {GAME_HELP}")
@json_option
def command(name: str, game: str | None, as_json: bool) -> None:
    """Usuń zaimportowaną instrukcję. Jej plik zostaje."""
    from rozjemca_corpus.imports.removal import remove_import

    with refusals():
        removed = remove_import(name, game_named(game) if game else None)
    if removed is None:
        raise CommandError(f"Nie ma importu {quoted(name)}. Listę pokaże: rozjemca imports")
    if as_json:
        say_json({"removed": removed})
    else:
        say(f"Usunięto import „{removed}”.")
