"""The static site in Chromium: its download, and its answers with the host stopped.

`python -m benchmarks.static_site [FOLDER]`, after `make site`.
"""

import os
import shutil
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.static_host import StaticHost
from benchmarks.traffic import requests_by_kind

OPENINGS = 5
REQUESTS = 100
QUESTION = f"?{urlencode({'q': 'Klaun wchodzi na minę, co się dzieje?'})}"

_TIMED = """async ([address, body]) => {
  const started = performance.now();
  const reply = await fetch(address, body ? { method: "POST", body } : {});
  if (!reply.ok) throw new Error(`${address}: ${reply.status}`);
  await reply.text();
  return performance.now() - started;
}"""


@contextmanager
def browser(playwright: Playwright, profile: str) -> Iterator[Page]:
    """A new process, so that nothing but the stored files is left of an earlier visit."""
    path = os.environ.get("ROZJEMCA_CHROMIUM") or shutil.which("chromium")
    with playwright.chromium.launch_persistent_context(profile, executable_path=path) as context:
        context.set_default_timeout(120_000)
        yield context.new_page()


def seconds_to(page: Page, address: str, selector: str) -> float:
    started = time.perf_counter()
    page.goto(address, wait_until="commit")
    page.wait_for_function("it => document.querySelector(it)", arg=selector, polling=20)
    return time.perf_counter() - started


def processor_seconds() -> float:
    """Of all the browser's processes. Other work on the machine sways this far less."""
    return sum(sum(each.cpu_times()[:2]) for each in psutil.Process().children(recursive=True))


def report(name: str, times: list[float], unit: str) -> None:
    high = sorted(times)[int(len(times) * 0.95)]
    print(f"{name:44}median {statistics.median(times):7.2f} {unit}, 95th percentile {high:.2f}")


def later_answers(page: Page, root: str) -> None:
    for kind, requests in requests_by_kind(REQUESTS).items():
        # The questions page asks for itself, which costs more than the API's answer.
        paths = (each.path.replace("/api/v1/ask", "/")[1:] for each in requests)
        bodies = (each.body and each.body.decode() for each in requests)
        pairs = zip(paths, bodies, strict=True)
        report(f"later: {kind}", [page.evaluate(_TIMED, [root + a, b]) for a, b in pairs], "ms")


def main(folder: str = "site") -> None:
    with sync_playwright() as playwright, TemporaryDirectory() as profile:
        with StaticHost(Path(folder)) as host, browser(playwright, profile) as page:
            page.goto(host.address)
            page.locator("[data-notice=ready]").wait_for()
            page.goto(host.address + QUESTION)
            page.locator("[data-headline]").first.wait_for()
        print(f"downloaded {host.sent / 1e6:.2f} MB from a host that compresses nothing")
        first, work, rule, again = [], [], [], []
        for _ in range(OPENINGS):
            with browser(playwright, profile) as page:
                before = processor_seconds()
                first.append(seconds_to(page, host.address + QUESTION, "[data-headline]"))
                work.append(processor_seconds() - before)
                rule.append(seconds_to(page, f"{host.address}rules/hex.pulapki.mina", ".rule-text"))
                again.append(seconds_to(page, host.address + QUESTION, "[data-headline]"))
                if len(first) == OPENINGS:
                    later_answers(page, host.address)
        report("opening to the first answer", first, "s")
        report("the same in processor time, all threads", work, "s")
        report("then a rule's page", rule, "s")
        report("then a page with an answer", again, "s")


if __name__ == "__main__":
    main(*sys.argv[1:])
