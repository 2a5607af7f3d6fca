import re

from flask import render_template_string

from rozjemca_engine.hex import TILES, rule
from rozjemca_service.board import links

SCENARIO = {
    "units": [{"tile": "moloch/bloker", "at": "c3"}],
    "actions": [{"do": "withdraw", "target": "c3"}],
}


def figure(app, scenario):
    template = '{% from "drawing.html" import board_figure %}{{ board_figure(scenario, ruling) }}'
    with app.test_request_context(base_url="http://localhost/klub"):
        return render_template_string(template, scenario=scenario, ruling=rule(scenario))


def test_the_gallery_draws_every_tile_with_links_to_its_rules(client):
    cards = dict(re.findall(r'exhibit" id="(.*?)"(.*?)</article>', client.get("/tiles").text, re.S))
    assert cards.keys() == {id.replace("/", "-") for id in TILES}
    for tile in TILES.values():
        card = cards[tile.id.replace("/", "-")]
        assert "<svg" in card
        assert set(re.findall(r'href="/rules/(.*?)"', card)) >= set(tile.rules) != set()


def test_a_figure_shows_before_and_after_and_opens_in_the_editor(app):
    html = figure(app, SCENARIO)
    assert re.findall(r'aria-label="Plansza\. (.*?)"', html) == [
        "c3: Bloker (Moloch), przodem w górę.",
        "c3: Bloker (Moloch) już tu nie stoi.",
    ]
    assert links.decode(re.search(r'href="/klub/board#(.*?)"', html)[1]) == SCENARIO


def test_a_figure_in_which_nothing_changes_has_one_board(app):
    html = figure(app, {**SCENARIO, "actions": [{"do": "battle"}]})
    assert (html.count("<svg"), "Bez zmian" in html) == (1, True)
