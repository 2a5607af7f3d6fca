"""Keeping the screen on, against a stand-in for the browser's wake lock."""

import pytest
from playwright.sync_api import expect

from tests.service.pages.score.table import FIVE

STAND_IN = """
window.locks = new Set();
Object.defineProperty(navigator, "wakeLock", { value: {
  async request() {
    await window.slow;
    if (window.refuses || document.hidden) throw new DOMException("no", "NotAllowedError");
    const lock = new EventTarget();
    lock.release = async () => locks.delete(lock) && lock.dispatchEvent(new Event("release"));
    locks.add(lock);
    return lock;
  },
} });
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  if (hidden) locks.forEach((lock) => lock.release());
  document.dispatchEvent(new Event("visibilitychange"));
};
"""


@pytest.fixture
def box(table, page):
    page.add_init_script(STAND_IN)
    table.seat(FIVE[:2]).tap("Gra")
    return page.get_by_label("Nie wygaszaj ekranu")


def held(page):
    return page.evaluate("locks.size")


def test_the_lock_is_held_while_ticked_and_taken_again_after_another_app(box, page):
    box.tap()
    assert held(page) == 1
    page.evaluate("hide(true)")
    assert held(page) == 0
    page.evaluate("hide(false)")
    assert held(page) == 1
    expect(box).to_be_checked()
    box.tap()
    assert held(page) == 0
    expect(page.locator("#awake-refused")).to_be_hidden()


def test_a_refused_or_withdrawn_lock_unticks_the_box_and_says_so(box, page):
    message = page.get_by_text("Przeglądarka nie pozwala utrzymać włączonego ekranu")
    page.evaluate("window.refuses = true")
    box.tap()
    expect(message).to_be_visible()
    expect(box).not_to_be_checked()
    page.evaluate("window.refuses = false")
    box.tap()
    expect(message).to_be_hidden()
    page.evaluate("locks.forEach(lock => lock.release())")
    expect(message).to_be_visible()
    expect(box).not_to_be_checked()


@pytest.mark.parametrize("taps", [2, 3])
def test_second_thoughts_while_the_browser_decides_leave_no_stray_lock(box, page, taps):
    page.evaluate("() => { window.slow = new Promise(done => { window.decide = done }) }")
    for _ in range(taps):
        box.tap()
    page.evaluate("decide()")
    assert (held(page), box.is_checked()) == (taps % 2, bool(taps % 2))


def test_without_a_wake_lock_there_is_no_box(table, page):
    page.add_init_script("delete Navigator.prototype.wakeLock")
    table.seat(FIVE[:2]).tap("Gra")
    expect(page.get_by_label("Nie wygaszaj ekranu")).to_be_hidden()
