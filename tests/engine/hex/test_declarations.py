"""What is declared is whole, and what abilities will lean on works."""

import tomllib
from importlib.resources import files

import pytest

from rozjemca_engine.hex import ARMIES, MARKERS, RAYS, TILES, common_offers, name_of, offers_of
from rozjemca_engine.hex.abilities import ABILITIES
from tests.engine.hex.sketch import assert_illegal, move, play, r


@pytest.mark.parametrize("name", ["id", "trait", "instant", "edge", "link", "marker", "foundation"])
def test_no_name_means_two_abilities(name):
    names = [getattr(ability, name) for ability in ABILITIES if getattr(ability, name)]
    assert len(names) == len(set(names))


def test_every_action_and_marker_has_its_words():
    offers = [*common_offers(), *(offer for tile in TILES.values() for offer in offers_of(tile))]
    assert all(offer.button and all(q.prompt for q in offer.questions) for offer in offers)
    assert all(name_of(marker.id).gen for marker in MARKERS.values())


def test_armies_differ_in_colour_and_emblem():
    assert len({army.colour for army in ARMIES.values()}) == len(ARMIES)
    assert len({army.emblem for army in ARMIES.values()}) == len(ARMIES)


@pytest.mark.parametrize("army", ARMIES)
def test_an_army_that_can_leave_a_ruling_incomplete_says_what_it_lacks(army):
    messages = files("rozjemca_engine.hex.abilities") / army.replace("-", "_") / "pl.toml"
    gaps = (
        set(tomllib.loads(messages.read_text("utf-8")).get("gap", ()))
        if messages.is_file()
        else set()
    )
    # That one comes of not tracking turns in a game of three, and is no lack of the army's.
    assert ARMIES[army].lacks or not gaps - {"terror_end"}


def test_a_line_along_the_water_turns_each_corner_for_one_lap():
    assert [cell for cell, _ in RAYS["w2"][2]] == [f"w{n}" for n in (*range(3, 13), 1)]
    assert RAYS["w2"][2][0] == ("w3", 3)
    assert RAYS["c2"][0] == (("c1", 0),)
    assert RAYS["d1"][0] == (("w1", 0),)


def test_nothing_steps_onto_water():
    assert_illegal(play("m:pawn c1", move("c1", "w1")), r.MOVE)


@pytest.mark.parametrize(
    ("units", "action", "status"),
    [
        ("dancer/obiekt-zolty c2 SE; m:pawn c3", move("c3", "c4"), "illegal"),
        ("p:hq a1; b:hq e1; m:hq c3 w19; p:fist1 c4>c3", {"do": "battle"}, "resolved"),
    ],
)
def test_what_the_sources_leave_open_opens_the_summary(units, action, status):
    ruling = play(units, action)
    assert (ruling.status, ruling.incomplete) == (status, True)
    assert ruling.summary.startswith("Rozstrzygnięcie jest niepełne.")
    assert not play(units, {"do": "end-turn"}).incomplete
