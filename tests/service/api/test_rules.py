def test_the_list_has_both_games_and_can_be_narrowed_to_one(client):
    def games(query=""):
        return {rule["game"] for rule in client.get(f"/api/v1/rules{query}").json["rules"]}

    assert games() == {"neuroshima-hex", "boss-monster"}
    assert games("?game=boss-monster") == {"boss-monster"}


def test_a_reading_says_that_it_is_ours_and_how_to_switch_it(client):
    rule = client.get("/api/v1/rules/hex.pulapki.medpack.sztab").json
    assert (rule["source"], rule["switch"]) == ("interpretation", "medpack_on_hq")
    assert rule["text"].startswith("Sztab jest jednostką")
    assert rule["related"] == ["hex.pulapki.medpack"]


def test_a_rule_leads_to_its_finer_rules(client):
    related = client.get("/api/v1/rules/hex.pulapki.mina").json["related"]
    assert "hex.pulapki.mina.sztab" in related


def test_an_unknown_id_is_a_404_that_offers_the_likely_one(client):
    response = client.get("/api/v1/rules/hex.pulapki.swidr")
    assert (response.status_code, response.mimetype) == (404, "application/problem+json")
    assert "„hex.pulapki.swider”" in response.json["detail"]


def test_a_rule_lists_the_faq_entries_that_it_states(client):
    assert client.get("/api/v1/rules/hex.podstawy.medyk.ginie").json["faq"] == ["G62", "G63"]
    assert client.get("/api/v1/rules/hex.pulapki.mina").json["faq"] == []
