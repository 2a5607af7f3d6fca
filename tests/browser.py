"""Finding and starting Chromium for the browser tests."""

import os
import shutil

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = ("--disable-gpu", "--disable-quic")
PHONE = {"width": 360, "height": 740}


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
