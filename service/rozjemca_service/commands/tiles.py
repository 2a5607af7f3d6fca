"""`rozjemca tiles`: the catalogue of Neuroshima Hex tiles."""

from dataclasses import replace

import click

from rozjemca_engine.names import Vocabulary
from rozjemca_service.terminal import CommandError, json_option, say, say_json
from rozjemca_service.tile_list import TileList, tile_list


@click.command("tiles")
@click.argument("words", nargs=-1, metavar="[ARMIA]")
@json_option
def command(words: tuple[str, ...], as_json: bool) -> None:
    """Wypisz żetony Neuroshimy Hex: wszystkie albo jednej armii."""
    listed = _of_one_army(tile_list(), " ".join(words)) if words else tile_list()
    if as_json:
        say_json(listed)
        return
    for army in listed.armies:
        say(f"{army.name}:")
        for tile in listed.tiles:
            if tile.army == army.id:
                say(f"  {tile.count} × {tile.name} [{tile.id}]")


def _of_one_army(listed: TileList, name: str) -> TileList:
    spellings = {army.id: (army.name, army.name_en) for army in listed.armies}
    try:
        chosen = Vocabulary("Nieznana armia", spellings).resolve(name)
    except ValueError as error:
        raise CommandError(str(error)) from None
    return replace(
        listed,
        armies=[army for army in listed.armies if army.id == chosen],
        tiles=[tile for tile in listed.tiles if tile.army == chosen],
    )
