"""/tiles: every tile that the referee knows, with what is printed on it and its rules."""

from dataclasses import dataclass

from flask import Blueprint, render_template
from markupsafe import Markup

from rozjemca_corpus.rule import Rule
from rozjemca_engine.hex import ARMIES, TILES, Tile, describe_tile
from rozjemca_service.board.cards import army_order
from rozjemca_service.drawing.legend import legend
from rozjemca_service.drawing.tile import draw_tile
from rozjemca_service.library import get_library

blueprint = Blueprint("tiles", __name__)


@dataclass(frozen=True, slots=True)
class Exhibit:
    tile: Tile
    phrases: list[str]
    rules: list[Rule]


@blueprint.app_template_global()
def tile_drawing(tile: Tile | str, *, described: bool = True) -> Markup:
    return draw_tile(TILES[tile] if isinstance(tile, str) else tile, described=described)


@blueprint.get("/tiles")
def gallery() -> str:
    armies = [ARMIES[army] for army in army_order()]
    return render_template(
        "tiles.html",
        armies=[(army, [_exhibit(tile) for tile in army.tiles]) for army in armies],
        legend=legend(TILES.values()),
    )


def _exhibit(tile: Tile) -> Exhibit:
    library = get_library()
    ids = dict.fromkeys((library.for_tile(tile.id).id, *tile.rules))
    return Exhibit(tile, describe_tile(tile), [rule for id in ids if (rule := library.rule(id))])
