import pytest
from playwright.sync_api import expect

from tests.browser import serious_violations, sideways_scroll
from tests.service.pages.score.table import FIVE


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


def test_an_error_goes_when_its_field_is_mended(table, page):
    errors = page.locator("#seats .field-error")
    page.goto("/score")
    page.get_by_label("Gracz 1: PeDeki").fill("-3")
    table.seat(["Ania", "Ania"], address=None)
    expect(errors).to_have_count(2)
    page.get_by_label("Gracz 2: imię").fill("Anka")
    expect(errors).to_have_text(["Wpisz liczbę całkowitą od 0 do 9999."])
    page.get_by_label("Gracz 1: boss").select_option(label="Robobo")
    expect(errors).to_have_count(0)


def test_a_long_first_name_is_shown_whole(table, page):
    table.seat(["Przemysław", "Małgorzata"])
    table.expect_names(["Przemysław", "Małgorzata"])
    cut_off = "names => names.filter(it => it.scrollWidth > it.clientWidth).length"
    assert page.locator(".player .name").evaluate_all(cut_off) == 0


def test_a_dialog_does_not_outlive_its_game(table, page):
    link = table.seat(FIVE[:2]).link()
    table.hero("Ania", "zabity")
    table.row("Ania").locator(".who").tap()
    page.goto(link)
    expect(table.dialog).to_have_count(0)


def test_changing_the_seats_keeps_the_counts_and_swaps_the_boss_icon(table, page):
    table.seat(FIVE[:3], bosses=["Robobo"])
    table.correct("Ania", 4, 1)
    table.correct("Celina", 2)
    table.tap("Gra", "Zmień graczy, bossów lub wydanie")
    expect(page.get_by_label("Gracz 1: PeDeki")).to_have_value("400")
    page.get_by_label("Gracz 1: imię").fill("Anna")
    page.get_by_label("Gracz 1: boss").select_option(label="Xyzax")
    table.tap("Gracz 2: usuń", "Zapisz")
    table.expect_names(["Anna", "Celina"])
    table.expect_counts("Anna", 4, 1)
    table.expect_counts("Celina", 2, 0)
    table.tap("Przynęta", "Całe miasto")
    expect(page.get_by_label("Anna: Wojownik")).to_have_value("0")
    expect(page.get_by_label("Anna: Kapłan")).to_have_value("1")


def test_bad_seats_get_a_message_at_the_field(table, page):
    page.goto("/score")
    table.tap("Gracz 2: usuń")
    expect(page.locator("#seats-error")).to_have_text("Grać może od 2 do 6 osób.")
    table.tap(*["Dodaj gracza"] * 4)
    expect(page.locator("#seats-error")).to_be_hidden()
    table.tap("Dodaj gracza")
    expect(page.locator("#seats-error")).to_have_text("Grać może od 2 do 6 osób.")
    expect(page.locator(".seat")).to_have_count(6)

    typed = {"1: imię": "Ola", "2: imię": " Ola", "3: PeDeki": "4,5", "4: imię": "x" * 201}
    for label, text in typed.items():
        page.get_by_label(f"Gracz {label}").fill(text)
    table.tap("Zaczynamy")
    expect(page.get_by_label("Gracz 2: imię")).to_be_focused()
    for label, message in {
        "2: imię": "To imię już jest na liście. Wpisz inne.",
        "3: PeDeki": "Wpisz liczbę całkowitą od 0 do 9999.",
        "4: imię": "Imię może mieć najwyżej 200 znaków.",
    }.items():
        expect(page.get_by_label(f"Gracz {label}")).to_have_accessible_description(message)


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
