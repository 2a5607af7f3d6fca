import json

import pytest

PLAYERS = [
    {"name": "Żaneta", "souls": 12, "wounds": 1, "xp": 900},
    {"name": "Olek", "souls": 10, "xp": 400},
    {"name": "Jaś\n\x1b[2J", "wounds": 5},
]
REQUESTS = {"score": {"players": PLAYERS}, "bait": {"players": PLAYERS, "town": ["demigod"]}}


def test_score_prints_the_verdict_its_rules_and_the_ranking(run):
    result = run("score", "-", input=json.dumps(REQUESTS["score"]))
    lines = result.stdout.splitlines()
    assert (result.exit_code, lines[0]) == (0, "Wygrywa Żaneta: 12 dusz − 1 rana = 11.")
    assert "[boss.podstawy.koniec-gry.remis]" in result.stdout
    assert result.stdout.count("Według wydania wczesnego") == 1
    assert lines[-4:] == [
        "Miejsce  Dusze  Rany  Bilans  Gracz",
        "      1     12     1      11  Żaneta",
        "      2     10     0      10  Olek",
        "      3      0     5      -5  Jaś \ufffd[2J (poza grą)",
    ]


def test_bait_prints_who_lures_whom(run):
    result = run("bait", "-", input=json.dumps(REQUESTS["bait"]))
    assert (result.exit_code, result.stdout.splitlines()[0]) == (0, "Olek wabi bohatera nr 1.")
    assert "[boss.podstawy.przyneta.polbog]" in result.stdout
    assert "Uwaga: Jaś" in result.stdout


@pytest.mark.parametrize("command", REQUESTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_is_what_the_route_answers(run, client, tmp_path, command, encoding):
    file = tmp_path / "stół.json"
    file.write_text(json.dumps(REQUESTS[command], ensure_ascii=False), encoding)
    route = client.post(f"/api/v1/boss-monster/{command}", json=REQUESTS[command])
    assert json.loads(run(command, file, "--json").stdout) == route.json


@pytest.mark.parametrize("command", REQUESTS)
def test_bad_input_names_the_field_and_exits_with_2(run, command):
    result = run(command, "-", input='{"players": [{"name": "A"}, {"name": "B", "souls": -1}]}')
    assert (result.exit_code, result.stdout) == (2, "")
    assert "/players/1/souls" in result.stderr
