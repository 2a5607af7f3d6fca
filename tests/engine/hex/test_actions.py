import pytest

from tests.engine.hex.sketch import (
    BATTLE,
    DEAD,
    END_TURN,
    assert_costs,
    assert_endings,
    assert_illegal,
    board,
    cited,
    foundation,
    move,
    place,
    play,
    push,
    quicksand,
    r,
    scenario,
    table,
)

RECON = "posterunek/centrum-rozpoznania a1"
MANAGER = "partyzanci/zarzadca-bunkra a1"
IMPLANT = {"do": "implant", "at": "a1", "facing": "S"}
WITHDRAW = {"do": "withdraw", "target": "c3"}
SNIPER = {"do": "sniper", "army": "borgo", "target": "c3"}
GRENADE = {"do": "grenade", "army": "borgo", "target": "c3"}


def free(origin, to=None, **rest):
    return move(origin, to, by="ability", **rest)


def small_bomb(*cells):
    return {"do": "small-bomb", "army": "borgo", "cells": list(cells)}


ILLEGAL = {
    "placing on a unit": ("m:pawn c3", place("m:pawn c3"), r.PLACING),
    "moving from an empty hex": ("", move("c3", "c2"), r.MOVE),
    "moving an enemy": ("m:pawn c3", move("c3", "c2", army="borgo"), r.MOVE),
    "moving one's lost unit": ("m:pawn c3 @vegas", move("c3", "c2", army="moloch"), r.MOVE),
    "turning in a net": ("m:pawn c3; p:net c4>c3", move("c3", facing="S"), r.NET_MOVEMENT),
    "two hexes with no via": (f"{RECON}; o:pawn c5", move("c5", "c3"), r.MOVE),
    "two hexes with no Centrum": ("o:pawn c5", move("c5", "c3", via="c4"), r.MOVE_TWO_HEXES),
    "two hexes with a netted Centrum": (
        f"{RECON} +siec; o:pawn c5", move("c5", "c3", via="c4"), r.MOVE_TWO_HEXES),
    "two hexes through a unit": (
        f"{RECON}; o:pawn c5; o:pawn c4", move("c5", "c3", via="c4"), r.MOVE_TWO_HEXES),
    "a free move with no source": ("m:pawn c3", free("c3", "c2"), r.MOBILITY),
    "a netted Transport": ("h:pawn c3; h:transport c4>c3 +siec", free("c3", "c2"), r.TRANSPORT),
    "Szofer on a netted HQ": (
        "partyzanci/sztab d2 +siec; partyzanci/szofer c3", free("d2", facing="S"),
        r.CHAUFFEUR_NETTED_HQ),
    "a netted Object on Transport": (
        "dancer/obiekt-zolty c3 +siec; m:transport c4>c3 @dancer", free("c3", "c2"),
        r.OBJECT_RUCH_ONLY),
    "pushing a friend": ("m:pawn c4; m:pawn c3", push("c4", "c3"), r.PUSH),
    "pushing from afar": ("m:pawn c5; p:pawn c3", push("c5", "c3"), r.PUSH),
    "pushing sideways": ("m:pawn c4; p:pawn c3", push("c4", "c3", "d3"), r.PUSH),
    "pushing off the board": ("m:pawn c2; p:pawn c1", push("c2", "c1"), r.PUSH),
    "pushing from a net": ("m:pawn c4 +siec; p:pawn c3", push("c4", "c3"), r.NET_MOVEMENT),
    "pushing a netted Object": (
        "m:pawn c4; dancer/obiekt-czerwony c3 +siec", push("c4", "c3"), r.NET_MOVEMENT),
    "an implant with no HQ": (MANAGER, IMPLANT, r.BUNKER_MANAGER),
    "a netted implant": (f"{MANAGER} +siec; p:hq c3", IMPLANT, r.BUNKER_MANAGER_NETTED),
    "an implant on a netted HQ": (f"{MANAGER}; p:hq c3 +siec", IMPLANT, r.BUNKER_MANAGER_NETTED),
    "a taken-over implant": (f"{MANAGER} @moloch; m:hq c3", IMPLANT, r.BUNKER_MANAGER_TAKEN),
    "a warrior as an implant": ("p:pawn a1; p:hq c3", IMPLANT, r.IMPLANTS),
    "withdrawing a unit that one controls": ("m:pawn c3 @partyzanci", WITHDRAW, r.WITHDRAWAL),
    "sniping an HQ": ("p:hq c3", SNIPER, r.SNIPER),
    "sniping a friend": ("b:pawn c3", SNIPER, r.SNIPER),
    "a grenade with no HQ": ("p:pawn c3", GRENADE, r.GRENADE),
    "a grenade out of reach": ("b:hq c5; p:pawn c3", GRENADE, r.GRENADE),
    "a grenade from a net": ("b:hq c4; p:net c3>c4", GRENADE, r.GRENADE),
    "a grenade at an HQ": ("b:hq c4; p:hq c3", GRENADE, r.GRENADE),
    "a bomb at the edge": ("", {"do": "bomb", "army": "moloch", "at": "c1"}, r.BOMB),
    "a small bomb in a line": ("", small_bomb("c1", "c2", "c3"), r.SMALL_BOMB),
    "a small bomb twice on a hex": ("", small_bomb("c2", "c2", "c3"), r.SMALL_BOMB),
    "a Foundation under a unit": (
        "m:pawn c3", {"do": "foundation", "army": "sharrash", "at": "c3"}, r.FOUNDATION),
    "shifting nothing": ("", {"do": "shift", "from": "c3", "to": "c2"}, r.QUICKSAND),
    "a final Sandstorm": ("", {"do": "battle", "final": True, "sandstorm": "c3"}, r.SANDSTORM),
}  # fmt: skip

COSTS = {
    "a sniper ignores armour": ("p:armour c3>c4", SNIPER, {"c3": 1}),
    "a grenade ignores toughness": ("b:hq c4; p:wall c3", GRENADE, {"c3": DEAD}),
    "a grenade wounds an Object once": ("b:hq c4; dancer/obiekt-czerwony c3", GRENADE, {"c3": 1}),
    "a small bomb hits both sides and no HQ": (
        "b:wall c2; p:wall c3; p:hq d2; p:pawn c4", small_bomb("c2", "c3", "d2"),
        {"c2": 1, "c3": 1}),
    "no net or Medic stops a withdrawal": (
        "m:pawn c3; p:net c2>c3; m:medic c4>c3", WITHDRAW, {"c3": DEAD}),
    "a netted Object pays even if it ends as it began": (
        "dancer/obiekt-czerwony c3 +siec", move("c3"), {"c3": 1}),
    "a Medic takes the wound of an HQ that tears free": (
        "dancer/obiekt-zolty c2 SE; m:hq c3; m:medic c4>c3", move("c3", facing="S"), {"c4": DEAD}),
    "an Object pays for each net": (
        "dancer/obiekt-czerwony c3 +siec; m:net c4>c3; m:net c2>c3", move("c3", facing="S"),
        {"c3": 3}),
}  # fmt: skip


@pytest.mark.parametrize(("units", "action", "rule_id"), **table(ILLEGAL))
def test_illegal(units, action, rule_id):
    ruling = play(units, action)
    assert_illegal(ruling, rule_id)
    assert ruling.after == play(units, END_TURN).after


@pytest.mark.parametrize(("units", "action", "lost"), **table(COSTS))
def test_costs(units, action, lost):
    assert_costs(scenario(units, action), lost)


def test_a_mutual_netter_may_turn_and_is_then_netted():
    ruling = play("moloch/sieciarz c3; p:net c2>c3", move("c3", facing="S"), move("c3", "c4"))
    assert_illegal(ruling, r.NET_MOVEMENT, action=1)


@pytest.mark.parametrize("reset", [END_TURN, BATTLE])
def test_mobility_is_once_a_turn_and_adds_to_a_tile(reset):
    steps = [place("borgo/zabojca c5"), free("c5", "c4"), move("c4", "c3")]
    assert_illegal(play("", *steps, free("c3", "c2")), r.MOBILITY, action=3)
    assert list(board(play("", *steps, reset, free("c3", "c2")))) == ["c2"]


def test_a_modules_grant_is_spent_before_the_units_own():
    ruling = play("hegemonia/biegacz c4; h:transport c5>c4", free("c4", "c3"), free("c3", "c2"))
    assert "c2" in board(ruling)


def test_a_turn_in_place_spends_the_source_that_can_only_turn():
    units = "partyzanci/asystentka-doktora c4; p:transport c5>c4"
    assert "c3" in board(play(units, free("c4", facing="S"), free("c4", "c3")))


def test_of_two_transports_the_one_left_behind_is_spent():
    units = "h:pawn c4; h:transport b3>c4,c3; h:transport c5>c4"
    assert "c2" in board(play(units, free("c4", "c3"), free("c3", "c2")))


def test_a_transport_serves_each_unit_once():
    units = "h:pawn c4; h:pawn d4; h:transport c5>c4,d4"
    ruling = play(units, free("c4", facing="S"), free("d4", "e3"), free("c4", "c3"))
    assert_illegal(ruling, r.TRANSPORT, action=2)


def test_szofer_and_the_implant_may_both_turn_the_hq():
    units = f"{MANAGER}; partyzanci/sztab d2; partyzanci/szofer c3"
    assert board(play(units, IMPLANT, free("d2", facing="NW")))["d2"].facing == "NW"


def test_two_hexes_may_end_where_they_began():
    ruling = play(f"{RECON}; o:pawn c5", move("c5", "c5", via="c4"), traps={"c4": "paraliz"})
    assert board(ruling)["c5"].markers == ["paraliz"]


@pytest.mark.parametrize(
    ("others", "rest", "ends"),
    **table(
        {
            "a net": ("; p:net d4>c4", {}, "c4"),
            "a net trap": ("", {"traps": {"c4": "siec"}}, "c4"),
            "a drill": (
                "",
                {"traps": {"c4": "swider"}, "choices": {"action-0.drill.c4": "e1"}},
                "e1",
            ),
            "a Mina that a Medic takes": ("; o:medic d4>c4", {"traps": {"c4": "mina"}}, "c3"),
        }
    ),
)
def test_two_hexes_past(others, rest, ends):
    ruling = play(f"{RECON}; posterunek/ckm c5{others}", move("c5", "c3", via="c4"), **rest)
    assert [unit.at for unit in ruling.after.units if unit.tile == "posterunek/ckm"] == [ends]


def test_the_second_step_takes_the_facing_again_after_smoke():
    rest = {"traps": {"c4": "zaslona-dymna"}, "choices": {"action-0.smoke.c4": "S"}}
    for facing, ends in (("NE", "NE"), (None, "S")):
        ruling = play(f"{RECON}; o:pawn c5", move("c5", "c3", via="c4", facing=facing), **rest)
        assert board(ruling)["c3"].facing == ends
        assert f"({ends})" in ruling.summary
        assert "hex.pulapki.aktywacja.dwa-pola" in cited(ruling)


def test_an_object_that_tears_free_drops_its_marker():
    freed = board(play("dancer/obiekt-czerwony c3 +siec +paraliz", move("c3", "c2")))["c2"]
    assert (freed.wounds, freed.markers) == (1, ["paraliz"])


def test_a_push_with_one_way_asks_nothing():
    assert "c2" in board(play("m:hq c4; p:hq c3; p:pawn b2; p:pawn d2", push("c4", "c3")))


def test_a_unit_may_stand_on_a_foundation_and_is_withdrawn_from_it():
    ruling = play("m:pawn c4", move("c4", "c3"), WITHDRAW, WITHDRAW, foundations=foundation("c3"))
    assert_illegal(ruling, r.WITHDRAWAL_FOUNDATION, action=2)
    assert r.MOVE_ONTO_TILE in cited(ruling)


def test_an_instant_and_a_foundation():
    ground = {"foundations": foundation("c3")}
    assert play("", SNIPER, **ground).after.foundations == []
    assert play("p:hq c3", SNIPER, **ground).after.foundations == []
    assert_endings(scenario("p:pawn c3", SNIPER, **ground), "borgo", {}, {"c3": DEAD})
    own = {"foundations": foundation("c3", "borgo")}
    assert_illegal(play("", SNIPER, **own), r.FOUNDATION_HIT)
    assert play("", small_bomb("c2", "c3", "d2"), **own).after.foundations == []


def test_quicksand_cannot_shift_from_under_a_unit():
    shift = {"do": "shift", "from": "c3", "to": "c2"}
    assert_illegal(play("m:pawn c3", shift, foundations=quicksand("c3")), r.QUICKSAND_DETAILS)
