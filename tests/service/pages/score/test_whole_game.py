"""One game from the first name to the verdict, on two phones and with unsteady fingers."""

import pytest
from playwright.sync_api import expect

from tests.browser import PHONE, UNHURRIED, tap_quickly, watch
from tests.service.pages.score.table import FIVE, Table


@pytest.fixture
def friend(browser, live_server):
    """A second phone, with a game of its own."""
    phone = {"base_url": live_server, "viewport": PHONE, "has_touch": True, "locale": "pl-PL"}
    with browser.new_context(**phone) as context:
        context.add_init_script(UNHURRIED)
        page = context.new_page()
        errors = watch(page)
        yield Table(page).seat(["Olek", "Zosia"])
    assert errors == []


def expect_town(table, fates):
    expect(table.page.locator(".fate")).to_have_text(fates)


def expect_left(table, heroes):
    expect(table.page.locator("#left-town")).to_have_text(f"Zwabieni opuszczają miasto: {heroes}.")


def test_a_game_is_handed_to_another_phone_and_back(table, page, friend):
    table.seat(FIVE[:3], bosses=["Cerebellus", "Robobo", "Gorgona"])
    expect(table.status).to_have_text("Tura 1")
    table.tap("Przynęta", "Całe miasto", "Mag", "Kapłan", "Wojownik")
    expect_town(table, ["→ Ania", "zostaje", "→ Bartek"])
    table.tap("Liczniki")
    table.hero("Ania", "zabity")
    table.hero("Bartek", "przeżył")
    table.end_turn(1)
    expect_left(table, "Mag → Ania, Wojownik → Bartek")
    expect(page.locator(".balance")).to_have_text(["bilans 1", "bilans −1", "bilans 0"])
    first_link = table.link()

    friend.page.goto(first_link)
    expect(friend.open_game).to_contain_text("Otwarta: gra z linku")
    expect(friend.status).to_have_text("Tura 2")
    friend.tap("Przynęta", "Całe miasto")
    expect_town(friend, ["zostaje"])
    friend.page.get_by_label("Celina: Kapłan").select_option("1")
    expect_town(friend, ["→ Celina"])
    friend.tap("Liczniki")
    friend.hero("Celina", "zabity")
    friend.hero("Bartek", "przeżył", epic=True, times=2)
    friend.end_turn(2, "Bartek odpada. Gra toczy się dalej.")
    expect_left(friend, "Kapłan → Celina")

    # The tab is closed, and the way back to the game is the link in the chat.
    closed, friend = friend.page, Table(friend.page.context.new_page())
    closed.close()
    friend.page.goto(first_link)
    expect(friend.status).to_have_text("Tura 3")
    friend.tap("Graj dalej")
    friend.correct("Bartek", 0, 4)
    expect(friend.status).to_have_text("Bartek wraca do gry")
    friend.hero("Ania", "zabity", epic=True, times=3)
    friend.end_turn(3)
    expect(friend.page.locator(".place")).to_have_text(["1.", "3.", "2."])

    page.goto(friend.link())
    expect(table.open_game).to_contain_text("Otwarta: gra z linku")
    expect(table.status).to_have_text("Tura 4")
    expect(table.other_games()).to_have_text(["Ania, Bartek i Celina: własna gra, tura 2"])
    table.tap("Przynęta", "Całe miasto")
    expect(page.locator("#full-answer")).to_have_text("Miasto jest puste.")
    table.tap("Liczniki")
    table.hero("Ania", "zabity", epic=True, times=2)
    table.tap("Koniec tury")
    for _ in ("now", "from the site's menu"):
        expect(table.verdict).to_be_visible()
        expect(table.verdict).to_contain_text("Wygrywa Ania: 11 dusz − 0 ran = 11.")
        page.get_by_role("link", name="Boss", exact=True).tap()

    friend.switch_to("Olek i Zosia: własna gra, tura 1")
    friend.expect_names(["Olek", "Zosia"])


def test_each_double_tap_is_one_step_of_the_game_and_quick_counting_is_not_lost(table, page):
    page.goto("/score")
    table.double_tap("Zaczynamy")
    tap_quickly(table.button("Gracz 1: zabity, legendarny bohater"), times=3)
    table.expect_counts("Gracz 1", 6, 0)
    table.double_tap("Koniec tury")
    expect(table.status).to_contain_text("Koniec tury 1.")

    table.tap("Przynęta", "Całe miasto")
    tap_quickly(table.button("Mag"), times=3)
    table.double_tap("Usuń bohatera nr 1")
    expect(page.locator("#town li")).to_have_count(2)
    table.tap("Liczniki")
    table.open_correction("Gracz 1")
    tap_quickly(table.button("Więcej dusz"), times=4)
    table.double_tap("Zapisz", "Koniec tury")
    expect(table.verdict).to_contain_text("Wygrywa Gracz 1: 10 dusz")
    expect(table.dialog).to_have_count(0)

    steps = page.evaluate("raw => JSON.parse(raw).past.map(step => step.label)", table.saved())
    assert steps == [
        *["Gracz 1 +2 dusze"] * 3,
        "Koniec tury 1. Gra toczy się dalej.",
        *["Do miasta: Mag"] * 3,
        "Usunięto z miasta: Mag",
        "Gracz 1: poprawka",
        "Koniec gry",
    ]
