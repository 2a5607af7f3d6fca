"""A scenario as the still pictures that rule pages and answers show."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from markupsafe import Markup

from rozjemca_engine.hex import Scenario, rule, tile_of
from rozjemca_engine.validation import parse
from rozjemca_service.board import links
from rozjemca_service.board.view import written
from rozjemca_service.drawing import scenes
from rozjemca_service.drawing.board import Painter, draw_board
from rozjemca_service.drawing.ground import brings_water

_ENDINGS = {"resolved": "Po", "illegal": "Tak nie wolno", "needs_choice": "Chwila decyzji"}


@dataclass(frozen=True, slots=True)
class Figure:
    # Each with its label, which may be empty.
    boards: list[tuple[str, Markup]]
    link: str


def figure(given: Scenario | Mapping[str, Any], *, played: bool) -> Figure:
    scenario = parse(Scenario, given)
    link = links.encode(written(scenario))
    start = scenes.at_rest(scenario)
    draw = partial(draw_board, has_water=brings_water(map(tile_of, scenario.tiles_in_play())))
    if not played or not scenario.actions:
        return Figure([("", draw(start))], link)
    ruling = rule(scenario, positions=True)
    end = scenes.ending(ruling, list(scenes.step_scenes(ruling)))
    if set(Painter().pieces(start)) == set(Painter().pieces(replace(end, named=()))):
        is_settled = ruling.status == "resolved" and not ruling.incomplete
        return Figure([("Bez zmian" if is_settled else "", draw(end))], link)
    is_partial = ruling.status == "resolved" and ruling.incomplete
    ending = "Po (wynik niepełny)" if is_partial else _ENDINGS[ruling.status]
    return Figure([("Przed", draw(start)), (ending, draw(end))], link)
