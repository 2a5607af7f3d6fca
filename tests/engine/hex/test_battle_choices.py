"""The Klaun and the Kwatermistrz."""

from rozjemca import rule
from tests.engine.hex.sketch import DEAD, assert_costs, assert_endings, r, scenario

EXPLODE = {"action-0.battle-1.phase-2.clown.c3": "explode"}


def test_the_clown_attacks_or_wounds_both_sides_through_armour():
    posted = scenario("moloch/klaun c3; p:wall c2; m:wall c4; p:armour d3>c3")
    assert_endings(posted, "moloch", {"c2": 1}, {"c3": DEAD, "c2": 1, "c4": 1, "d3": 1})


def test_the_blast_wounds_an_object_and_unless_switched_an_hq():
    units = "moloch/klaun c3; p:hq c4; dancer/obiekt-zolty d3 SE +paraliz"
    assert_costs(scenario(units, choices=EXPLODE), {"c3": DEAD, "d3": 1, "c4": 1}, r.CLOWN_HQ)
    switched = scenario(units, choices=EXPLODE, options={"clown_wounds_hq": False})
    assert_costs(switched, {"c3": DEAD, "d3": 1}, r.CLOWN_HQ)


def test_a_paralysed_or_netted_clown_is_not_asked():
    assert_costs(scenario("moloch/klaun c3 +paraliz; p:pawn c2"), {}, r.PARALYSIS_CLOWN)
    assert_costs(scenario("moloch/klaun c3; p:net c2>c3"), {}, r.NET)


def test_a_medic_does_not_save_the_clown_from_itself_but_saves_a_victim():
    units = "moloch/klaun c3; m:medic c4>c3 t1; p:pawn c2; p:medic c1>c2"
    assert_costs(scenario(units, choices=EXPLODE), {"c3": DEAD, "c4": 1, "c1": DEAD}, r.MEDIC)


def test_a_clown_with_an_extra_initiative_may_strike_and_then_explode():
    posted = scenario("moloch/klaun c3; m:mother c4>c3 t1; p:wall c2")
    endings = {"c2": 2}, {"c2": 1, "c3": DEAD, "c4": 1}, {"c2": 2, "c3": DEAD, "c4": 1}
    assert_endings(posted, "moloch", *endings)


def test_the_quartermaster_turns_a_blow_into_a_shot_once_a_battle():
    posted = scenario("h:fist21 c4>c3; h:quartermaster c5>c4; p:wall c1")
    assert_endings(posted, "hegemonia", {}, {"c1": 1})


def test_bonuses_follow_the_new_type():
    posted = scenario("h:gun1 c4>c3; h:quartermaster c5>c4; h:officer d4>c4; p:armour c3>c4")
    assert_endings(posted, "hegemonia", {}, {"c3": 2})


def test_an_hq_may_shoot_but_not_at_an_hq():
    units = "hegemonia/sztab c4; h:quartermaster c5>c4; p:hq c1; p:wall e2"
    assert_endings(scenario(units), "hegemonia", {}, {"e2": 1})


def test_no_swap_is_offered_for_gauss_or_when_it_changes_nothing():
    assert_costs(scenario("h:gauss1 c4>c3; h:quartermaster c5>c4; p:wall c3"), {"c3": 1})
    assert_costs(scenario("h:fist1 c4>c3; h:quartermaster c5>c4; p:wall c3"), {"c3": 1})


def test_a_captured_quartermaster_serves_the_scoper():
    posted = scenario("o:fist1 c4>c3; h:quartermaster c5>c4; o:scoper d4>c5; h:wall c1")
    assert_endings(posted, "posterunek", {}, {"c1": 1})


def test_choices_in_a_phase_come_in_hex_order():
    ruling = rule(scenario("moloch/klaun e1; h:fist2 a3>a2; h:quartermaster b4>a3; m:wall a1"))
    assert ruling.choice.id == "action-0.battle-1.phase-2.quartermaster.a3"
