import json
import re

import pytest

from rozjemca_service.json_input import MOST_BYTES

WITHDRAWAL = {
    "units": [{"tile": "Moloch/Łowca", "at": "c3"}],
    "actions": [{"do": "withdraw", "target": "c3"}],
}
FACE_DOWN = {
    "traps": [{"at": "c3", "kind": "unknown"}],
    "actions": [{"do": "place", "tile": "moloch/klaun", "at": "c3"}],
}


@pytest.fixture
def ruling_on(client):
    return lambda scenario: client.post("/api/v1/hex/rulings", json=scenario).json


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_json_is_what_the_route_answers(run, ruling_on, tmp_path, encoding):
    file = tmp_path / "spór o żeton.json"
    file.write_text(json.dumps(WITHDRAWAL, ensure_ascii=False, indent=1), encoding, newline="\r\n")
    result = run("ruling", file, "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (0, ruling_on(WITHDRAWAL))


def test_text_is_the_summary_then_numbered_steps_with_their_rules(run, ruling_on):
    ruling = ruling_on(WITHDRAWAL)
    lines = run("ruling", "-", input=json.dumps(WITHDRAWAL)).stdout.splitlines()
    step = ruling["steps"][0]
    assert lines[:3] == [ruling["summary"], "", f"1. {step['text']} [{', '.join(step['rules'])}]"]


def test_every_printed_answer_to_a_choice_can_be_pasted_into_the_scenario(run):
    printed = run("ruling", "-", input=json.dumps(FACE_DOWN)).stdout
    answers = re.findall(r'^  ("choices": .*)$', printed, re.MULTILINE)
    assert len(answers) == printed.count("szansa: ") == 7
    assert "- Mina (szansa: 12,5%)" in printed
    for answer in answers:
        assert run("ruling", "-", input=f"{{{answer}, {json.dumps(FACE_DOWN)[1:]}").exit_code == 0


def test_warnings_are_printed(run, ruling_on):
    scenario = {"units": [{"tile": {"army": "smart", "name": "Kosa\x1b[2J"}, "at": "c3"}]}
    printed = run("ruling", "-", input=json.dumps(scenario)).stdout
    assert printed.count("Uwaga: ") == len(ruling_on(scenario)["warnings"]) > 0
    assert "\x1b" not in printed


def test_an_illegal_action_is_an_answer(run):
    result = run("ruling", "-", "--json", input='{"actions": [{"do": "withdraw", "target": "c3"}]}')
    assert (result.exit_code, json.loads(result.stdout)["status"]) == (0, "illegal")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "Brak danych"),
        ('{"units": [}', "wiersz 1, kolumna 12"),
        ('{"units": [{"tile": "klaunn", "at": "c3"}]}', "/units/0/tile: Nieznany żeton"),
        pytest.param("{}".ljust(MOST_BYTES + 1), "Limit to 256 kB", id="too long"),
    ],
)
def test_input_that_cannot_be_used_gets_its_cause_and_status_2(run, text, words):
    result = run("ruling", "-", input=text)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_a_missing_file_and_a_folder_are_named_as_such(run, tmp_path):
    assert "Nie ma pliku" in run("ruling", tmp_path / "nic.json").stderr
    assert "to folder" in run("ruling", tmp_path).stderr
