"""Imported passages beside our own rules, in a service that is already running."""

import pytest

from rozjemca_corpus.imports.importer import import_rulebook

BOOK = """\
# Mina

Wroga jednostka, która wejdzie na Minę, od razu ginie. Ratuje ją Medyk, a Sztabom Mina nic nie robi.

# Powój Pustelnika

Powój <b>oplata</b> sąsiadów i podaje im soki.

# Troglodyci

Troglodyci jedzą, co popadnie.

# Medyna

Medyna to warowne targowisko na skraju pustyni.
"""


@pytest.fixture
def client(client, data_folder):
    assert [hit for hit in hits(client, "mina") if hit["file"]] == []
    import_rulebook(BOOK.encode(), name="moja.md", game="neuroshima-hex")
    return client


def hits(client, q, **more):
    return client.get("/api/v1/search", query_string={"q": q, **more}).json["hits"]


def test_our_rule_stays_first_and_the_passage_shows_soon_after(client):
    found = hits(client, "mina")
    assert (found[0]["id"], found[0]["file"]) == ("hex.pulapki.mina", None)
    assert (found[2]["title"], found[2]["source"], found[2]["file"]) == (
        "Mina",
        "imported",
        "moja.md",
    )


def test_a_passage_leads_where_our_rules_are_silent_and_stays_text(client):
    first = hits(client, "powój pustelnika")[0]
    assert first["title"] == "Powój Pustelnika"
    assert "<mark>Powój</mark>" in first["snippet"]
    assert "<b>" not in first["snippet"]


def test_a_word_of_the_import_is_no_typo(client):
    answer = client.get("/api/v1/search?q=medyna").json
    assert (answer["hits"][0]["title"], answer["suggestion"]) == ("Medyna", None)


def test_the_game_and_the_limit_hold_for_passages(client):
    assert [hit for hit in hits(client, "powój", game="boss-monster") if hit["file"]] == []
    assert len(hits(client, "mina", limit=2)) == 2


def test_passages_are_listed_last_and_can_be_read(client):
    last = client.get("/api/v1/rules").json["rules"][-1]
    assert (last["title"], last["source"], last["file"]) == ("Medyna", "imported", "moja.md")
    passage = client.get(f"/api/v1/rules/{last['id']}").json
    assert passage["text"] == passage["original"] == BOOK.splitlines()[-1]


def test_a_rule_carries_the_passage_that_says_the_same(client):
    assert client.get("/api/v1/rules/hex.pulapki.mina").json["imported"]["title"] == "Mina"
    assert client.get("/api/v1/rules/hex.podstawy.pancerz").json["imported"] is None


def test_a_passage_that_answers_is_a_sure_answer(client):
    answer = client.get("/api/v1/ask", query_string={"q": "Co to jest Medyna?"}).json
    assert (answer["confidence"], answer["rules"][0]["title"]) == ("sure", "Medyna")
