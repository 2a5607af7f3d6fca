"""Follows docs/architecture.md in a copy of the project."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.manual import ROOT, blocks, examples, page

PAGE = "docs/architecture.md"

VISIT = """
import json, sys
from service.app import create_app

client = create_app().test_client()
ask = lambda route, q: client.get(f"/api/v1/{route}", query_string={"q": q}).json
print(json.dumps({
    "ruling": client.post("/api/v1/hex/rulings", data=sys.argv[1]).json,
    "bare": client.post("/api/v1/hex/rulings", data=sys.argv[1].replace("straz/", "")).json,
    "search": ask("search", "co robi halabardnik"),
    "ask": ask("ask", "snajper w halabardnika"),
    "rule": client.get("/api/v1/rules/hex.straz.halabardnik").json,
    "pages": {path: client.get(path).text for path in ("/tiles/straz", "/board", "/rules")},
}))
"""


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for part in ("engine", "corpus", "service"):
        shutil.copytree(ROOT / part / f"rozjemca_{part}", copy / f"rozjemca_{part}")
    for language in ("toml", "yaml"):
        (path,) = re.findall(rf"`(?:engine|corpus)/([\w/-]+\.{language})`", page(PAGE))
        (text,) = blocks(PAGE, language)
        (copy / path).write_text(text, "utf-8")
    ((posted, _),) = examples(PAGE)
    command = [sys.executable, "-c", VISIT, json.dumps(posted)]
    return json.loads(subprocess.run(command, cwd=copy, stdout=subprocess.PIPE, check=True).stdout)


def test_the_army_is_ruled_on_and_needs_its_name(seen):
    ((_, summary),) = examples(PAGE)
    assert seen["ruling"]["summary"] == summary
    assert "straz/halabardnik" in seen["bare"]["detail"]


def test_its_rule_is_found_and_has_the_tiles_figures(seen):
    assert seen["search"]["hits"][0]["id"] == "hex.straz.halabardnik"
    assert "bije mocno" in seen["rule"]["text"]
    assert "Inicjatywa 2" in seen["rule"]["text"]


def test_the_assistant_plays_it(seen):
    units = seen["ask"]["ruling"]["after"]["units"]
    assert [unit["wounds"] for unit in units if unit["tile"] == "straz/halabardnik"] == [1]


def test_the_pages_show_it(seen):
    # The board has its list of armies as JSON.
    names = {"/tiles/straz": "Straż", "/rules": "Straż", "/board": json.dumps("Straż")}
    assert [path for path, name in names.items() if name not in seen["pages"][path]] == []
    assert "Halabardnik" in seen["pages"]["/tiles/straz"]
