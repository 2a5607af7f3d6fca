"""/score as the players at a table use it."""

from playwright.sync_api import expect

from tests.browser import tap_quickly

KEY = "rozjemca.boss-monster"
FIVE = ["Ania", "Bartek", "Celina", "Darek", "Ewa"]


class Table:
    def __init__(self, page):
        self.page = page
        self.dialog = page.get_by_role("dialog")
        self.verdict = page.locator("#verdict")
        self.status = page.locator("#last-change")
        self.open_game = page.locator("#open-game-kind")

    def button(self, name):
        # Behind an open dialog there may be a button of the same name.
        within = self.dialog if self.dialog.count() else self.page
        return within.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.button(name).tap()

    def double_tap(self, *names):
        for name in names:
            tap_quickly(self.button(name))

    def second_tab(self):
        other = Table(self.page.context.new_page())
        other.page.goto("/score")
        return other

    def seat(self, names, bosses=(), address="/score"):
        if address:
            self.page.goto(address)
        self.tap(*["Dodaj gracza"] * (len(names) - 2))
        for number, name in enumerate(names, 1):
            self.page.get_by_label(f"Gracz {number}: imię").fill(name)
        for number, boss in enumerate(bosses, 1):
            self.page.get_by_label(f"Gracz {number}: boss").select_option(label=boss)
        self.tap("Zaczynamy")
        return self

    def hero(self, name, deed, *, epic=False, times=1):
        self.tap(*[f"{name}: {deed}, {'legendarny' if epic else 'typowy'} bohater"] * times)

    def row(self, name):
        return self.page.locator(".player", has=self.page.get_by_text(name, exact=True))

    def open_correction(self, name):
        self.row(name).locator(".who").tap()

    def edit_seats(self):
        self.tap("Gra", "Zmień graczy, bossów lub wydanie")

    def end_turn(self, number, summary="Gra toczy się dalej."):
        self.tap("Koniec tury")
        expect(self.status).to_have_text(f"Koniec tury {number}. {summary}")

    def other_games(self):
        return self.page.locator("#saved-games span")

    def switch_to(self, words):
        self.page.locator("#show-shelf").tap()
        self.page.locator("#saved-games li", has_text=words).get_by_text("Otwórz").tap()

    def correct(self, name, souls, wounds=0):
        self.open_correction(name)
        self.dialog.get_by_label("Dusze", exact=True).fill(str(souls))
        self.dialog.get_by_label("Rany", exact=True).fill(str(wounds))
        self.tap("Zapisz")

    def expect_counts(self, name, souls, wounds):
        expect(self.row(name).locator(".count b")).to_have_text([str(souls), str(wounds)])

    def expect_names(self, names):
        expect(self.page.locator(".player .name")).to_have_text(names)

    def link(self):
        self.tap("Gra")
        address = self.page.get_by_label("Link do tej gry").input_value()
        self.tap("Liczniki")
        return address

    def saved(self, key=KEY):
        return self.page.evaluate("key => localStorage.getItem(key)", key)

    def open_saved(self, raw, key=KEY):
        """Open the page in a browser that already holds `raw`."""
        self.page.goto("/score")
        self.page.evaluate("([key, raw]) => localStorage.setItem(key, raw)", [key, raw])
        self.page.reload()
