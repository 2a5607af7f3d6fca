import json


def test_it_prints_plain_polish_and_marks_our_readings(run):
    result = run("search", "mnia", "obiekt", "--limit", 1)
    assert result.stdout.splitlines() == [
        "Wyniki dla „mina obiekt”:",
        "1. Mina a Obiekt Dancera (nasza interpretacja) [hex.pulapki.mina.obiekt]",
        "   Mina nie szkodzi Sztabom, więc Obiektu Dancera nie niszczy, tylko zadaje mu 1 ranę.",
    ]


def test_json_is_what_the_route_answers(run, client):
    printed = run("search", "remis", "--game", "boss-monster", "--json").stdout
    assert json.loads(printed) == client.get("/api/v1/search?q=remis&game=boss-monster").json


def test_no_hit_is_an_answer(run):
    result = run("search", "?")
    assert (result.exit_code, result.stdout) == (0, "Żadna zasada nie pasuje do tych słów.\n")


def test_an_unknown_game_is_unusable_input(run):
    result = run("search", "mina", "--game", "szachy")
    assert result.exit_code == 2
    assert "neuroshima-hex, boss-monster" in result.stderr
