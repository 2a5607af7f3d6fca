import re

from flask import render_template_string

from engine.hex.catalogue import TILES
from service.board import links

SCENARIO = {
    "units": [{"tile": "moloch/bloker", "at": "c3"}],
    "actions": [{"do": "withdraw", "target": "c3"}],
}


def test_the_gallery_draws_every_tile_with_links_to_its_rules(client):
    cards = dict(re.findall(r'exhibit" id="(.*?)"(.*?)</article>', client.get("/tiles").text, re.S))
    assert cards.keys() == {id.replace("/", "-") for id in TILES}
    for tile in TILES.values():
        card = cards[tile.id.replace("/", "-")]
        assert "<svg" in card
        assert set(re.findall(r'href="/rules/(.*?)"', card)) >= set(tile.rules) != set()


def test_a_figure_shows_before_and_after_and_opens_in_the_editor(app, client):
    ruling = client.post("/api/v1/hex/rulings", json=SCENARIO).json
    template = '{% from "drawing.html" import board_figure %}{{ board_figure(scenario, ruling) }}'
    with app.test_request_context(base_url="http://localhost/klub"):
        html = render_template_string(template, scenario=SCENARIO, ruling=ruling)
    assert re.findall(r'aria-label="Plansza\. (.*?)"', html) == [
        "c3: Bloker (Moloch), zwrot w górę.",
        "c3: Bloker (Moloch) już tu nie stoi.",
    ]
    assert links.decode(re.search(r'href="/klub/board#(.*?)"', html)[1]) == SCENARIO
