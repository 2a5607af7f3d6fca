"""/board: the editor, and the routes that only its own script calls."""

from collections.abc import Iterator
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request, url_for
from markupsafe import Markup
from pydantic import StrictStr

from rozjemca_engine.hex import ARMIES, WATER, Scenario
from rozjemca_engine.validation import InputError, InputModel, parse
from rozjemca_service.board import links
from rozjemca_service.board.cards import army_cards
from rozjemca_service.board.figures import figure
from rozjemca_service.board.settings import game_settings
from rozjemca_service.board.view import board_view
from rozjemca_service.drawing.geometry import PLACES, RADIUS, hexagon
from rozjemca_service.drawing.ground import board_picture
from rozjemca_service.drawing.svg import element, moved
from rozjemca_service.json_input import read_json
from rozjemca_service.web.routes import json_response

blueprint = Blueprint("board", __name__)
blueprint.add_app_template_global(figure, "scenario_figure")

# The page names them all, so that a phone fetches them at once and not import by import.
_FOLDER = Path(__file__).parents[1] / "static/board"
_MODULES = ["dom.js", "handing.js", *sorted(f"board/{path.name}" for path in _FOLDER.glob("*.js"))]


class SharedLink(InputModel):
    link: StrictStr


@blueprint.get("/board")
def editor() -> str:
    urls = {
        "view": url_for(".view"),
        "open": url_for(".open_link"),
        "armies": url_for(".army_tiles", army="-").removesuffix("/-"),
        "rules": url_for("rules.rules"),
        "rule_pages": url_for("rule_pages.index"),
    }
    return render_template(
        "board.html",
        settings={**game_settings(), "urls": urls},
        surface=_surface(),
        modules=_MODULES,
    )


@blueprint.post("/api/board/view")
def view() -> Response:
    return json_response(board_view(parse(Scenario, read_json(request.get_data()))))


@blueprint.post("/api/board/open")
def open_link() -> Response:
    scenario = links.decode(parse(SharedLink, read_json(request.get_data())).link)
    try:
        return json_response(board_view(parse(Scenario, scenario)))
    except InputError as error:
        abort(422, f"Link opisuje sytuację, której nie da się ustawić. {error.errors[0].detail}")


@blueprint.get("/api/board/armies/<army>")
def army_tiles(army: str) -> Response:
    if army not in ARMIES:
        abort(404, "Nie ma takiej armii.")
    return json_response(army_cards(army))


def _surface() -> Markup:
    pieces, tags = (element("g", class_=name, aria_hidden="true") for name in ("pieces", "tags"))
    layers = pieces, *_hex_buttons(), tags
    return board_picture(*layers, has_water=True, id="board", role="group", aria_label="Plansza")


def _hex_buttons() -> Iterator[Markup]:
    shape = element("path", d=hexagon(RADIUS))
    for cell, (x, y) in PLACES.items():
        tabindex = 0 if (x, y) == (0, 0) else -1
        yield moved(
            x,
            y,
            shape,
            role="button",
            tabindex=tabindex,
            aria_label=cell,
            data_cell=cell,
            class_="water" if cell in WATER else None,
        )
