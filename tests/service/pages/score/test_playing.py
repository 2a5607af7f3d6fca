import pytest
from playwright.sync_api import expect

from tests.browser import serious_violations, sideways_scroll
from tests.service.pages.score.table import FIVE

SMALL_PRINT = """all => all
  .filter(it => it.textContent.trim() && parseFloat(getComputedStyle(it).fontSize) < 12)
  .map(it => it.textContent)"""


def test_five_players_through_a_bait_split_and_a_reload_to_a_tie_break(table, page):
    table.seat(FIVE, bosses=["Cerebellus", "Drakulord"])

    table.tap("Przynęta", "Całe miasto")
    expect(page.get_by_label("Ania: Mag, z symbolem bossa")).to_have_value("1")
    page.get_by_label("Bartek: Mag").select_option("1")
    table.tap("Mag", "Mag", "Mag")
    expect(page.locator(".fate")).to_have_text(["→ Bartek", "→ Ania", "zostaje"])
    table.tap("Zabierz zwabionych z miasta", "Liczniki")
    table.hero("Ania", "zabity")
    table.hero("Bartek", "przeżył")
    table.tap("Koniec tury")
    expect(table.status).to_have_text("Koniec tury 1. Gra toczy się dalej.")

    page.reload()
    expect(table.status).to_have_text("Tura 2")
    table.expect_counts("Ania", 1, 0)
    table.expect_counts("Bartek", 0, 1)
    table.tap("Przynęta", "Całe miasto")
    expect(page.locator(".fate")).to_have_text(["zostaje"])

    table.tap("Liczniki")
    table.hero("Ania", "zabity", epic=True, times=5)
    table.hero("Ania", "przeżył", times=3)
    table.hero("Celina", "zabity", epic=True, times=4)
    table.hero("Darek", "przeżył", epic=True, times=3)
    expect(page.locator(".place")).to_have_text(["1.", "4.", "1.", "5.", "3."])
    expect(table.verdict).to_be_hidden()

    table.tap("Koniec tury")
    expect(table.dialog.locator("label")).to_have_text(["Celina"])
    table.dialog.get_by_label("Celina").fill("400")
    table.tap("Rozstrzygnij")
    for _ in ("now", "after a reload"):
        expect(table.verdict.locator(".verdict-text")).to_have_text(
            "Wygrywa Celina: 8 dusz − 0 ran = 8. "
            "Remis rozstrzygają PeDeki: Celina ma ich najmniej (400)."
        )
        expect(table.verdict.get_by_role("row").nth(2)).to_contain_text("Ania11 − 3 = 8650")
        page.reload()
    table.verdict.locator("a[href$='/rules/boss.5-6.remis']").tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Remis")


def test_a_wound_healed_before_the_turn_ends_puts_nobody_out(table):
    table.seat(FIVE[:3])
    expect(table.button("Ania: leczenie, typowy bohater")).to_be_disabled()
    table.correct("Ania", 0, 5)
    table.hero("Ania", "leczenie", epic=True)
    table.expect_counts("Ania", 2, 3)
    table.correct("Bartek", 0, 5)
    expect(table.row("Bartek")).to_contain_text("bilans −5")

    table.tap("Koniec tury")
    expect(table.status).to_contain_text("Bartek odpada. Gra toczy się dalej.")
    expect(table.row("Bartek")).to_contain_text("poza grą")
    expect(table.button("Bartek: zabity, typowy bohater")).to_be_disabled()
    table.tap("Cofnij")
    expect(table.row("Bartek")).to_contain_text("bilans −5")


def test_another_editions_winner_is_named_and_can_be_chosen(table):
    table.seat(FIVE[:2], bosses=["Drakulord", "Robobo"])
    table.correct("Ania", 12)
    table.correct("Bartek", 10)
    table.tap("Koniec tury")
    expect(table.verdict.locator(".verdict-text")).to_contain_text("Wygrywa Ania")
    expect(table.verdict.locator(".notice")).to_contain_text(["wczesnego wynik jest inny"])
    table.tap("Mamy to wydanie")
    expect(table.verdict.locator(".verdict-text")).to_contain_text("Wygrywa Bartek")


def test_a_turn_can_be_judged_again_as_the_anniversary_edition(table):
    table.seat(FIVE[:3])
    table.correct("Ania", 9, 5)
    table.tap("Koniec tury", "Mamy to wydanie")
    expect(table.verdict.locator(".verdict-text")).to_contain_text("Wygrywa Ania")


def test_empty_decks_end_the_game_and_play_can_resume(table, page):
    table.seat(FIVE)
    table.hero("Ewa", "zabity")
    page.get_by_label("Obie talie bohaterów są puste").check()
    table.tap("Koniec tury")
    expect(table.verdict).to_contain_text("Wygrywa Ewa")
    expect(table.verdict.locator(".badge").first).to_have_text("nasza interpretacja")
    table.tap("Wróć do gry")
    table.hero("Ewa", "zabity")
    table.expect_counts("Ewa", 2, 0)


def test_the_quick_way_asks_for_xp_only_once_it_decides(table, page):
    answer = page.locator("#quick-answer .verdict-text")
    table.seat(FIVE, bosses=["Robobo", "Drakulord"])
    table.tap("Przynęta", "Ania", "Bartek", "Celina")
    expect(answer).to_have_text("W mieście zostają bohaterowie nr 1 i 2.")
    table.tap("Więcej bohaterów", "Więcej bohaterów", "Podaj PeDeki")
    table.dialog.get_by_label("Celina").fill("650")
    table.tap("Rozstrzygnij")
    expect(answer).to_have_text(
        "Ania wabi bohatera nr 3; Bartek wabi bohatera nr 1; Celina wabi bohatera nr 2. "
        "W mieście zostaje bohater nr 4."
    )


def test_special_heroes_read_the_counters_and_others_are_given_by_hand(table, page):
    table.seat(FIVE[:2])
    table.hero("Ania", "zabity")
    table.tap("Przynęta", "Całe miasto")
    expect(page.locator("#boss-icons")).to_contain_text("nie są wliczone")
    page.get_by_label("Ania: Złodziej").select_option("2")
    page.get_by_text("Hybrydy i bohaterowie specjalni").tap()
    table.tap("Głupiec (The Fool)", "Wojownik + Złodziej", "Inny bohater")
    expect(page.locator("#town")).to_contain_text("1. Głupiec (The Fool)")
    expect(page.locator(".fate")).to_have_text(["→ Bartek", "→ Ania"])
    expect(page.locator("#full-answer .verdict-text")).to_contain_text("nr 3, ustalcie sami")
    page.get_by_label("Dokąd idzie bohater nr 3").select_option("Ania")
    table.tap("Usuń bohatera nr 1")
    expect(page.locator("#full-answer .verdict-text")).to_have_text("Ania wabi bohaterów nr 1 i 2.")


def test_a_dialog_does_not_outlive_its_game(table, page):
    link = table.seat(FIVE[:2]).link()
    table.hero("Ania", "zabity")
    table.open_correction("Ania")
    page.goto(link)
    expect(table.dialog).to_have_count(0)


def test_a_bad_count_gets_a_message_at_the_field(table):
    table.seat(FIVE[:2])
    table.correct("Ania", -1, 1.5)
    for label in ("Dusze", "Rany"):
        field = table.dialog.get_by_label(label, exact=True)
        expect(field).to_have_accessible_description("Wpisz liczbę całkowitą od 0 do 999.")
    table.tap("Więcej dusz", "Więcej dusz", "Więcej ran", "Zapisz")
    table.expect_counts("Ania", 1, 2)


def test_names_stay_text(table, page):
    names = ["<img src=x onerror=alert(1)>", "__proto__", '"&amp; 🐉', "constructor"]
    table.seat(names)
    table.tap("Przynęta", names[1])
    expect(page.locator("#quick-answer")).to_contain_text("__proto__ wabi")
    table.tap("Liczniki")
    table.correct(names[0], 10)
    table.tap("Koniec tury")
    expect(table.verdict).to_contain_text(f"Wygrywa {names[0]}:")
    link = table.link()
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    page.goto(link)
    table.expect_names(names)
    expect(page.locator("main img")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_six_players_fit_a_phone_and_every_view_is_accessible(table, page, scheme):
    def check():
        expect(page.locator(".stale:visible, .awaiting:visible li")).to_have_count(0)
        assert (sideways_scroll(page), serious_violations(page)) == (0, [])
        assert page.locator("main *:visible").evaluate_all(SMALL_PRINT) == []

    page.emulate_media(color_scheme=scheme)
    long_name = "Konstantynopolitańczykowianeczka" * 3
    page.goto("/score")
    check()
    table.seat([*FIVE, long_name], bosses=["Robobo"], address=None)
    table.correct(long_name, 12, 2)
    last, bar = (page.locator(part).last.bounding_box() for part in (".player", ".bar"))
    assert last["y"] + last["height"] <= bar["y"] + 1
    assert (
        min(page.locator(".deed").last.bounding_box()[side] for side in ("width", "height")) >= 44
    )
    check()
    table.tap("Przynęta", long_name)
    check()
    table.tap("Całe miasto", "Wojownik")
    check()
    table.tap("Koniec tury")
    expect(table.verdict).to_contain_text("Wygrywa")
    check()


def test_a_corrected_wound_brings_a_player_back_unless_too_many_are_left(table):
    table.seat(FIVE[:3])
    table.correct("Ania", 0, 6)
    table.end_turn(1, "Ania odpada. Gra toczy się dalej.")
    table.correct("Ania", 0, 5)
    expect(table.status).to_have_text("Ania nadal ma za dużo ran")
    expect(table.row("Ania")).to_contain_text("poza grą")

    table.open_correction("Ania")
    table.tap("Mniej ran")
    expect(table.dialog.get_by_label("Poza grą")).not_to_be_checked()
    table.tap("Zapisz")
    expect(table.status).to_have_text("Ania wraca do gry")
    expect(table.row("Ania")).to_contain_text("bilans −4")
    table.end_turn(2)
    table.tap("Cofnij", "Cofnij")
    expect(table.row("Ania")).to_contain_text("poza grą")


def test_heroes_leave_town_as_they_were_lured_before_the_adventure(table, page):
    table.seat(FIVE[:2])
    table.hero("Ania", "zabity")
    table.tap("Przynęta", "Całe miasto", "Mag")
    page.get_by_text("Hybrydy i bohaterowie specjalni").tap()
    table.tap("Głupiec (The Fool)")
    expect(page.locator(".fate")).to_have_text(["zostaje", "→ Bartek"])
    table.tap("Liczniki")
    table.hero("Bartek", "zabity")
    page.reload()
    table.end_turn(1)
    expect(page.locator("#left-town")).to_contain_text("Głupiec (The Fool) → Bartek.")
    table.tap("Przynęta", "Całe miasto")
    expect(page.locator("#town li")).to_contain_text(["1. Mag"])
    expect(page.locator("#town li")).to_have_count(1)
    table.tap("Cofnij")
    expect(page.locator("#town li")).to_have_count(2)


def test_a_split_that_waits_for_xp_is_settled_before_the_turn_ends(table, page):
    table.seat(FIVE, bosses=["Cerebellus"])
    table.tap("Przynęta", "Całe miasto", "Mag", "Mag")
    page.get_by_label("Bartek: Mag").select_option("1")
    table.tap("Koniec tury")
    table.dialog.get_by_label("Bartek").fill("900")
    table.tap("Rozstrzygnij")
    expect(page.locator("#left-town")).to_contain_text("Mag → Bartek, Mag → Ania.")


def test_the_quick_way_survives_back_but_not_a_new_game_or_turn(table, page):
    picked = page.locator("#tied [aria-pressed=true]")
    table.seat(FIVE[:2]).tap("Przynęta", "Ania", "Więcej bohaterów")
    page.locator("#quick-answer summary").tap()
    page.locator("#quick-answer a").first.tap()
    page.wait_for_url("**/rules/**")
    page.go_back()
    expect(page.locator("#quick-answer")).to_contain_text("Ania wabi bohaterów nr 1, 2 i 3.")
    table.tap("Gra", "Nowa gra", "Nowa gra", "Zaczynamy", "Przynęta")
    expect(picked).to_have_count(0)
    expect(page.locator("#waiting")).to_have_text("2")
    table.tap("Bartek")
    table.end_turn(1)
    table.tap("Przynęta")
    expect(picked).to_have_count(0)
