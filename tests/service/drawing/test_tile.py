import math
from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import pytest

from rozjemca_engine.hex import (
    ARMIES,
    TILES,
    WrittenEdge,
    WrittenModule,
    WrittenTile,
    describe_tile,
    tile_of,
)
from rozjemca_service.drawing import armies
from rozjemca_service.drawing.tile import draw_tile, face


def written(**printed):
    return tile_of(WrittenTile.model_validate({"army": "vegas", **printed}))


def texts(drawing):
    return [node.text for node in ElementTree.fromstring(drawing).iter("text")]


def one(model, key):
    return {key: model.model_fields[key].annotation(1)}


def test_every_tile_has_a_well_formed_drawing_of_its_own():
    drawings = {draw_tile(tile, described=False) for tile in TILES.values()}
    assert len(drawings) == len(TILES)
    assert {ElementTree.fromstring(drawing).tag for drawing in drawings} == {"svg"}


def test_everything_that_can_be_printed_changes_the_drawing_and_the_description():
    tiles = [
        written(),
        written(initiative=[2]),
        written(initiative=[2, 1]),
        written(toughness=1),
        written(toughness=2),
        written(abilities=["mobility"]),
        *(written(edges={"N": one(WrittenEdge, key)}) for key in WrittenEdge.model_fields),
        *(written(edges={"N": {"melee": strength}}) for strength in (2, 3, 4, 99)),
        written(edges={"S": {"melee": 1}}),
        *(written(module=one(WrittenModule, key)) for key in WrittenModule.model_fields),
    ]
    assert len({face(tile) for tile in tiles}) == len(tiles)
    assert len({tuple(describe_tile(tile)) for tile in tiles}) == len(tiles)


def test_edges_turn_with_the_facing_and_the_writing_does_not():
    drawing = ElementTree.fromstring(face(TILES["moloch/szturmowiec"], "SE"))
    edges = drawing.find("g[@class='edges']")
    assert edges.get("transform") == "rotate(120)"
    assert list(edges.iter("text")) == []
    assert [node.text for node in drawing.iter("text")] == ["2", "1", "Szturmowiec"]


def test_a_large_strength_is_a_number():
    assert "12" in texts(face(written(edges={"NE": {"ranged": 12}})))


def test_armies_differ_with_their_colour_taken_away():
    tile = TILES["moloch/bloker"]
    sides = [*ARMIES, "obcy", "inni"]
    colourless = {
        str(face(replace(tile, army=army))).replace(armies.livery(army).colour, "")
        for army in sides
    }
    assert len(colourless) == len(sides)


def test_no_two_armies_are_close_in_colour_and_white_reads_on_each():
    colours = {id: bytes.fromhex(army.colour[1:]) for id, army in ARMIES.items()}
    pairs = combinations(colours, 2)
    assert [(a, b) for a, b in pairs if math.dist(colours[a], colours[b]) < 25] == []
    for id, colour in colours.items():
        red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour)
        assert 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05) >= 4.5, id


@pytest.mark.parametrize("name", ['<g id="x">', "A&B", '" onload="', "x" * 100, "a\x00b"])
def test_a_made_up_name_stays_text(name):
    drawing = ElementTree.fromstring(draw_tile(written(name=name)))
    assert name.replace("\x00", " ") in drawing.get("aria-label")
    assert not any({"id", "onload"} & node.attrib.keys() for node in drawing.iter())


@pytest.mark.parametrize(
    ("tile", "says"),
    [
        ("posterunek/dywersant", "podłączonym wrogom daje −1 do inicjatywy"),
        ("posterunek/centrum-rozpoznania", "wszystkim własnym jednostkom daje dłuższy ruch"),
        ("posterunek/skoper", "przejmuje działanie wrogich modułów"),
        ("dancer/obiekt-zolty", "daje +1 do inicjatywy albo leczenie ran (2)"),
    ],
)
def test_a_module_says_whom_it_reaches(tile, says):
    assert describe_tile(TILES[tile])[-1].endswith(says)


def test_a_tile_is_described_in_polish():
    assert describe_tile(TILES["moloch/juggernaut"]) == [
        "wojownik",
        "inicjatywa 1",
        "cios o sile 2 (N)",
        "pancerz (N, SE, SW)",
        "strzał o sile 1 (NE)",
        "Wytrzymałość: ginie od 2 ran",
    ]
