"""What holds on every page, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser import serious_violations, sideways_scroll
from tests.site import PAGES

MOST_FIRST_LOAD_BYTES = 200_000
NAVIGATION = "header nav a"


@pytest.mark.parametrize("path", PAGES)
def test_a_first_load_is_light_and_comes_from_us(page, live_server, path):
    asked = []
    page.on("request", lambda request: asked.append(request))
    assert page.goto(path, wait_until="networkidle").status == 200
    assert [each.url for each in asked if not each.url.startswith(live_server)] == []
    assert [each.url for each in asked if not each.response().ok] == []
    sizes = [each.sizes() for each in asked]
    weight = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    assert 0 < weight < MOST_FIRST_LOAD_BYTES


@pytest.mark.parametrize("path", [*PAGES, "/nie-ma"])
def test_a_page_fits_a_phone_and_is_accessible_in_light_and_dark(page, path):
    page.emulate_media(reduced_motion="reduce")
    assert page.goto(path, wait_until="networkidle").status < 500
    assert sideways_scroll(page) == 0
    assert serious_violations(page) == []
    page.emulate_media(color_scheme="dark")
    assert serious_violations(page, only="color-contrast") == []


def test_no_page_of_the_menu_is_left_out_of_these_tests(page):
    page.goto("/")
    linked = {link.get_attribute("href") for link in page.locator(NAVIGATION).all()}
    assert linked
    assert linked <= set(PAGES)


def test_every_example_in_the_docs_runs_and_an_edited_one_shows_its_error(page):
    page.goto("/docs")
    for operation in page.locator(".operation").all():
        operation.get_by_role("button", name="Wyślij").tap()
        expect(operation.locator("output")).to_have_text("HTTP 200")
    rulings = page.locator("#rulings")
    rulings.locator("textarea").fill('{"unit": []}')
    rulings.get_by_role("button", name="Wyślij").tap()
    expect(rulings.locator(".answer")).to_contain_text("Czy chodziło o „units”?")
    rulings.get_by_role("link", name="Scenario").tap()
    expect(page.locator("#model-Scenario")).to_contain_text("last_tile_drawn", use_inner_text=True)
    assert sideways_scroll(page) == 0
