"""A player at /board, who counts their taps."""

from playwright.sync_api import expect

from rozjemca_service.board import links


def unit(tile, at, facing=None, **state):
    return {"tile": tile, "at": at, **({"facing": facing} if facing else {}), **state}


class Editor:
    def __init__(self, page):
        self.page = page
        self.taps = 0
        self.summary = page.locator("#summary")
        self.notice = page.locator("#notice")

    def open(self, scenario=None):
        self.page.goto(f"/board#{links.encode(scenario)}" if scenario else "/board")
        return self.settle()

    def settle(self):
        expect(self.page.locator("#editor")).to_have_attribute("aria-busy", "false")
        return self

    @property
    def scenario(self):
        """What the address holds."""
        self.settle()
        link = self.page.evaluate("location.hash.slice(1)")
        return links.decode(link) if link else {}

    def hex(self, cell):
        return self.page.locator(f'[data-cell="{cell}"]')

    def holds(self, cell):
        return self.hex(cell).get_attribute("aria-label")

    def lit(self):
        return sorted(hex.get_attribute("data-cell") for hex in self.page.locator(".lit").all())

    def tap(self, *targets):
        """Each is a hex, a facing, a tile's id, a button's name or a locator."""
        for target in targets:
            self._find(target).tap()
            self.taps += 1
        return self

    def pick_opponent(self, army):
        self.page.get_by_label("Druga armia").select_option(army)
        # One tap opens the list, and one picks from it.
        self.taps += 2

    def put(self, *units):
        for entry in units:
            self.tap(entry["tile"], entry["at"], *([entry["facing"]] if "facing" in entry else []))
        return self

    def shared_scenario(self):
        return links.decode(self.page.locator("#share-link").input_value().partition("#")[2])

    def _find(self, target):
        if not isinstance(target, str):
            return target
        if len(target) == 2 and target[1].isdigit():
            return self.hex(target)
        if target in ("N", "NE", "SE", "S", "SW", "NW"):
            return self.page.locator(f'.facing[data-facing="{target}"]:visible')
        if "/" in target:
            return self.page.locator(f'[data-pick="{target}"]:visible')
        return self.page.get_by_role("button", name=target, exact=True)
