import json

import pytest

from rozjemca_engine.hex.catalogue import ARMIES, TILES
from rozjemca_engine.hex.rules import CITATIONS
from rozjemca_engine.hex.tiles import MODELLED_ABILITIES, printed_face


@pytest.mark.parametrize("army", ARMIES.values(), ids=list(ARMIES))
def test_an_army_is_35_tiles_with_known_rules_and_abilities(army):
    assert sum(tile.count for tile in army.tiles) == 35
    for tile in army.tiles:
        assert tile.rules
        assert set(tile.rules) <= set(CITATIONS)
        if tile.kind != "instant":
            assert set(tile.abilities) <= {*MODELLED_ABILITIES, "healing"}


def test_the_faces_are_those_of_the_source_data(shared):
    armies = json.loads((shared / "data" / "hex-tiles.json").read_text("utf-8"))["armies"]
    source = {f"{name}/{t['id']}": t for name, army in armies.items() for t in army["tiles"]}
    assert set(source) == set(TILES)
    for tile_id, data in source.items():
        tile = TILES[tile_id]
        assert (tile.name.nom, tile.count) == (data["name_pl"], data["count"])
        assert {key: getattr(tile, key) for key in printed_face(data)} == printed_face(data)
