"""A double tap does one thing, and taps that are meant all count."""

import pytest
from playwright.sync_api import expect

from tests.browser import PHONE, tap_quickly
from tests.site import PAGES

LAY_OUT = """html => {
  document.querySelector("main").innerHTML = html;
  window.clicked = [];
  document.querySelector("main").onclick = ({ target }) => {
    clicked.push(target.id);
    if ("goes" in target.dataset) target.remove();
    if ("redrawn" in target.dataset) target.replaceWith(target.cloneNode(true));
  };
}"""


def lay_out(page, html, path="/rules"):
    page.goto(path)
    page.evaluate(LAY_OUT, html)
    return page.locator("#a")


def button(id, attributes=""):
    return f'<button class="button" id="{id}" {attributes}>Tak</button>'


@pytest.mark.parametrize("path", PAGES)
def test_every_page_loads_the_guard(client, path):
    assert "/taps.js" in client.get(path).text


@pytest.mark.parametrize(
    ("html", "clicked"),
    [
        (button("a"), "a"),
        (button("a", "data-goes") + button("b", "data-repeats"), "a"),
        (f"<p data-repeats>{button('a', 'data-goes')}{button('b')}</p>", "a"),
        (button("a", "data-repeats"), "aaa"),
        (button("a", 'data-repeats data-redrawn data-key="next"'), "aaa"),
    ],
    ids=["plain", "uncovers a counter", "uncovers its like", "counter", "redrawn counter"],
)
def test_only_a_control_that_repeats_takes_more_than_one_quick_tap(page, html, clicked):
    tap_quickly(lay_out(page, html), times=3)
    assert page.evaluate("clicked.join('')") == clicked


def test_a_double_tap_ticks_a_box_once_and_focuses_no_field_that_it_uncovers(page):
    tap_quickly(lay_out(page, '<label id="a"><input type="checkbox"> Talie są puste</label>'))
    expect(page.get_by_role("checkbox")).to_be_checked()
    tap_quickly(lay_out(page, button("a", "data-goes") + '<input id="b">'))
    expect(page.locator("#b")).not_to_be_focused()


def test_by_the_real_clock_keys_neighbours_and_later_taps_count(browser, live_server):
    with browser.new_context(base_url=live_server, viewport=PHONE, has_touch=True) as context:
        page = context.new_page()
        first = lay_out(page, button("a") + button("b") + '<p id="c">Rozjemca</p>')
        first.dblclick()
        first.press("Enter")
        first.press("Space")
        page.locator("#b").tap()
        page.wait_for_timeout(450)
        page.locator("#b").tap()
        assert page.evaluate("clicked.join('')") == "aaabb"
        page.locator("#c").dblclick(position={"x": 20, "y": 10})
        assert page.evaluate("String(getSelection())") == "Rozjemca"
