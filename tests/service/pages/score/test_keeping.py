"""Nothing is lost: undo, the saved game, links, other tabs, and a server that has gone."""

import base64
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.service.pages.score.table import FIVE, KEY, Table

FIXTURES = Path(__file__).parent / "fixtures"
SAVED = (FIXTURES / "saved-game-v1.json").read_text("utf-8")
LINK = "/score" + (FIXTURES / "link-v1.txt").read_text("utf-8").strip()
LINKED = (FIXTURES / "linked-game-v1.json").read_text("utf-8")
DRAFTS = json.loads((FIXTURES / "drafts-v1.json").read_text("utf-8"))
IN_FIXTURES = ["Żaneta", "Olek", "Jaś"]
PAIR = FIVE[:2]
HOLD_REQUESTS = """
const released = new Promise((release) => (window.releaseRequests = release));
const send = window.fetch;
window.fetch = (url, { signal, ...options }) => released.then(() => send(url, options));
"""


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


def test_a_version_1_link_opens_and_is_saved(table, page):
    page.goto(LINK)
    expect_the_fixtures_game(table)
    assert json.loads(table.saved(f"{KEY}.2"))["game"] == json.loads(SAVED)["game"]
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


def test_play_on_a_linked_game_outlives_its_tab_beside_the_phones_own(table, page):
    table.seat(PAIR)
    expect(table.open_game).to_be_hidden()
    own = table.saved()
    page.goto(LINK)
    table.hero("Olek", "zabity")
    later = table.second_tab()
    page.close()
    later.expect_counts("Olek", 7, 0)
    expect(later.open_game).to_contain_text("Otwarta: gra z linku")
    assert later.saved() == own

    later.switch_to("Ania i Bartek: własna gra, tura 1")
    later.expect_names(PAIR)
    expect(later.open_game).to_have_text("Otwarta: własna gra")
    later.page.go_back()
    later.tap("Cofnij")
    later.expect_counts("Olek", 6, 0)


def test_a_link_opened_again_resumes_its_game_and_offers_its_own_state(table, page):
    table.open_saved(LINKED, f"{KEY}.2")
    page.goto(LINK)
    expect(page.locator("#resumed")).to_contain_text("był już tu otwierany")
    expect(table.status).to_have_text("Tura 8")
    # The message stays, or the counters would move from under the finger.
    table.hero("Olek", "zabity", times=2)
    table.tap("Otwórz stan z linku")
    expect(table.status).to_have_text("Tura 7")
    expect(page.locator("#resumed")).to_be_hidden()
    expect(table.other_games()).to_contain_text(["tura 8"])


def test_a_link_to_the_game_as_it_stands_makes_no_copy(table, page):
    page.goto(table.seat(PAIR).link())
    table.hero("Ania", "zabity")
    expect(table.open_game).to_be_hidden()


def test_a_rematch_leaves_a_linked_game_saved_until_it_is_deleted(table, page):
    table.seat(PAIR)
    own = table.saved()
    page.goto(LINK)
    table.tap("Gra", "Nowa gra", "Nowa gra", "Zaczynamy", "Inne gry (2)")
    expect(table.other_games()).to_contain_text(["Ania i Bartek", "tura 7"])
    page.locator("#saved-games").get_by_text("Usuń").last.tap()
    expect(table.dialog).to_contain_text("Żaneta, Olek i Jaś: gra z linku")
    table.tap("Usuń")
    page.reload()
    table.expect_names(IN_FIXTURES)
    table.tap("Inne gry (1)")
    assert table.saved() == own


def test_two_tabs_keep_to_their_own_games(table, page):
    table.seat(PAIR)
    other = table.second_tab()
    other.page.goto(LINK)
    table.hero("Ania", "zabity")
    other.hero("Olek", "zabity")
    for tab, name, souls in [(table, "Ania", 1), (other, "Olek", 7)]:
        tab.page.reload()
        tab.expect_counts(name, souls, 0)


def test_a_game_that_a_newer_release_saves_meanwhile_is_not_overwritten(table, page):
    table.seat(PAIR)
    page.evaluate("key => localStorage.setItem(key, '{\"version\": 2}')", KEY)
    table.hero("Ania", "zabity")
    page.reload()
    table.expect_counts("Ania", 1, 0)
    assert table.saved() == '{"version": 2}'


def test_version_1_drafts_open(table, page):
    table.open_saved(SAVED)
    for key, draft in DRAFTS.items():
        page.evaluate("([key, raw]) => sessionStorage.setItem(key, raw)", [key, json.dumps(draft)])
    page.reload()
    expect(page.get_by_label("Gracz 1: boss")).to_have_value("robobo")
    expect(page.get_by_label("Gracz 2: imię")).to_have_value("Ol")
    table.tap("Anuluj", "Przynęta")
    expect(page.locator("#quick-answer")).to_contain_text("Olek wabi bohaterów nr 1, 2 i 3.")


def test_a_stored_game_that_the_form_would_now_refuse_still_opens(table, page):
    twins = [{"name": name, "boss": "robobo", "souls": 10} for name in ("Ania", "ania")]
    page.goto(link_to(*twins, ended=True))
    table.expect_names(["B", "Ania", "ania"])
    expect(table.verdict).to_contain_text("Ania i ania mają tego samego bossa (Robobo)")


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
    page.reload()
    table.expect_counts("Ania", 1, 0)
    assert table.saved() is None


def test_two_tabs_share_one_game(table):
    other = table.second_tab()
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
    page.evaluate("([key, raw]) => localStorage.setItem(key, raw)", [KEY, changed])
    table.hero("Olek", "zabity")
    table.expect_counts("Żaneta", 9, 2)
    table.expect_counts("Olek", 7, 0)


def test_a_correction_keeps_what_another_tab_changed_meanwhile(table):
    other = table.seat(PAIR).second_tab()
    table.open_correction("Ania")
    other.hero("Ania", "zabity")
    table.expect_counts("Ania", 1, 0)
    table.tap("Więcej ran", "Zapisz")
    table.expect_counts("Ania", 1, 1)

    table.open_correction("Ania")
    other.hero("Ania", "zabity", epic=True)
    table.expect_counts("Ania", 3, 1)
    table.tap("Więcej dusz", "Zapisz")
    expect(table.dialog).to_contain_text("W innej karcie zmieniono tę liczbę na 3.")
    table.tap("Zapisz")
    other.expect_counts("Ania", 2, 1)


def test_the_seats_form_does_not_write_over_another_tabs_seats(table, page):
    other = table.seat(PAIR).second_tab()
    table.hero("Ania", "zabity")
    table.edit_seats()
    other.edit_seats()
    other.page.get_by_label("Gracz 1: imię").fill("Anna")
    other.tap("Zapisz")
    page.wait_for_function("key => localStorage.getItem(key).includes('Anna')", arg=KEY)
    table.tap("Zapisz")
    expect(page.locator("#seats-error")).to_contain_text("W innej karcie zmieniono graczy")
    table.tap("Zapisz")
    table.expect_counts("Anna", 1, 0)


def test_games_begun_in_two_tabs_at_once_are_both_kept(table, page):
    page.goto("/score")
    page.get_by_label("Gracz 1: imię").fill("Zosia")
    other = table.second_tab().seat(PAIR, address=None)
    expect(table.button("Anuluj")).to_be_visible()
    table.tap("Zaczynamy")
    table.expect_names(["Zosia", "Gracz 2"])
    expect(other.other_games()).to_have_text(["Zosia i Gracz 2: własna gra, tura 1"])
    other.expect_names(PAIR)


def test_a_half_filled_form_survives_a_reload_and_back(table, page):
    page.goto("/score")
    table.tap("Dodaj gracza")
    page.get_by_label("Gracz 3: imię").fill("Celina")
    page.get_by_label("Wydanie", exact=True).select_option("early")
    page.get_by_label("Gracz 1: boss").select_option(label="Robobo")
    page.reload()
    page.get_by_role("link", name="inne wydanie").tap()
    page.wait_for_url("**/rules/**")
    page.go_back()
    expect(page.get_by_label("Gracz 1: PeDeki")).to_have_value("400")
    expect(page.get_by_label("Wydanie", exact=True)).to_have_value("early")
    table.tap("Zaczynamy")
    page.reload()
    table.expect_names(["Gracz 1", "Gracz 2", "Celina"])
    expect(page.locator("#setup")).to_be_hidden()


def test_a_form_stays_with_its_game_when_a_link_is_opened(table, page):
    table.seat(PAIR).edit_seats()
    page.get_by_label("Gracz 1: imię").fill("Anna")
    page.goto(LINK)
    expect(page.locator("#setup")).to_be_hidden()
    page.go_back()
    table.tap("Zapisz")
    table.expect_names(["Anna", "Bartek"])


def test_the_counters_work_while_an_answer_is_awaited(table, page):
    # Held in the page, so that a request that is still on its way cannot miss the release.
    page.add_init_script(HOLD_REQUESTS)
    table.seat(PAIR).tap("Koniec tury")
    expect(table.status).to_have_text("Czekamy na werdykt…")
    table.hero("Ania", "zabity", times=2)
    table.correct("Bartek", 1, 1)
    table.expect_counts("Ania", 2, 0)
    page.evaluate("releaseRequests()")
    expect(page.locator(".place")).to_have_text(["1.", "2."])
    expect(table.status).to_have_text("Tura trwa nadal. Zakończcie ją jeszcze raz.")
    table.expect_counts("Bartek", 1, 1)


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
