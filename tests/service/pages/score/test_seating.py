"""The form that seats the players, before a game and in the middle of one."""

from playwright.sync_api import expect

from tests.service.pages.score.table import FIVE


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


def test_changing_the_seats_keeps_the_counts_and_swaps_the_boss_icon(table, page):
    table.seat(FIVE[:3], bosses=["Robobo"])
    table.correct("Ania", 4, 1)
    table.correct("Celina", 2)
    table.tap("Gra", "Zmień graczy, bossów lub wydanie")
    expect(page.get_by_label("Gracz 1: PeDeki")).to_have_value("400")
    page.get_by_label("Gracz 1: imię").fill("Anna")
    page.get_by_label("Gracz 1: boss").select_option(label="Xyzax")
    table.tap("Gracz 2: usuń", "Zapisz")
    expect(table.dialog).to_contain_text("Bartek znika z gry razem z licznikami (0 dusz, 0 ran).")
    table.tap("Zmień")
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


def test_one_boss_seats_one_player_but_two_bosses_may_have_equal_xp(table, page):
    table.seat(FIVE[:2], bosses=["Angstigoth", "Angstigoth"])
    second = page.get_by_label("Gracz 2: boss")
    expect(second).to_have_accessible_description("Tego bossa ma już Ania. Wybierz innego.")
    second.select_option(label="Imperiatrix")
    expect(page.get_by_label("Gracz 2: PeDeki")).to_have_value("475")
    table.tap("Zaczynamy")
    table.correct("Ania", 10)
    table.correct("Bartek", 10)
    table.tap("Koniec tury")
    expect(table.verdict).to_contain_text("Wygrywają wspólnie Ania i Bartek")


def test_names_that_cannot_be_told_apart_get_a_message(table, page):
    long = "Aleksandra Katarzyna "
    table.seat(["Żaneta", "żANETA", "Ża\u200bneta", f"{long}Nowak", f"{long}Lis", "Zaneta"])
    messages = ["już jest na liście", "już jest na liście", "tylko początek imienia"]
    expect(page.locator("#seats .field-error")).to_contain_text(messages)
    expect(page.locator("#seats .field-error")).to_have_count(3)


def test_names_of_up_to_twelve_letters_are_shown_whole(table, page):
    names = ["Przemysław", "Magdalena", "Aleksandra K", "Małgorzata W", "Małgorzata M"]
    table.seat(names).expect_names(names)
    cut_off = "names => names.filter(it => it.scrollWidth > it.clientWidth).length"
    assert page.locator(".player .name").evaluate_all(cut_off) == 0


def test_a_change_of_player_count_that_switches_the_rules_asks_first(table):
    table.seat(FIVE[:4])
    table.correct("Darek", 1, 5)
    table.end_turn(1, "Darek odpada. Gra toczy się dalej.")
    table.edit_seats()
    table.tap("Dodaj gracza", "Zapisz")
    expect(table.dialog).to_contain_text("obowiązują zasady dla 5–6 graczy")
    expect(table.dialog).to_contain_text("Darek wraca do gry.")
    table.tap("Zmień")
    expect(table.row("Darek")).to_contain_text("bilans −4")

    table.edit_seats()
    table.tap("Gracz 4: usuń", "Zapisz")
    expect(table.dialog).to_contain_text("obowiązują zasady dla 2–4 graczy")
    expect(table.dialog).to_contain_text("Darek znika z gry razem z licznikami (1 dusza, 5 ran).")
    table.tap("Anuluj", "Anuluj", "Liczniki")
    table.expect_counts("Darek", 1, 5)


def test_a_player_removed_and_typed_in_again_keeps_their_counts(table, page):
    table.seat(FIVE[:3])
    table.correct("Ania", 4, 1)
    table.edit_seats()
    table.tap("Gracz 1: usuń", "Dodaj gracza")
    page.get_by_label("Gracz 3: imię").fill("Ania")
    table.tap("Zapisz")
    table.expect_names(["Bartek", "Celina", "Ania"])
    table.expect_counts("Ania", 4, 1)


def test_the_verdict_stands_until_something_that_it_rests_on_changes(table, page):
    table.seat(FIVE[:2])
    table.correct("Ania", 10)
    table.tap("Koniec tury")
    expect(table.verdict).to_contain_text("Wygrywa Ania")
    table.edit_seats()
    table.tap("Zapisz")
    expect(table.verdict).to_be_visible()
    table.edit_seats()
    page.get_by_label("Gracz 1: imię").fill("Anna")
    table.tap("Zapisz")
    expect(table.verdict).to_be_visible()
    expect(table.verdict).to_contain_text("Wygrywa Anna")
    table.edit_seats()
    page.get_by_label("Wydanie", exact=True).select_option("early")
    table.tap("Zapisz")
    expect(table.dialog).to_contain_text("Werdykt przestanie obowiązywać")
    table.tap("Zmień")
    expect(table.verdict).to_be_hidden()
