"""What each sign means, shown on made-up tiles that carry that sign alone."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from rozjemca_engine.hex import Tile, WrittenTile, describe_mark, describe_tile, tile_of
from rozjemca_service.drawing.tile import draw_tile

_BASICS: dict[str, dict[str, Any]] = {
    "Tyle grotów, ile siły": {"edges": {"N": {"melee": 2}}},
    "Premia modułu": {"edges": {"N": {"link": True}}, "module": {"melee": 1}},
    "Inicjatywa": {"initiative": [3]},
    "Wytrzymałość; serce to jedna rana więcej": {"toughness": 1},
}


def legend(tiles: Iterable[Tile], army: str) -> list[tuple[str, Markup]]:
    """The basics, and each edge mark, trait and module effect of these tiles."""
    blank = _made_up(army)
    samples = {meaning: _made_up(army, **printed) for meaning, printed in _BASICS.items()}
    for tile in tiles:
        for mark in (mark for edge in tile.edges for mark in edge):
            samples[describe_mark(mark, 1)] = replace(blank, edges=({mark: 1}, *[{}] * 5))
        for trait in (trait for trait in tile.traits if trait.icon and trait.trait):
            sample = replace(blank, traits=(trait,))
            samples |= dict.fromkeys(describe_tile(sample)[1:], sample)
        for effect in (each for link in (tile.module, *tile.links) for each in link if each.icon):
            sample = replace(blank, module={effect: 1})
            samples |= dict.fromkeys(describe_tile(sample)[1:2], sample)
    return [
        (text[0].upper() + text[1:], draw_tile(tile, described=False))
        for text, tile in samples.items()
    ]


def _made_up(army: str, **printed: Any) -> Tile:
    return tile_of(WrittenTile.model_validate({"army": army, "name": " ", **printed}))
