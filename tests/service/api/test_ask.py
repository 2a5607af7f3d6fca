import pytest


def ask(client, **query):
    return client.get("/api/v1/ask", query_string=query)


@pytest.mark.parametrize(
    "question",
    [
        "Dron wybucha obok Gladiatora, którego chroni medyk",
        "wystawiam Mutka na świder",
        "wycofanie na sztab molocha",
    ],
)
def test_posting_the_scenario_gives_the_ruling(client, question):
    answer = ask(client, q=question).json
    assert answer["answered"] is True
    assert client.post("/api/v1/hex/rulings", json=answer["scenario"]).json == answer["ruling"]


def test_a_question_about_a_rule_runs_nothing(client):
    answer = ask(client, q="Co mogę zrobić żetonem Taktyka?", limit=2).json
    assert (answer["scenario"], answer["ruling"]) == (None, None)
    assert answer["rules"][0]["id"] == "hex.partyzanci.taktyka"
    assert len(answer["rules"]) == 2


@pytest.mark.parametrize("question", ["", "   ", "?!", '"', "title:* AND (", "\x00", "🎲"])
def test_nothing_much_gets_a_plain_no(client, question):
    reply = ask(client, q=question)
    assert (reply.status_code, reply.json["answered"], reply.json["ruling"]) == (200, False, None)


@pytest.mark.parametrize(("key", "value"), [("q", "a" * 1001), ("game", "catan")])
def test_a_value_past_its_limit_is_refused_at_its_field(client, key, value):
    reply = ask(client, **{"q": "mina", key: value})
    assert (reply.status_code, reply.json["errors"][0]["pointer"]) == (422, f"/{key}")
