import pytest


def search(client, **query):
    return client.get("/api/v1/search", query_string=query)


def test_a_hit_has_the_promised_fields_and_marks_the_match(client):
    answer = search(client, q="ladunku wybuchowego").json
    first = answer["hits"][0]
    assert first.pop("snippet").startswith("<mark>Ładunek</mark> <mark>wybucha</mark> na starcie")
    assert first == {
        "id": "hex.partyzanci.ladunek-wybuchowy",
        "title": "Ładunek Wybuchowy",
        "game": "neuroshima-hex",
        "source": "rulebook",
        "unconfirmed": False,
        "file": None,
    }
    assert (len(answer["hits"]), answer["suggestion"]) == (10, None)


def test_a_larger_limit_only_adds_hits(client):
    few, many = (search(client, q="pułapka", limit=limit).json["hits"] for limit in (3, 50))
    assert (few, len(many)) == (many[:3], 50)


@pytest.mark.parametrize("game", ["boss-monster", "Boss Monster"])
def test_the_game_narrows_the_hits(client, game):
    assert {hit["game"] for hit in search(client, q="rany", game=game).json["hits"]} == {
        "boss-monster"
    }


@pytest.mark.parametrize("q", ["", "   ", "?!", '"', "*:*", "[a TO z]", "\x00", "ż" * 1000])
def test_text_with_no_words_of_the_rules_finds_nothing(client, q):
    assert search(client, q=q).json == {"hits": [], "suggestion": None}


@pytest.mark.parametrize(
    ("key", "value"),
    [("q", "a" * 1001), ("limit", 0), ("limit", 51), ("limit", "x"), ("game", "szachy")],
)
def test_a_value_past_a_limit_is_refused_at_its_key(client, key, value):
    response = search(client, **{"q": "mina", key: value})
    assert response.status_code == 422
    assert [error["pointer"] for error in response.json["errors"]] == [f"/{key}"]
