"""Downloads that fail, browsers that lack something, and new versions."""

import gzip
import json
import os
import shutil

import pytest
from playwright.sync_api import expect

from standalone.offline import digest
from tests.service.pages.score.table import Table

NEW_HEADING = "Nowa wersja pyta"


@pytest.fixture(scope="module")
def newer_site(site, tmp_path_factory):
    """The same site with another heading on the questions page."""
    folder = shutil.copytree(site, tmp_path_factory.mktemp("newer") / "site")
    head, script = (folder / "sw.js").read_text("utf-8").split(";\n", 1)
    version = json.loads(head.removeprefix("const VERSION = "))
    old = version["packs"][0][1]
    pages = gzip.decompress((folder / old).read_bytes()).decode()
    pack = gzip.compress(pages.replace("O co się spieracie?", NEW_HEADING).encode())
    version["packs"][0][1] = new = "pages/newer.pack"
    changes = {"source": new, "size": len(pack), "hash": digest(pack)}
    version["files"][new] = version["files"].pop(old) | changes
    (folder / new).write_bytes(pack)
    (folder / "sw.js").write_text(f"const VERSION = {json.dumps(version)};\n{script}", "utf-8")
    # The host dates files to the second, and answers 304 for one that seems no newer.
    later = (site / "sw.js").stat().st_mtime + 1
    os.utime(folder / "sw.js", (later, later))
    return folder


def start_a_game(phone):
    table = Table(phone.page).seat(["Ania", "Bartek"], address=None)
    table.hero("Ania", "zabity", times=2)
    table.expect_counts("Ania", 2, 0)
    return table


def look_for_an_update(phone):
    phone.page.evaluate("navigator.serviceWorker.ready.then(it => void it.update())")


def test_a_new_version_comes_whole_or_not_at_all_and_keeps_the_game(phone, newer_site):
    phone.install("score")
    table = start_a_game(phone)
    stored = phone.stored_files()
    phone.host.folder, phone.host.cutting, phone.host.sent = newer_site, "newer.pack", 0
    look_for_an_update(phone)
    phone.sees("update-cut", "Dotychczasowa działa dalej")
    phone.go("Pytanie")
    expect(phone.page.locator("h1")).to_have_text("O co się spieracie?")

    phone.host.cutting = ""
    look_for_an_update(phone)
    phone.sees("update").get_by_role("button", name="Włącz").tap()
    expect(phone.page.locator("h1")).to_have_text(NEW_HEADING)
    assert phone.host.sent < 1_000_000
    assert phone.stored_files() == stored
    phone.fly()
    phone.go("Boss")
    table.expect_counts("Ania", 2, 0)


def test_a_download_that_is_cut_short_says_so_and_can_be_finished(phone):
    phone.host.cutting = "app.pack"
    phone.open("score")
    table = start_a_game(phone)
    retry = phone.sees("cut", "Pobieranie zostało przerwane").get_by_role("button")
    phone.host.cutting = ""
    retry.tap()
    phone.sees("ready")
    phone.fly()
    phone.page.reload()
    table.expect_counts("Ania", 2, 0)
    table.end_turn(1)


def test_a_full_store_says_so_and_the_site_works_online(phone):
    origin = phone.host.address.split("/gry/")[0]
    session = phone.page.context.new_cdp_session(phone.page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 3_000_000})
    phone.open("score")
    table = start_a_game(phone)
    phone.sees("full", "Brakuje miejsca")
    assert phone.stored_files() == 0
    table.end_turn(1)


def test_an_emptied_store_is_filled_again(phone):
    phone.install()
    stored = phone.stored_files()
    phone.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    phone.install("rules")
    assert phone.stored_files() == stored


def test_without_webassembly_the_counters_and_the_rules_still_work(phone):
    phone.page.add_init_script("delete window.WebAssembly")
    phone.open("score")
    phone.sees("no-wasm", "nie obsługuje WebAssembly")
    start_a_game(phone)
    phone.open("rules/hex.pulapki.mina")
    expect(phone.page.locator(".rule-text")).to_be_visible()


def test_without_a_service_worker_it_works_online(phone):
    phone.page.add_init_script("delete Navigator.prototype.serviceWorker")
    phone.open("?q=Juggernaut+wchodzi+na+minę")
    phone.sees("online-only", "tylko z internetem")
    expect(phone.page.locator("#answer")).to_contain_text("wchodzi na Minę i ginie")
