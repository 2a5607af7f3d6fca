import json


def test_it_prints_the_verdict_then_the_assumptions_then_the_rule(run):
    result = run("ask", "wycofanie", "na", "obiekt")
    parts = [
        "1 ranę",
        "Rozegrana sytuacja:",
        "[hex.partyzanci.wycofanie.obiekt]\nObiektu",
        "Źródło",
    ]
    places = [result.stdout.index(part) for part in parts]
    assert (result.exit_code, places) == (0, sorted(places))


def test_a_worked_case_is_marked_as_an_example(run):
    assert "nie sytuacja z pytania" in run("ask", "Jak działa Wycofanie?").stdout


def test_an_unsure_answer_asks_and_gives_no_verdict(run):
    printed = run("ask", "Wszedłem swoją jednostką na minę").stdout
    assert printed.startswith("Rozjemca nie ma pewności. O to chodzi?")
    assert "Rozegrana sytuacja" not in printed


def test_json_is_what_the_route_answers(run, client):
    question = "snajper w cyborga charliego"
    printed = json.loads(run("ask", question, "--json").stdout)
    assert printed == client.get("/api/v1/ask", query_string={"q": question}).json


def test_declining_is_an_answer(run):
    result = run("ask", "ile kart dobiera się w Uno")
    assert result.exit_code == 0
    assert "nie znalazł zasady" in result.stdout


def test_an_unknown_game_is_unusable_input(run):
    result = run("ask", "mina", "--game", "catan")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "neuroshima-hex" in result.stderr
