"""An import as a user meets it: the command in one process, the service in another."""

import json
import subprocess
from urllib.request import urlopen

import pytest

from benchmarks.service_process import ROZJEMCA, environment, running_service
from rozjemca_service.library import get_library
from tests.browser import sideways_scroll
from tests.corpus.imports.rulebooks import imported, plain

MARKUP = '<img src=x onerror="alert(1)"><script>alert(2)</script>{{ 7*191 }}'
HOSTILE = (
    f"# Mina {MARKUP}\nWroga jednostka, która wejdzie na Minę, od razu ginie, bez względu na "
    f"Wytrzymałość. {MARKUP} {'żagiel' * 30}\n\n"
    f"# Kajuta {MARKUP}\n## Hamak {MARKUP}\nJesli ktos moze, spi w hamaku. Moze czytac ksiazke, "
    f"ktora juz wzial, bo sie nudzi. {MARKUP}\n"
)


@pytest.fixture
def leaflets(shared, data_folder, run):
    def import_both():
        for game in ("neuroshima-hex", "boss-monster"):
            [file] = (shared / "rulebooks").glob(f"{game}-*.txt")
            assert run("import", file, "--game", game).exit_code == 0

    return import_both


def test_a_running_service_sees_an_import_and_its_removal():
    with running_service() as service:

        def command(*arguments):
            env = environment(service.folder)
            subprocess.run([ROZJEMCA, *arguments], input=plain().encode(), env=env, check=True)

        def files():
            with urlopen(f"{service.address.rstrip('/')}/api/v1/search?q=zaglowiec") as answer:
                return [hit["file"] for hit in json.load(answer)["hits"] if hit["file"]]

        assert files() == []
        command("import", "-", "--game", "neuroshima-hex", "--name", "Żeglarze")
        assert files() == ["Żeglarze"]
        command("remove-import", "Żeglarze")
        assert files() == []


def test_imported_text_stays_text_on_every_page(data_folder, page):
    mine, hammock = imported(HOSTILE, name=f"{MARKUP}.md").book.passages
    assert hammock.text != hammock.original
    for path in (
        "/?q=mina",
        "/?q=hamak",
        "/rules",
        "/rules/hex.pulapki.mina",
        f"/rules/{mine.id}",
        f"/rules/{hammock.id}",
    ):
        page.goto(path)
        assert MARKUP in page.locator("main").text_content(), path
        assert page.locator("main img, main script:not([type])").count() == 0, path
        assert not sideways_scroll(page), path
    page.goto("/")
    page.get_by_role("textbox").press_sequentially("hamak")
    page.get_by_text(f"Hamak {MARKUP}").first.wait_for()
    assert page.locator("main img").count() == 0


def is_sure(text):
    return get_library().consult(get_library().read(text)).confidence == "sure"


def test_the_leaflets_push_no_sure_rule_of_ours_out_of_first_place(shared, leaflets, client):
    lines = (shared / "cases" / "questions.jsonl").read_text("utf-8").splitlines()
    asked = (case["q"] for case in map(json.loads, lines) if case["topics"])
    questions = [q for q in asked if is_sure(q)]
    assert len(questions) > 20

    def hits():
        return [client.get("/api/v1/search", query_string={"q": q}).json["hits"] for q in questions]

    before = hits()
    leaflets()
    after = hits()
    assert [found[:1] for found in after] == [found[:1] for found in before]
    assert sum(any(hit["file"] for hit in found) for found in after) > len(questions) / 2


def test_our_rules_show_the_leaflets_own_words(leaflets, client):
    leaflets()
    titles = {
        "hex.pulapki.mina": "Mina",
        "hex.pulapki.rozbrojenie": "Rozbrojenie",
        "hex.partyzanci.wycofanie": "WYCOFANIE",
        "hex.partyzanci.wycofanie.obiekt": "Wycofanie",
        "hex.partyzanci.zwiadowca": "ZWIADOWCA",
        "hex.partyzanci.ladunek-wybuchowy.siec": "Ładunek Wybuchowy",
        "boss.5-6.remis": "Zmiany warunków zwycięstwa",
        "boss.5-6.przyneta": "Zmiany w fazie przynęty",
        "hex.pulapki.swider.podloze": "Świder",
        "hex.pulapki.mina.wlasna": None,
        "hex.pulapki.mina.medyk": None,
        "hex.pulapki.aktywacja.odepchniecie": None,
        "hex.podstawy.inicjatywa": None,
        "hex.moloch.klaun": None,
    }
    for rule, title in titles.items():
        passage = client.get(f"/api/v1/rules/{rule}").json["imported"]
        assert (passage and passage["title"]) == title, rule
        assert ("w Twojej instrukcji" in client.get(f"/rules/{rule}").text) == bool(title), rule
