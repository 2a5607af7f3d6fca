from rozjemca_engine.boss_monster import bait, score

PLAYERS = [{"name": "Żaneta", "souls": 10, "wounds": 1}, {"name": "Olek"}]


def test_score_answers_as_the_engine_does(client):
    response = client.post("/api/v1/boss-monster/score", json={"players": PLAYERS})
    assert response.json["winners"] == ["Żaneta"]
    assert response.json == score({"players": PLAYERS}).model_dump()


def test_bait_answers_as_the_engine_does(client):
    body = {"players": PLAYERS, "town": ["fool", ["mage", "thief"]]}
    response = client.post("/api/v1/boss-monster/bait", json=body)
    assert response.json["lured"] == {"Żaneta": [], "Olek": [0]}
    assert response.json == bait(body).model_dump()


def test_an_unknown_boss_is_a_problem_at_its_field(client):
    players = [PLAYERS[0], {"name": "Olek", "boss": "Robbobo"}]
    response = client.post("/api/v1/boss-monster/score", json={"players": players})
    assert (response.status_code, response.mimetype) == (422, "application/problem+json")
    assert response.json["errors"] == [
        {
            "pointer": "/players/1/boss",
            "detail": "Nieznany boss: „Robbobo”. Czy chodziło o „robobo”?",
            "code": "invalid-value",
        }
    ]
