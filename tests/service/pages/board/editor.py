"""A player at /board, who counts their taps."""

import re

from playwright.sync_api import expect

from rozjemca_service.board import links

OTHER_ARMIES = "Zagrania innych armii"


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

    def offer(self, army, button):
        """A button among an army's own actions."""
        return self.page.locator(f'.actions[data-army="{army}"]').get_by_text(button, exact=True)

    def pick_opponent(self, army):
        self.page.get_by_label("Druga armia").select_option(army)
        # One tap opens the list, and one picks from it.
        self.taps += 2

    def put(self, *units):
        for entry in units:
            self.tap(entry["tile"], entry["at"], *([entry["facing"]] if "facing" in entry else []))
        return self

    def drag(self, start, end, rest_ms=0):
        """A finger from one hex to another. The page's clock moves only while the finger rests."""
        screen = self.page.context.new_cdp_session(self.page)
        (x, y), (to_x, to_y) = (
            (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            for box in (self.hex(start).bounding_box(), self.hex(end).bounding_box())
        )

        def touch(kind, *points):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

        self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000 + 60"))
        touch("touchStart", {"x": x, "y": y})
        self.page.clock.run_for(rest_ms)
        for part in (0.25, 0.5, 0.75, 1):
            touch("touchMove", {"x": x + (to_x - x) * part, "y": y + (to_y - y) * part})
        touch("touchEnd")
        self.page.clock.resume()
        return self

    def says(self, opening):
        verdict = self.summary.locator(".verdict-text")
        expect(verdict).to_have_text(re.compile(f"^{re.escape(opening)}"))
        return self

    def undo_from_notice(self, text):
        expect(self.notice).to_contain_text(text)
        return self.tap(self.notice.get_by_role("button", name="Cofnij"))

    def paste(self, text):
        self.tap("Wklej lub skopiuj JSON").page.locator("#json-text").fill(text)
        return self.tap("Wczytaj")

    def shared_scenario(self):
        return links.decode(self.page.locator("#share-link").input_value().partition("#")[2])

    def _find(self, target):
        if not isinstance(target, str):
            return target
        if re.fullmatch(r"[a-ew]\d+", target):
            return self.hex(target)
        if target in ("N", "NE", "SE", "S", "SW", "NW"):
            return self.page.locator(f'.facing[data-facing="{target}"]:visible')
        if "/" in target:
            return self.page.locator(f'[data-pick="{target}"]:visible')
        # A notice has a "Cofnij" of its own, and the menu a "Bitwa".
        scope = self.page.locator("#stage") if target in ("Cofnij", "Bitwa") else self.page
        if target == OTHER_ARMIES:
            return self.page.get_by_text(target)
        return scope.get_by_role("button", name=target, exact=True)
