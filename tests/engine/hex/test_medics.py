import pytest

from tests.engine.hex.sketch import DEAD, assert_costs, assert_endings, r, scenario, table

ATTACKED = "m:fist1 c2>c3; p:pawn c3"

SETTLED = {
    "cancels an attack of any strength": (
        "m:fist1x3 c2>c3; p:pawn c3; p:medic c4>c3", {"c4": DEAD}, r.MEDIC),
    "cancels both parts of one attack": (
        "hegemonia/uniwersalny-zolnierz c2 SW; p:pawn c3; p:medic c4>c3", {"c4": DEAD}, r.MEDIC),
    "is not spent on a shot that armour stops": (
        "m:gun1 c2>c3; p:armour c3>c2; p:medic c4>c3", {}, r.ARMOUR),
    "is spent on a wound that would not kill": (
        "m:fist1 c2>c3; p:wall c3; p:medic c4>c3", {"c4": DEAD}, r.MEDIC_COMPULSORY),
    "asks nothing when either hit kills": (
        f"{ATTACKED}; m:fist1x2 d2>c3; p:medic c4>c3", {"c3": DEAD, "c4": DEAD}, r.MEDIC),
    "asks nothing between equal hits": (
        "m:fist1 c2>c3; m:fist1 d2>c3; p:wall c3; p:medic c4>c3", {"c3": 1, "c4": DEAD}, r.MEDIC),
    "saves nobody while it is killed": (
        f"{ATTACKED}; p:medic c4>c3; m:fist1 c5>c4", {"c3": DEAD, "c4": DEAD}, r.MEDIC_KILLED),
    "works while it is only wounded": (
        f"{ATTACKED}; p:medic c4>c3 t1; m:fist1 c5>c4", {"c4": DEAD}, r.MEDIC),
    "works while its Medpack soaks its wound": (
        f"{ATTACKED}; p:medic c4>c3 +medpack; m:fist1 c5>c4", {"c4": DEAD}, r.MEDIC),
    "works while another Medic saves it": (
        f"{ATTACKED}; p:medic c4>c3; m:fist1 c5>c4; p:medic b4>c4",
        {"c4": DEAD, "b4": DEAD}, r.MEDIC),
    "is relieved by the Medic behind it": (
        f"{ATTACKED}; p:medic c4>c3; p:medic c5>c4", {"c5": DEAD}, r.MEDIC_CHAIN),
    "is relieved by the end of a long chain": (
        f"{ATTACKED}; p:medic c4>c3; p:medic c5>c4; p:medic d4>c5", {"d4": DEAD}, r.MEDIC_CHAIN),
    "saves two units with a Medic behind it": (
        f"{ATTACKED}; m:fist1 e2>d3; p:pawn d3; p:medic c4>c3,d3; p:medic c5>c4",
        {"c4": DEAD, "c5": DEAD}, r.MEDIC_CHAIN),
    "dies for the partner that is hit": (
        "m:fist1 c2>c3; p:medic c3>c4; p:medic c4>c3", {"c4": DEAD}, r.MEDIC),
    "and a second one take two attacks": (
        f"{ATTACKED}; m:fist1 d2>c3; p:medic c4>c3; p:medic b3>c3",
        {"c4": DEAD, "b3": DEAD}, r.MEDIC_TWO),
    "does nothing in a net": (f"{ATTACKED}; p:medic c4>c3 +siec", {"c3": DEAD}, r.MEDIC_NETTED),
    "works while paralysed": (f"{ATTACKED}; p:medic c4>c3 +paraliz", {"c4": DEAD}, r.MEDIC),
    "protects a netted unit": (
        f"{ATTACKED} +siec; p:medic c4>c3", {"c4": DEAD}, r.MEDIC_NETTED_PATIENT),
    "acts before a Medpack": (f"{ATTACKED} +medpack; p:medic c4>c3", {"c4": DEAD}, r.MEDPACK_MEDIC),
    "takes a rabid friend's blow": (
        "p:fist1 c2>c3 +wscieklizna; p:pawn c3; p:medic c4>c3", {"c4": DEAD}, r.MEDIC_WIDER),
    "serves the Skoper when captured": (
        "m:fist1 c2>c3; o:pawn c3; m:medic c4>c3; o:scoper c5>c4", {"c4": DEAD}, r.SCOPER),
    "fails its own side when captured": (
        f"{ATTACKED}; p:medic c4>c3; o:scoper c5>c4", {"c3": DEAD}, r.SCOPER),
    "is not relieved by its own side when captured": (
        "m:fist1 c2>c3; o:pawn c3; m:medic c4>c3; o:scoper c5>c4; m:medic b4>c4",
        {"c4": DEAD}, r.SCOPER),
    "is first saved by its own side when captured and hit": (
        "m:fist1 c2>c3; o:pawn c3; m:medic c4>c3; o:scoper c5>c4; m:medic b4>c4; o:fist1 d4>c4",
        {"c4": DEAD, "b4": DEAD}, r.SCOPER),
}  # fmt: skip

CHOSEN = {
    "which unit to save": (
        f"{ATTACKED}; m:fist1 e2>d3; p:pawn d3; p:medic c4>c3,d3",
        [{"c4": DEAD, "c3": DEAD}, {"c4": DEAD, "d3": DEAD}]),
    "which victim of one Gauss shot to save": (
        "m:gauss1 c1>c2; p:pawn c2; p:pawn c3; p:medic d2>c2,c3",
        [{"d2": DEAD, "c2": DEAD}, {"d2": DEAD, "c3": DEAD}]),
    "which of two Medics goes": (
        f"{ATTACKED}; p:medic c4>c3; p:medic b3>c3", [{"c4": DEAD}, {"b3": DEAD}]),
    "which of two Medics linked to each other goes": (
        f"{ATTACKED}; p:medic c4>c3,c5; p:medic c5>c4", [{"c4": DEAD}, {"c5": DEAD}]),
    "between its own Medic and a captured one": (
        f"{ATTACKED}; p:medic b3>c3; m:medic c4>c3; p:scoper c5>c4", [{"c4": DEAD}, {"b3": DEAD}]),
}  # fmt: skip


@pytest.mark.parametrize(("units", "lost", "rule_id"), **table(SETTLED))
def test_a_medic(units, lost, rule_id):
    assert_costs(scenario(units), lost, rule_id)


@pytest.mark.parametrize(("units", "endings"), **table(CHOSEN))
def test_the_player_chooses(units, endings):
    assert_endings(scenario(units), "partyzanci", *endings)


def test_armies_choose_in_the_order_of_their_slugs():
    units = (
        "m:fist1 c2>c3; p:fist1 c3>c2; p:medic b3>c3; p:medic c4>c3; m:medic c1>c2; m:medic d1>c2"
    )
    endings = [{ours: DEAD, theirs: DEAD} for ours in ("b3", "c4") for theirs in ("c1", "d1")]
    assert_endings(scenario(units), "moloch", *endings)


def test_a_medic_inside_a_bomb_saves_nobody_and_one_outside_saves_one():
    bomb = {"do": "bomb", "army": "moloch", "at": "c3"}
    assert_costs(scenario("p:pawn c3; p:medic c4>c3", bomb), {"c3": DEAD, "c4": DEAD})
    assert_endings(
        scenario("p:pawn c4; p:pawn d3; p:medic d4>c4,d3", bomb),
        "partyzanci",
        {"d4": DEAD, "c4": DEAD},
        {"d4": DEAD, "d3": DEAD},
    )
