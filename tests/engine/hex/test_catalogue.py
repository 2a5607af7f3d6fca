import json

import pytest

from rozjemca_engine.hex import ARMIES, CITATIONS, TILES
from rozjemca_engine.hex.catalogue import printed_face


@pytest.mark.parametrize("army", ARMIES.values(), ids=list(ARMIES))
def test_an_army_is_35_tiles_with_known_rules_and_abilities(army):
    assert sum(tile.count for tile in army.tiles) in (35, 36) or army.lacks
    for tile in army.tiles:
        assert tile.rules
        assert set(tile.rules) <= set(CITATIONS)
        assert len(tile.traits) == len(tile.data.get("abilities", ()))


def test_the_faces_are_those_of_the_source_data(shared):
    armies = json.loads((shared / "data" / "hex-tiles.json").read_text("utf-8"))["armies"]
    for file in (shared / "armies").glob("*.json"):
        armies[file.stem] = json.loads(file.read_text("utf-8"))
    source = {f"{name}/{t['id']}": t for name, army in armies.items() for t in army["tiles"]}
    for tile_id, tile in TILES.items():
        data = source[tile_id]
        assert (tile.name.nom, tile.count) == (data["name_pl"], data["count"])
        face = {**printed_face(data), "data": tile.data}
        assert {key: getattr(tile, key) for key in face} == face
        assert tile.unconfirmed == (data.get("face") == "unconfirmed")
