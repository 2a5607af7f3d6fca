"""/tiles: one army's tiles, or those that a search finds, with their faces and rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import Blueprint, abort, render_template, request
from markupsafe import Markup

from rozjemca_corpus.rule import Rule
from rozjemca_engine.hex import ARMIES, FIRST_ARMIES, PARTISANS, TILES, Tile, describe_tile
from rozjemca_engine.names import quoted
from rozjemca_service.board.cards import army_order
from rozjemca_service.drawing.armies import seal
from rozjemca_service.drawing.legend import legend
from rozjemca_service.drawing.svg import picture
from rozjemca_service.drawing.tile import draw_tile
from rozjemca_service.library import get_library
from rozjemca_service.search_query import LONGEST_QUERY
from rozjemca_service.tile_search import find_tiles

blueprint = Blueprint("tiles", __name__)

MOST_FOUND = 60


@dataclass(frozen=True, slots=True)
class Exhibit:
    tile: Tile
    phrases: list[str]
    rules: list[Rule]


@blueprint.app_template_global()
def tile_drawing(tile: Tile | str, *, described: bool = True) -> Markup:
    return draw_tile(TILES[tile] if isinstance(tile, str) else tile, described=described)


@blueprint.app_template_global()
def army_seal(army: str) -> Markup:
    return picture(18, 18, seal(army), class_="seal", aria_hidden="true")


@blueprint.get("/tiles")
def gallery() -> str:
    query = request.args.get("q", "").strip()
    if len(query) > LONGEST_QUERY:
        abort(422, f"Szukany tekst jest za długi. Największa liczba znaków: {LONGEST_QUERY}.")
    if not query:
        # This address once held the first six armies, and links to their anchors are about.
        moved = {army: ARMIES[army].tiles for army in FIRST_ARMIES if army != PARTISANS}
        return _page(ARMIES[PARTISANS].tiles, shown=ARMIES[PARTISANS], moved=moved)
    found = find_tiles(query)
    return _page(found[:MOST_FOUND], query=query, found=len(found))


@blueprint.get("/tiles/<army>")
def of_army(army: str) -> str:
    if army not in ARMIES:
        abort(404, f"Nie ma armii {quoted(army)}.")
    return _page(ARMIES[army].tiles, shown=ARMIES[army])


def _page(tiles: Sequence[Tile], **context: object) -> str:
    return render_template(
        "tiles.html",
        armies={army: ARMIES[army] for army in army_order()},
        exhibits=[_exhibit(tile) for tile in tiles],
        legend=legend(tiles, tiles[0].army) if tiles else [],
        longest=LONGEST_QUERY,
        **context,
    )


def _exhibit(tile: Tile) -> Exhibit:
    library = get_library()
    ids = dict.fromkeys((library.for_tile(tile.id).id, *tile.rules))
    return Exhibit(tile, describe_tile(tile), [rule for id in ids if (rule := library.rule(id))])
