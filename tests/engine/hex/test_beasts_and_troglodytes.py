"""What a worked case cannot show of the Bestie and the Troglodyci: doubts and refusals."""

import pytest

from rozjemca import InputError, rule
from tests.engine.hex.sketch import BATTLE, END_TURN, move, play, scenario, table


def use(at, ability, *targets, **rest):
    return {"do": "use", "at": at, "ability": ability, "targets": list(targets), **rest}


def instant(tile, *targets, **rest):
    return {"do": "play", "tile": tile, "targets": list(targets), **rest}


CLAWS, NORTH = {"as": "pazury"}, {"as": "N"}
EAT = use("c3", "cannibalism", "c2", **CLAWS)
EAT_ENEMY = instant("troglodyci/skanibalizowanie-wroga", "c3", "c4", **CLAWS)
AVALANCHE = instant("troglodyci/lawina", "c1", "d1", "e1")
HUNT = instant("bestie/polowanie", "c3", **NORTH)
DINERS = "troglodyci/sopel c3; troglodyci/tundra c2; borgo/mutek c4"
SATED = "troglodyci/sopel c3; troglodyci/tundra c2 +pluca"
FROST_AT_HQ = "troglodyci/frost c2; moloch/sztab c3"

DOUBTS = {
    "a Bear fights": ("troglodyci/niedzwiedz c3", [BATTLE], True),
    "a netted Bear": ("troglodyci/niedzwiedz c3 +siec", [BATTLE], False),
    "a Bear only moves": ("troglodyci/niedzwiedz c3", [move("c3", "c2")], False),
    "a unit in the Lawina": ("borgo/mutek d2", [AVALANCHE], True),
    "a unit beside the Lawina": ("borgo/mutek c3", [AVALANCHE], False),
    "armour left of the corner": ("troglodyci/lucznik c3; moloch/bloker a2 NE", [BATTLE], True),
    "armour right of the corner": ("troglodyci/lucznik c3; moloch/bloker a2 SE", [BATTLE], True),
    "armour elsewhere": ("troglodyci/lucznik c3; moloch/bloker a2", [BATTLE], False),
    "Odbicie at the corner": (
        "troglodyci/lucznik c3; stalowa-policja/sedzia a2 NW",
        [BATTLE],
        True,
    ),
    "both meals in a turn": (DINERS, [EAT, EAT_ENEMY], True),
    "both meals, the enemy first": (DINERS, [EAT_ENEMY, EAT], True),
    "a meal in each turn": (DINERS, [EAT, END_TURN, EAT_ENEMY], False),
    "an Object is eaten": ("troglodyci/sopel c3; dancer/obiekt-czerwony c4", [EAT_ENEMY], True),
    "Kły for a sated victim": (SATED, [{**EAT, "as": "kly"}], True),
    "Pazury for a sated victim": (SATED, [EAT], False),
    "Frost at an HQ with a bonus to give": (f"{FROST_AT_HQ}; moloch/hybryda c4", [BATTLE], True),
    "Frost at an HQ with none": (f"{FROST_AT_HQ}; moloch/lowca c4", [BATTLE], False),
    "Frost at an implant that is used": (
        "troglodyci/frost c2; partyzanci/zarzadca-bunkra c3; partyzanci/sztab c5",
        [{"do": "implant", "at": "c3", "facing": "S"}],
        True,
    ),
    "a Sęp survives": ("bestie/sep c3", [BATTLE], True),
    "a Sęp survives netted": ("bestie/sep c3; moloch/sieciarz c4", [BATTLE], False),
    "a Sęp is shot": ("bestie/sep c3; moloch/hybryda c4", [BATTLE], False),
    "a Sęp outlives the game": (
        "bestie/sep c3; bestie/sztab a1; moloch/sztab e3 w1",
        [{**BATTLE, "final": True}],
        False,
    ),
    "an HQ hunts": ("bestie/sztab c3; borgo/mutek c2", [HUNT], True),
    "an HQ is hunted": ("bestie/roj c3; borgo/sztab c2", [HUNT], True),
    "a warrior is hunted": ("bestie/roj c3; borgo/mutek c2", [HUNT], False),
}


@pytest.mark.parametrize(("units", "actions", "is_incomplete"), **table(DOUBTS))
def test_what_is_not_known_counts_only_when_it_comes_into_play(units, actions, is_incomplete):
    assert play(units, *actions).incomplete is is_incomplete


IMPOSSIBLE = {
    "two markers": ("troglodyci/sopel c3 +pazury +pluca", "/units/0/markers"),
    "a second Kły": ("troglodyci/sopel c3 +kly; troglodyci/sopel a1 +kly", "/units/1/markers"),
    "wounds past Serce": ("troglodyci/sopel c3 +serce w3", "/units/0/wounds"),
    "Cerber astray": ("bestie/sztab c1; bestie/cerber c3", "/units/1/at"),
}


@pytest.mark.parametrize(("units", "pointer"), **table(IMPOSSIBLE))
def test_an_impossible_position_is_refused(units, pointer):
    with pytest.raises(InputError) as refusal:
        rule(scenario(units))
    assert [fault.pointer for fault in refusal.value.errors] == [pointer]


def test_cerber_lives_with_a_warning_where_the_scenario_leaves_his_hq_out():
    ruling = play("bestie/cerber c3", move("c3", "c2"))
    assert [unit.at for unit in ruling.after.units] == ["c2"]
    assert any("Siedliska" in warning for warning in ruling.warnings)


def test_a_marker_is_named_as_the_source_of_its_bonus():
    steps = play("troglodyci/sopel c3 +kly; moloch/sztab c4").steps
    assert any("1 z żetonu + 2 od Kłów" in step.text for step in steps)


def test_a_unit_that_struck_in_its_agony_is_not_called_too_slow():
    steps = play("bestie/robal c3; moloch/hybryda c4").steps
    assert "agony" in {step.event for step in steps}
    assert "initiative" not in {step.event for step in steps}
