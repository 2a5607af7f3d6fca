import json
import re

import pytest

FACE_DOWN = {
    "traps": [{"at": "c3", "kind": "unknown"}],
    "actions": [{"do": "place", "tile": "moloch/juggernaut", "at": "c3"}],
}


def test_json_is_what_each_route_answers(run, client):
    def printed(*arguments):
        return json.loads(run(*arguments, "--json", input=json.dumps(FACE_DOWN)).stdout)

    assert printed("rule", "hex.pulapki.mina") == client.get("/api/v1/rules/hex.pulapki.mina").json
    assert printed("tiles") == client.get("/api/v1/hex/tiles").json
    assert printed("outcomes", "-") == client.post("/api/v1/hex/outcomes", json=FACE_DOWN).json


def test_a_rule_is_printed_with_its_source_and_the_finer_rules(run, client):
    rule = client.get("/api/v1/rules/hex.pulapki.mina").json
    printed = run("rule", rule["id"]).stdout
    assert printed.startswith(f"Mina [hex.pulapki.mina]\n{rule['text']}\nŹródło (instrukcja): ")
    assert "[hex.pulapki.mina.wlasna]" in printed


@pytest.mark.parametrize("name", ["partyzanci", "PARTISANS"])
def test_tiles_lists_one_army_by_any_of_its_names(run, name):
    heading, *lines = run("tiles", name).stdout.splitlines()
    assert heading == "Partyzanci:"
    assert "  1 × Sztab [partyzanci/sztab]" in lines
    assert sum(int(line.split()[0]) for line in lines) == 35


@pytest.mark.parametrize(
    ("arguments", "likely"),
    [("rule hex.pulapki.minaa", "hex.pulapki.mina"), ("tiles molokh", "moloch")],
)
def test_an_unknown_name_gets_the_likely_one(run, arguments, likely):
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.endswith(f"Czy chodziło o „{likely}”?\n")


def test_each_outcome_has_its_odds_and_the_choices_that_replay_it(run):
    printed = run("outcomes", "-", input=json.dumps(FACE_DOWN)).stdout
    found = re.findall(r'^\d+\. (.*) Szansa: [\d,]+%\.\n +"choices": (.*)', printed, re.MULTILINE)
    assert len(found) >= 7
    for summary, choices in found:
        replay = json.dumps({**FACE_DOWN, "choices": json.loads(choices)})
        assert run("ruling", "-", input=replay).stdout.startswith(summary)
