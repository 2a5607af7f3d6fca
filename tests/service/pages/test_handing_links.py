"""The copy and share buttons, which /score and /board have in common."""

import pytest
from playwright.sync_api import expect

from tests.browser import tap_quickly
from tests.service.pages.board.editor import Editor
from tests.service.pages.score.table import Table

SHARE_SHEET = """navigator.share = async ({ url }) => {
  (window.sent ??= []).push(url);
  if (window.failure) throw new DOMException("no", window.failure);
}"""


def score(page):
    Table(page).seat(["Ania", "Żaneta"]).tap("Gra")
    return page.locator("#link"), page.locator("#share-link"), page.locator("#link-status")


def board(page):
    Editor(page).open({"traps": [{"at": "a1", "kind": "mina"}]}).tap("Udostępnij")
    expect(page.get_by_role("dialog")).to_be_visible()
    return page.locator("#share-link"), page.locator("#share-send"), page.locator("#share-status")


pytestmark = pytest.mark.parametrize("show_link", [score, board])


def pasted(page):
    page.goto("/")
    page.locator("#question").press("Control+V")
    return page.locator("#question").input_value()


@pytest.mark.parametrize("browser_lacks", ["share", "clipboard"])
def test_the_link_is_copied_with_or_without_the_clipboard_api(page, show_link, browser_lacks):
    page.add_init_script(f"delete Navigator.prototype.{browser_lacks}")
    field, _, status = show_link(page)
    link = field.input_value()
    page.get_by_role("button", name="Kopiuj link").tap()
    expect(status).to_have_text("Skopiowano.")
    assert "#" in link
    assert pasted(page) == link


def test_a_refused_copy_leaves_the_link_selected_and_says_so(page, show_link):
    page.add_init_script("navigator.clipboard.writeText = () => Promise.reject(new Error('no'))")
    field, _, status = show_link(page)
    page.get_by_role("button", name="Kopiuj link").tap()
    expect(status).to_contain_text("Skopiuj go ręcznie")
    assert field.evaluate("it => it.selectionEnd - it.selectionStart") == len(field.input_value())


def test_the_share_sheet_gets_the_link_once_and_only_a_refusal_is_reported(page, show_link):
    page.add_init_script(SHARE_SHEET)
    field, send, status = show_link(page)
    tap_quickly(send)
    assert page.evaluate("window.sent") == [field.input_value()]
    page.evaluate("window.failure = 'AbortError'")
    send.tap()
    assert page.evaluate("window.sent.length") == 2
    expect(status).to_be_empty()
    page.evaluate("window.failure = 'NotAllowedError'")
    send.tap()
    expect(status).to_contain_text("nie pozwoliła udostępnić linku")


def test_without_a_share_sheet_there_is_no_button(page, show_link):
    page.add_init_script("delete Navigator.prototype.share")
    _, send, _ = show_link(page)
    expect(send).to_be_hidden()
