"""`make check-site` runs the *_check.py files. They need npm and PyPI, so `make test` does not."""

import json
import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from benchmarks.question_sets import FOLDER
from benchmarks.static_host import SUB_PATH
from rozjemca_service.board import links
from tests import cases
from tests.browser import serious_violations, sideways_scroll, watch
from tests.manual import ROOT
from tests.service.pages.board.editor import Editor, unit
from tests.service.pages.score.table import Table

MINE = "Juggernaut wchodzi na minę"
DUEL = [unit("partyzanci/dron-straznik", "c2"), unit("moloch/lowca", "c3", "N")]
BAD_BODIES = [[], {"units": 1}, {"units": [{"tile": "Jugernaut", "at": "z9"}]}, {"unist": []}]


def test_a_game_night_in_flight_mode(phone, client):
    page, errors, requested = phone.page, watch(phone.page), []
    page.context.on("request", lambda request: requested.append(request.url))
    phone.install()
    assert (serious_violations(page), sideways_scroll(page)) == ([], 0)
    phone.fly()

    phone.open()
    expect(phone.ask(MINE)).to_contain_text("wchodzi na Minę i ginie")
    page.reload()
    expect(page.locator("#answer")).to_contain_text("wchodzi na Minę i ginie")
    expect(phone.ask("Wycofanie na Obiekt Dancera")).to_contain_text("dostaje 1 ranę")
    page.locator(f'#answer a[href^="{SUB_PATH}/rules/"]:visible').first.tap()
    expect(page.locator(".rule-text")).to_be_visible()

    phone.go("Żetony")
    page.get_by_role("searchbox").fill("klaun")
    page.get_by_role("button", name="Szukaj").tap()
    expect(page.locator(".exhibit h3").first).to_contain_text("Klaun")

    phone.go("Plansza")
    editor = Editor(page).settle().put(*DUEL).tap("Bitwa")
    expect(page).to_have_url(re.compile(f"^{phone.host.address}board#"))
    expect(editor.summary).to_contain_text("Dron Strażnik")
    played = editor.scenario
    assert played["actions"] == [{"do": "battle"}]
    editor.says(client.post("/api/v1/hex/rulings", json=played).json["summary"])

    phone.go("Boss")
    table = Table(page).seat(["Ania", "Bartek"], address=None)
    table.hero("Ania", "zabity", epic=True, times=5)
    table.tap("Koniec tury")
    expect(table.verdict).to_contain_text("Wygrywa Ania")
    assert table.link().startswith(f"{phone.host.address}score#")

    assert phone.open("rules/nie.ma").status == 404
    expect(page.get_by_role("link", name="Wróć na stronę główną")).to_be_visible()
    assert errors == []
    assert [url for url in requested if not url.startswith(phone.host.address)] == []


def test_rulings_and_answers_are_the_services(phone, client):
    phone.install()
    phone.fly()
    shared = (ROOT.parent / "shared/cases").glob("*.json")
    asked = {
        json.dumps([case["post"], case["body"]]) for case in cases.load([*cases.FILES, *shared])
    }
    asked |= {json.dumps(["/api/v1/hex/rulings", body]) for body in BAD_BODIES}
    assert len(asked) > 500
    for path, body in map(json.loads, sorted(asked)):
        served = client.post(path, data=json.dumps(body), base_url=phone.host.address)
        assert phone.post(path, body) == (served.status_code, served.json), body

    lines = [line for file in sorted(FOLDER.glob("*.jsonl")) for line in file.open("rb")]
    assert len(lines) > 500
    for line in lines[:: len(lines) // 150]:
        path = f"api/v1/ask?{urlencode({'q': json.loads(line)['q']})}"
        answer = phone.page.evaluate("it => fetch(it).then(reply => reply.json())", path)
        assert answer == client.get(f"/{path}").json, line


def test_a_board_link_opens_on_a_first_visit_with_no_shared_worker(phone):
    phone.page.add_init_script("delete window.SharedWorker")
    link = f"board#{links.encode({'units': DUEL, 'actions': [{'do': 'battle'}]})}"
    phone.open(link)
    expect(Editor(phone.page).summary).to_contain_text("Dron Strażnik")
    expect(phone.page).to_have_url(re.compile(f"^{phone.host.address}board#"))
    wasm = [path for path in phone.host.asked if ".wasm" in path]
    assert len(wasm) == 1
    assert phone.host.sent < 15_000_000


def test_a_rule_opens_on_a_host_that_does_not_redirect(phone):
    phone.host.redirects = False
    phone.install("rules/hex.pulapki.mina")
    expect(phone.page).to_have_url(f"{phone.host.address}rules/hex.pulapki.mina")
    session = phone.page.context.new_cdp_session(phone.page)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], phone.host.address)
    phone.go("Zasady")
    expect(phone.page).to_have_url(f"{phone.host.address}rules")
