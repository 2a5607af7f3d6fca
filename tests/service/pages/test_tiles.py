import re
from html import unescape

import pytest
from flask import render_template_string
from playwright.sync_api import expect

from rozjemca_engine.hex import ARMIES, TILES, rule
from rozjemca_service.board import links

SCENARIO = {
    "units": [{"tile": "moloch/bloker", "at": "c3"}],
    "actions": [{"do": "withdraw", "target": "c3"}],
}


def figure(app, scenario):
    template = '{% from "drawing.html" import board_figure %}{{ board_figure(scenario, ruling) }}'
    with app.test_request_context(base_url="http://localhost/klub"):
        return render_template_string(template, scenario=scenario, ruling=rule(scenario))


def cards_of(page):
    return dict(re.findall(r'exhibit" id="(.*?)"(.*?)</article>', page.text, re.S))


@pytest.mark.parametrize("army", ARMIES.values(), ids=ARMIES)
def test_an_armys_page_has_its_tiles_with_their_rules_and_says_what_it_lacks(client, army):
    page = client.get(f"/tiles/{army.id}")
    cards = cards_of(page)
    assert list(cards) == [tile.id.replace("/", "-") for tile in army.tiles]
    for tile, card in zip(army.tiles, cards.values(), strict=True):
        assert "<svg" in card
        assert set(re.findall(r'href="/rules/(.*?)"', card)) >= set(tile.rules) != set()
        assert ("badge-unconfirmed" in card) == tile.unconfirmed
    assert ("Armia pełna" in page.text) == (not army.lacks)
    assert [lack for lack in army.lacks if lack not in unescape(page.text)] == []


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("klaun", "moloch-klaun"),
        ("KLAUNEM", "moloch-klaun"),
        ("clown", "moloch-klaun"),
        ("jugernaut", "moloch-juggernaut"),
        ("dron straznik", "partyzanci-dron-straznik"),
        ("medyk borgo", "borgo-medyk"),
        ("sztab Posterunku", "posterunek-sztab"),
    ],
)
def test_a_search_finds_a_tile_by_any_form_of_its_name(client, query, first):
    assert next(iter(cards_of(client.get("/tiles", query_string={"q": query})))) == first


def test_a_search_finds_what_is_printed_and_shows_only_so_many(client):
    mobile = {
        tile.id.replace("/", "-")
        for tile in TILES.values()
        if tile.army == "hegemonia" and "mobility" in tile.data.get("abilities", ())
    }
    assert set() != mobile <= cards_of(client.get("/tiles?q=mobilność+hegemonia")).keys()
    page = client.get("/tiles?q=w")
    assert (len(cards_of(page)), "Pokazuję pierwsze 60" in page.text) == (60, True)


def test_what_the_gallery_cannot_find_is_said(client):
    page = client.get("/tiles", query_string={"q": "<b>żółw</b> xyzzy"})
    assert "nie pasuje do „&lt;b&gt;żółw&lt;/b&gt; xyzzy”" in page.text
    assert client.get("/tiles/nikt").status_code == 404
    assert client.get("/tiles", query_string={"q": "a" * 1001}).status_code == 422


def test_an_anchor_of_the_one_page_gallery_leads_to_its_army(page):
    for anchor in ("moloch-klaun", "borgo", "partyzanci-wycofanie"):
        page.goto(f"/tiles#{anchor}")
        expect(page.locator(f":is(article, h2)#{anchor}")).to_be_in_viewport()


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


def test_a_figure_has_water_on_both_boards_and_says_that_it_is_incomplete(app):
    boat = {"do": "place", "tile": "piraci/motorowka", "at": "w10"}
    html = figure(app, {"actions": [boat, {"do": "play", "tile": "piraci/fala"}]})
    assert (html.count('class="water"'), "wynik niepełny" in html) == (2, True)
    assert 'class="water"' not in figure(app, SCENARIO)


def test_a_position_is_drawn_with_its_takeovers_worked_out(app):
    units = [{"tile": "vegas/agitator", "at": "c4"}, {"tile": "moloch/bloker", "at": "c3"}]
    assert "Bloker (Moloch), przodem w górę, pod kontrolą" in figure(app, {"units": units})
