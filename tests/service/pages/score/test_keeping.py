"""Nothing is lost: undo, the saved game, links, other tabs, and a server that has gone."""

import base64
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.service.pages.score.table import FIVE, Table

FIXTURES = Path(__file__).parent / "fixtures"
SAVED = (FIXTURES / "saved-game-v1.json").read_text("utf-8")
LINK = "/score" + (FIXTURES / "link-v1.txt").read_text("utf-8").strip()
IN_FIXTURES = ["Żaneta", "Olek", "Jaś"]
PAIR = FIVE[:2]


def link_to(*players, **game):
    data = json.dumps({"players": [{"name": "B"}, *players], **game}).encode()
    return f"/score#gra=1.{base64.urlsafe_b64encode(data).decode()}"


def expect_the_fixtures_game(table):
    table.expect_names(IN_FIXTURES)
    table.expect_counts("Żaneta", 8, 2)
    expect(table.row("Jaś")).to_contain_text("poza grą")
    expect(table.status).to_have_text("Tura 7")
    table.tap("Przynęta", "Całe miasto")
    expect(table.page.locator("#full-answer .verdict-text")).to_have_text(
        "Żaneta wabi bohatera nr 2; Olek wabi bohaterów nr 1 i 3."
    )
    table.tap("Gra", "Zmień graczy, bossów lub wydanie")
    expect(table.page.get_by_label("Wydanie", exact=True)).to_have_value("early")
    expect(table.page.get_by_label("Gracz 1: PeDeki")).to_have_value("800")
    expect(table.page.get_by_label("Gracz 2: PeDeki")).to_have_value("475")
    table.tap("Anuluj", "Liczniki")


def test_a_version_1_saved_game_opens_with_its_undo(table):
    table.open_saved(SAVED)
    expect_the_fixtures_game(table)
    table.tap("Cofnij")
    table.expect_counts("Żaneta", 6, 2)


def test_a_version_1_link_opens_and_is_saved_where_nothing_else_is(table, page):
    page.goto(LINK)
    expect_the_fixtures_game(table)
    assert json.loads(table.saved())["game"] == json.loads(SAVED)["game"]
    assert table.link().endswith(LINK)


def test_undo_and_the_game_outlive_a_closed_tab(table, page):
    table.seat(PAIR)
    table.hero("Ania", "zabity", epic=True)
    table.hero("Ania", "przeżył")
    later = Table(page.context.new_page())
    page.close()
    later.page.goto("/score")
    later.tap("Cofnij")
    expect(later.status).to_have_text("Cofnięto: Ania +1 rana")
    later.expect_counts("Ania", 2, 0)
    later.tap("Ponów")
    later.expect_counts("Ania", 2, 1)


def test_a_new_game_asks_first_and_can_be_undone(table, page):
    table.seat(PAIR, bosses=["Robobo"])
    table.hero("Ania", "zabity")
    table.tap("Gra", "Nowa gra", "Anuluj", "Liczniki")
    table.expect_counts("Ania", 1, 0)
    table.tap("Gra", "Nowa gra", "Nowa gra")
    expect(page.get_by_label("Gracz 1: PeDeki")).to_have_value("")
    table.tap("Zaczynamy")
    table.expect_counts("Ania", 0, 0)
    table.tap("Cofnij")
    table.expect_counts("Ania", 1, 0)


def test_a_link_leaves_the_saved_game_alone_until_asked(table, page):
    table.seat(PAIR)
    own = table.saved()
    page.goto(LINK)
    table.hero("Olek", "zabity")
    page.reload()
    table.expect_counts("Olek", 7, 0)
    assert table.saved() == own

    table.tap("Wróć do mojej")
    table.expect_names(PAIR)
    page.go_back()
    table.tap("Zapisz tę grę", "Zastąp")
    page.goto("/score")
    table.expect_counts("Olek", 7, 0)
    table.tap("Cofnij")
    table.expect_names(PAIR)


def test_bad_links_say_so_and_change_nothing(table, page):
    table.seat(PAIR)
    own = table.saved()
    damaged = [
        LINK[:-20],
        "/score#gra=",
        "/score#gra=1.%%%",
        link_to(),
        link_to({"name": "B"}),
        link_to({"name": "A", "souls": -1}),
        link_to({"name": "A", "wounds": 0.5}),
        link_to({"name": "A", "boss": "constructor"}),
        link_to({"name": "A", "treasure": {"gold": 1}}),
        link_to({"name": "A"}, town=[{"hero": ["mage", "mage"]}]),
        link_to({"name": "A"}, town=[{"hero": "other", "to": "Z"}]),
        link_to({"name": "A"}, edition="2030"),
    ]
    messages = dict.fromkeys(damaged, "uszkodzony") | {LINK.replace("=1.", "=2."): "nowszej wersji"}
    for link, message in messages.items():
        page.goto(link)
        expect(page.locator("#link-problem [data-for]:visible")).to_contain_text(message)
        table.expect_names(PAIR)
        table.tap("Zamknij")
        expect(page.locator("#link-problem")).to_be_hidden()
    assert table.saved() == own
    page.goto(link_to({"name": "A"}))
    table.expect_names(["B", "A"])


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        (SAVED[:200], "uszkodzona"),
        (SAVED.replace('"version": 1', '"version": 2'), "nowszej wersji"),
    ],
    ids=["damaged", "newer"],
)
def test_an_unreadable_saved_game_is_never_overwritten_unasked(table, page, raw, message):
    table.open_saved(raw)
    expect(page.locator("#save-problem [data-for]:visible")).to_contain_text(message)
    table.seat(PAIR, address=None)
    table.hero("Ania", "zabity")
    page.reload()
    table.expect_counts("Ania", 1, 0)
    assert table.saved() == raw

    with page.expect_download() as download:
        page.get_by_role("link", name="Pobierz zapis").tap()
    assert download.value.path().read_text("utf-8") == raw
    table.tap("Usuń zapis", "Usuń")
    expect(page.locator("#save-problem")).to_be_hidden()
    assert json.loads(table.saved())["game"]["players"][0]["souls"] == 1


def test_two_tabs_share_one_game(table, page):
    other = Table(page.context.new_page())
    other.page.goto("/score")
    table.seat(PAIR)
    other.hero("Bartek", "przeżył")
    table.expect_counts("Bartek", 0, 1)
    table.hero("Ania", "zabity")
    other.expect_counts("Ania", 1, 0)
    other.expect_counts("Bartek", 0, 1)


def test_a_tab_that_missed_a_change_does_not_write_over_it(table, page):
    table.open_saved(SAVED)
    # A page gets no event for its own write, just as a frozen tab gets none for another's.
    changed = SAVED.replace('"souls": 8', '"souls": 9')
    page.evaluate("raw => localStorage.setItem(localStorage.key(0), raw)", changed)
    table.hero("Olek", "zabity")
    table.expect_counts("Żaneta", 9, 2)
    table.expect_counts("Olek", 7, 0)


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('off') } })",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
    ids=["switched off", "full"],
)
def test_without_storage_the_address_keeps_the_game(table, page, script):
    page.add_init_script(script)
    table.seat(PAIR)
    table.hero("Ania", "zabity")
    page.reload()
    table.expect_counts("Ania", 1, 0)
    expect(page.locator("#no-storage")).to_be_visible()


@pytest.mark.parametrize(
    "failure",
    [lambda route: route.abort(), lambda route: route.fulfill(status=502, body="Bad Gateway")],
    ids=["unreachable", "behind a proxy"],
)
def test_without_the_server_the_counters_work_and_the_page_says_so(table, page, failure):
    table.seat(PAIR)
    page.route("**/api/**", failure)
    table.hero("Ania", "zabity", epic=True, times=5)
    table.tap("Koniec tury")
    table.expect_counts("Ania", 10, 0)
    expect(page.locator("#offline")).to_be_visible()
    expect(page.locator(".place")).to_have_text(["–", "–"])
    expect(table.status).to_contain_text("Tura trwa nadal")
    expect(table.verdict).to_be_hidden()

    page.unroute("**/api/**")
    expect(page.locator(".place")).to_have_text(["1.", "2."], timeout=10_000)
    expect(page.locator("#offline")).to_be_hidden()
    table.tap("Koniec tury")
    expect(table.verdict).to_contain_text("Wygrywa Ania")
