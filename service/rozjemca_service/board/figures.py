"""A scenario as the still pictures that rule pages and answers show."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from rozjemca_engine.hex import Scenario, rule
from rozjemca_engine.validation import parse
from rozjemca_service.board import links
from rozjemca_service.board.view import written
from rozjemca_service.drawing import scenes
from rozjemca_service.drawing.board import Painter, draw_board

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
    if not played or not scenario.actions:
        return Figure([("", draw_board(start))], link)
    ruling = rule(scenario, positions=True)
    end = scenes.ending(ruling, list(scenes.step_scenes(ruling)))
    if set(Painter().pieces(start)) == set(Painter().pieces(replace(end, named=()))):
        return Figure([("Bez zmian" if ruling.status == "resolved" else "", draw_board(end))], link)
    return Figure([("Przed", draw_board(start)), (_ENDINGS[ruling.status], draw_board(end))], link)
