from rozjemca_engine.hex import TILES, WrittenTile, tile_of

PLACED = {"actions": [{"do": "place", "tile": "moloch/klaun", "at": "c3"}]}


def test_the_tile_list_gives_each_face_as_printed(client):
    listed = {tile["id"]: tile for tile in client.get("/api/v1/hex/tiles").json["tiles"]}
    assert listed.keys() == TILES.keys()
    assistant = listed["partyzanci/asystentka-doktora"]
    assert (assistant["name"], assistant["count"]) == ("Asystentka Doktora", 2)
    assert assistant["edges"] == {
        "NE": {"trap": True},
        "SE": {"trap": True},
        "SW": {"melee": 1},
        "NW": {"melee": 1},
    }


def test_a_listed_tile_can_be_written_out_in_a_scenario(client):
    for listed in client.get("/api/v1/hex/tiles").json["tiles"]:
        written = WrittenTile(**{key: listed[key] for key in WrittenTile.model_fields})
        assert tile_of(written).faces == TILES[listed["id"]].faces


def test_steps_carry_the_board_only_when_asked(client):
    plain = client.post("/api/v1/hex/rulings", json=PLACED).json
    full = client.post("/api/v1/hex/rulings?positions=true", json=PLACED).json
    assert plain["steps"][-1]["position"] is None
    assert full["steps"][-1]["position"] == plain["after"]


def test_a_body_needs_no_content_type(client):
    assert client.post("/api/v1/hex/rulings", data="\ufeff{}\r\n").json["status"] == "resolved"


def test_each_outcome_is_the_ruling_that_its_choices_give(client):
    scenario = {**PLACED, "traps": [{"at": "c3", "kind": "unknown"}]}
    outcomes = client.post("/api/v1/hex/outcomes", json=scenario).json["outcomes"]
    assert len(outcomes) >= 7
    for outcome in outcomes:
        chosen = {**scenario, "choices": outcome["choices"]}
        assert client.post("/api/v1/hex/rulings", json=chosen).json == outcome["ruling"]
