"""Finding and starting Chromium for the browser tests."""

import os
import shutil

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = ("--disable-gpu", "--disable-quic")
PHONE = {"width": 360, "height": 740}


# A script taps faster than a person can read, and taps.js would take that for double taps. So the
# events' clock gains a second before each press, unless `tap_quickly` has set the gaps.
UNHURRIED = """{
  let now = 0;
  addEventListener("pointerdown", () => (now += window.tapGaps?.shift() ?? 1000), true);
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => now });
}"""


def launch(playwright):
    """ROZJEMCA_CHROMIUM, else a Chromium on PATH, else the one that Playwright installed."""
    from playwright.sync_api import Error

    on_path = next(filter(None, map(shutil.which, NAMES)), None)
    path = os.environ.get("ROZJEMCA_CHROMIUM") or on_path
    try:
        return playwright.chromium.launch(executable_path=path, args=FLAGS)
    except Error as error:
        reason = (
            f"Browser tests need Chromium, which did not start ({error.message.splitlines()[0]}). "
            "Install it, or run `make browser`."
        )
    if os.environ.get("ROZJEMCA_REQUIRE_BROWSER"):
        pytest.fail(reason)
    pytest.skip(reason)


def tap_quickly(target, times=2, gap_ms=150):
    """Tap the spot where `target` is, again and again, whatever comes to lie there."""
    page = target.page
    target.tap(trial=True)
    box = target.bounding_box()
    page.evaluate("gaps => { window.tapGaps = gaps }", [1000] + [gap_ms] * (times - 1))
    for _ in range(times):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(gap_ms)


def watch(page):
    """A list that fills with the page's script errors, console errors and CSP violations."""
    errors = []

    def note(message):
        # Chromium also logs each 4xx and each lost connection, which tests cause on purpose.
        is_request = message.text.startswith("Failed to load resource")
        if message.type == "error" and (not is_request or "/static/" in message.location["url"]):
            errors.append(f"{message.text} ({message.location['url']})")

    page.on("console", note)
    page.on("pageerror", lambda error: errors.append(str(error)))
    return errors


def serious_violations(page, only=None):
    """What axe finds serious or critical on the page as it stands; `only` names one rule."""
    from axe_playwright_python.sync_playwright import Axe

    options = {"resultTypes": ["violations"]} | ({"runOnly": [only]} if only else {})
    return [
        f"{violation['id']}: {node['html'][:120]}"
        for violation in Axe().run(page, options=options).response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def sideways_scroll(page):
    """How many pixels wider than the screen the page is."""
    return page.evaluate(
        "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    )
