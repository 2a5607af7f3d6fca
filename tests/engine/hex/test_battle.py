"""Battles with one ending. Each row: the units, what they lose, and a rule that must be cited."""

import pytest

from tests.engine.hex.sketch import (
    BATTLE,
    DEAD,
    assert_costs,
    board,
    foundation,
    play,
    quicksand,
    r,
    scenario,
    table,
)

ATTACKS = {
    "a blow reaches only the next hex": ("m:fist1 c5>c4; p:pawn c3", {}, r.BATTLE),
    "a blow spares a friend": ("m:fist1 c5>c4; m:pawn c4", {}, r.BATTLE),
    "each point is a wound": ("m:fist1x3 c5>c4; p:wall c4", {"c4": 3}, r.MELEE),
    "a shot passes friends and stops at the first enemy": (
        "m:gun1 c5>c4; m:pawn c4; p:wall c2; p:pawn c1", {"c2": 1}, r.RANGED),
    "the dying still block and strike": (
        "m:gun2 c5>c4; m:gun2 c4>c3; p:fist2 c3>c4; p:pawn c1",
        {"c3": DEAD, "c4": DEAD}, r.BATTLE_SIMULTANEOUS),
    "the dead do not act later": ("m:fist2 c4>c3; p:fist1 c3>c4", {"c3": DEAD}, r.INITIATIVE),
    "armour trims a point-blank shot": ("m:gun1x2 c4>c3; p:armour c3>c4", {"c3": 1}, r.ARMOUR),
    "armour trims each shot": ("m:gun1 c4>c3; m:gun1 c5>c4; p:armour c3>c4", {}, r.ARMOUR),
    "armour guards one edge": ("m:gun1 c4>c3; p:armour c3>c2", {"c3": 1}, r.RANGED),
    "armour does not stop a blow": ("m:fist1 c4>c3; p:armour c3>c4", {"c3": 1}, r.ARMOUR),
    "armour works under a net": ("m:gun1 c4>c3; p:armour c3>c4 +siec", {}, r.ARMOUR),
    "armour trims only the shot of a combined attack": (
        "hegemonia/uniwersalny-zolnierz c4 NE; p:armour c3>c4", {"c3": 1}, r.COMBINED_ATTACK),
    "armour shields only its bearer from Gauss": (
        "m:gauss1 c5>c4; p:armour c4>c5; p:wall c2", {"c2": 1}, r.GAUSS_ARMOUR),
    "Gauss takes no bonus": ("m:gauss1 c5>c4; m:gunner d4>c5; p:wall c1", {"c1": 1}, r.GAUSS),
    "toughness counts old wounds": ("m:fist1 c4>c3; p:pawn c3 t1 w1", {"c3": DEAD}, r.TOUGHNESS),
    "HQs spare each other": ("moloch/sztab c3; borgo/sztab c4", {}, r.HQ_VERSUS_HQ),
    "an HQ and an Object wound each other": (
        "moloch/sztab c2; dancer/obiekt-niebieski c3", {"c2": 2, "c3": 1}, r.OBJECT_VERSUS_HQ),
    "a taken-over unit fights for its controller": (
        "p:fist1 c4>c3 @vegas; p:wall c3", {"c3": 1}, r.TAKEOVER_SIDE),
    "a rabid shot stops at a friend": (
        "m:gun1 c5>c4 +wscieklizna; m:wall c3; p:pawn c1", {"c3": 1}, r.RABIES_ATTACKS),
    "rabid Gauss hits everyone, its own HQ too": (
        "m:gauss1 c5>c4 +wscieklizna; m:hq c3; p:wall c1", {"c3": 1, "c1": 1}, r.RABIES_ATTACKS),
    "paralysis stops attacks": ("m:fist1 c4>c3 +paraliz; p:pawn c3", {}, r.PARALYSIS),
    "a Medpack soaks one wound of two": (
        "m:fist1x2 c4>c3; p:wall c3 +medpack", {"c3": 1}, r.MEDPACK_WOUND),
    "Medpacks stack": ("m:fist1x2 c4>c3; p:pawn c3 +medpack +medpack", {}, r.MEDPACK_STACK),
}  # fmt: skip

MODULES = {
    "bonuses add up": (
        "m:fist1 c4>c3; m:officer c5>c4; m:officer b4>c4; p:wall c3", {"c3": 3}, r.MODULE),
    "a bonus gives no attack that the unit lacks": (
        "m:fist1 c4>c3; m:gunner c5>c4; p:wall c3", {"c3": 1}, r.MELEE),
    "a bonus is not relayed": (
        "m:fist1 c3>c2; m:officer c4>c3; m:officer c5>c4; p:wall c2", {"c2": 2}, r.MODULE),
    "an enemy's module gives nothing": (
        "m:fist1 c4>c3; p:officer c5>c4; p:wall c3", {"c3": 1}, r.MELEE),
    "a module works to the end of the phase that kills it": (
        "m:fist2 c4>c3; m:officer c5>c4; p:fist2 d4>c5; p:wall c3",
        {"c3": 2, "c5": DEAD}, r.MODULE),
    "a netted module is off": (
        "m:fist1 c4>c3; m:officer c5>c4; p:net d4>c5; p:wall c3", {"c3": 1}, r.NET),
    "a paralysed module works": (
        "m:fist1 c4>c3; m:officer c5>c4 +paraliz; p:wall c3", {"c3": 2}, r.MODULE),
    "Moloch's HQ strengthens shots": (
        "moloch/sztab c5; m:gun1 c4>c3; p:wall c1", {"c1": 2}, r.HQ_BONUS),
    "an HQ's bonus skips the HQ, and a module's does not": (
        "hegemonia/sztab c4; h:officer c5>c4; p:wall c3", {"c3": 2}, r.MODULE),
    "a netted HQ neither strikes nor helps": (
        "hegemonia/sztab c5; p:net d4>c5; h:fist1 c4>c3; p:wall c3", {"c3": 1}, r.NET_HQ_ATTACK),
    "a fallen HQ gives no later bonus": (
        "moloch/sztab c5 w19; p:fist2 d4>c5; m:gun1 c4>c3; p:wall c1",
        {"c5": DEAD, "c1": 1}, r.GAME_END),
    "Mózg raises both parts of one attack": (
        "hegemonia/uniwersalny-zolnierz c4 NE @moloch; moloch/mozg c5; p:wall c3",
        {"c3": 4}, r.COMBINED_ATTACK),
    "a captured module serves the Skoper's side alone": (
        "o:scoper c1>c2; m:officer c2>c3,d2; o:fist1 c3>c4; m:wall c4; m:fist1 d2>e1; o:wall e1",
        {"c4": 2, "e1": 1}, r.SCOPER),
    "a captured warrior still attacks for its owner": (
        "o:scoper c2>c3; partyzanci/uspiony-agent c3; o:wall b2; o:fist1 c4>c5; p:wall c5",
        {"b2": 1, "c5": 2}, r.SCOPER),
    "an HQ's bonus is not captured": (
        "o:scoper d4>c5 t5; moloch/sztab c5; m:gun1 c4>c3; o:wall c1",
        {"c1": 2, "d4": 1}, r.SCOPER_HQ),
    "a netted Skoper captures nothing": (
        "o:scoper c1>c2 +siec; m:officer c2>c3; m:fist1 c3>c4; o:wall c4", {"c4": 2}, r.MODULE),
    "a dead Skoper lets go": (
        "o:scoper c1>c2; m:fist3 d1>c1; m:officer c2>c3; m:fist1 c3>c4; o:wall c4",
        {"c1": DEAD, "c4": 2}, r.SCOPER),
    "a captured Dywersant slows its own side": (
        "m:scoper c1>c2; o:saboteur c2>c3; o:fist2 c3>c4; m:fist2 c4>c3", {"c3": DEAD}, r.SCOPER),
    "an Object's links differ by edge": (
        "dancer/obiekt-zolty c2; m:fist2 d2>d3 @dancer; p:fist2 d3>d2", {"d3": DEAD},
        "hex.dancer.obiekty"),
}  # fmt: skip

INITIATIVE = {
    "each printed value is an attack": ("m:fist21 c4>c3; p:wall c3", {"c3": 2}, r.INITIATIVE),
    "values squeezed to zero give one attack": (
        "m:fist10 c4>c3; o:saboteur c5>c4; o:wall c3", {"c3": 1}, r.INITIATIVE_ZERO),
    "a bonus lifts past three": (
        "m:fist3 c4>c3; m:scout c5>c4; p:fist3 c3>c4", {"c3": DEAD}, r.INITIATIVE_ABOVE_THREE),
    "a spent value does not come back when the Scout dies": (
        "m:fist2 c4>c3; m:scout c5>c4; p:fist3 d4>c5; p:wall c3",
        {"c3": 1, "c5": DEAD}, r.INITIATIVE_SPENT),
    "a value that rises into the finished phase is lost": (
        "m:fist3 c4>c3; o:saboteur c5>c4; m:fist3 d4>c5; o:wall c3",
        {"c5": DEAD}, r.INITIATIVE_MISSED),
    "a value that rises into a later phase is kept": (
        "m:fist2 c4>c3; o:saboteur c5>c4; m:fist3 d4>c5; o:fist1 c3>c4",
        {"c5": DEAD, "c3": DEAD}, r.INITIATIVE_LATER),
    "an unspent value is used after a drop": (
        "m:fist21 c4>c3; m:scout c5>c4; p:fist3 d4>c5; p:wall c3",
        {"c3": 2, "c5": DEAD}, r.INITIATIVE_LATER),
    "a unit netted in its phase is not helped by being freed and slowed": (
        "m:fist2 c4>c3; m:scout c5>c4; p:net b3>c4; m:fist3 a2>b3; p:fist3 d4>c5; p:wall c3",
        {"b3": DEAD, "c5": DEAD}, r.INITIATIVE_SPENT),
    "Matka adds one attack": (
        "m:fist32 c4>c3; moloch/matka c5; p:wall c3", {"c3": 3}, "hex.moloch.matka"),
    "the extra attack fills a gap": (
        "m:fist20 c4>c3; m:mother c5>c4; p:fist0 c3>c4 t1", {"c3": DEAD}, r.EXTRA_INITIATIVE),
    "a lone zero gains nothing": (
        "m:fist0 c4>c3; m:mother c5>c4; p:wall c3", {"c3": 1}, r.EXTRA_INITIATIVE),
    "two sources give two attacks": (
        "o:fist3 c4>c3; o:mother d4>c4; posterunek/sztab c5; p:wall c3", {"c3": 3}, r.HQ_BONUS),
    "losing one of two sources costs the later attack": (
        "m:fist3 c4>c3; m:mother c5>c4; m:mother b3>c4; p:fist2 d4>c5; p:wall c3",
        {"c3": 2, "c5": DEAD}, r.EXTRA_INITIATIVE),
    "the extra attack follows the current value": (
        "m:fist2 c4>c3; m:scout c5>c4; m:mother b3>c4; p:fist3 d4>c5; p:wall c3; p:fist2 d3>c4",
        {"c3": 1, "c4": DEAD, "c5": DEAD}, r.EXTRA_INITIATIVE_CHANGED),
    "one source never gives two attacks": (
        "m:fist2 c4>c3; m:scout c5>c4; m:mother b3>c4; p:fist2 d4>c5; p:wall c3",
        {"c3": 2, "c5": DEAD}, r.EXTRA_INITIATIVE),
    "a Matka freed in time gives her attack": (
        "m:fist3 c4>c3; m:mother c5>c4; p:net d4>c5; m:fist3 e3>d4; p:wall c3",
        {"c3": 2, "d4": DEAD}, r.EXTRA_INITIATIVE),
    "a Matka freed too late does not": (
        "m:fist3 c4>c3; m:mother c5>c4; p:net d4>c5; m:fist2 e3>d4; p:wall c3",
        {"c3": 1, "d4": DEAD}, r.NET_RELEASE),
    "Sid's second shot is unconfirmed": (
        "partyzanci/szalony-sid c4; m:wall c1", {"c1": 2},
        "hex.partyzanci.szalony-sid.druga-inicjatywa"),
}  # fmt: skip

NETS = {
    "a net holds through the phase that kills the netter": (
        "m:gun2 c4>c3; p:net c5>c4; m:fist2 d4>c5; p:wall c1", {"c5": DEAD}, r.NET_RELEASE),
    "the freed unit acts in later phases": (
        "m:gun21 c4>c3; p:net c5>c4; m:fist2 d4>c5; p:wall c1",
        {"c5": DEAD, "c1": 1}, r.NET_RELEASE),
    "a mutual netter's other net works": (
        "m:net c3>c2,c4; p:net c2>c3; p:fist1 c4>c3", {}, r.NET_MUTUAL),
    "a chain of three nets the last but one": (
        "m:net c1>c2; p:net c2>c3; m:net c3>c4; p:fist1 c4>c3", {}, r.NET_CHAIN),
    "a netter freed in the Battle nets again": (
        "m:net c1>c2; p:fist3 d1>c1; p:net c2>c3; m:fist1 c3>c2", {"c1": DEAD}, r.NET),
    "a cycle cancels, and its members' other nets work": (
        "m:net c2>d2; p:net d2>c3; m:net c3>b2,c4; p:net b2>c2; p:fist1 c4>c3", {}, r.NET_CYCLE),
    "an outside net breaks a cycle": (
        "p:net c1>c2; m:net c2>d2; p:net d2>c3; m:net c3>b2,c4; p:net b2>c2; p:fist1 c4>c3",
        {"c3": DEAD}, r.NET_CHAIN),
    "Wścieklizna makes an odd cycle": (
        "m:net c2>d2 +wscieklizna; m:net d2>c3; p:net c3>c2,c4; m:fist1 c4>c3", {}, r.NET_CYCLE),
    "a marker turns a netter's nets off": (
        "m:net c3>c4 +siec; p:fist1 c4>c3", {"c3": DEAD}, "hex.pulapki.siec.sieciarz"),
    "a paralysed netter still nets": ("m:net c3>c4 +paraliz; p:fist1 c4>c3", {}, r.NET),
    "a net ignores armour": ("m:net c2>c3; partyzanci/szalony-sid c3", {}, r.NET),
}  # fmt: skip

OPENING = {
    "a charge ignores toughness and armour": (
        "p:charge c2>c3; m:armour c3>c2", {"c2": DEAD, "c3": DEAD}, r.CHARGE_ARMOUR),
    "a charge's victim takes its net with it": (
        "p:charge c2>c3; m:net c3>c4; p:gun3 c4>c5; m:pawn c5",
        {"c2": DEAD, "c3": DEAD, "c5": DEAD}, r.NET_RELEASE),
    "a paralysed Dron does not explode": (
        "p:charge c2>c3 +paraliz; m:pawn c3", {}, r.CHARGE_PARALYSED),
    "a Dron freed by another's blast has missed its moment": (
        "p:charge c1>c2; m:net c2>c3; p:charge c3>c4; m:pawn c4",
        {"c1": DEAD, "c2": DEAD}, r.CHARGE_NETTED),
    "a Dron killed by another still fires": (
        "m:charge c1>c2; p:charge c2>c3; m:wall c3",
        {"c1": DEAD, "c2": DEAD, "c3": DEAD}, r.CHARGE_TOGETHER),
    "two charges are too many for one Medic": (
        "p:charge c2>c3; p:charge d2>c3; m:wall c3; m:medic c4>c3",
        {"c2": DEAD, "d2": DEAD, "c3": DEAD, "c4": DEAD}, r.CHARGE_MEDIC),
    "nothing saves the Dron from itself": (
        "p:charge c2>c3 +medpack; p:medic c1>c2; m:pawn c3",
        {"c2": DEAD, "c3": DEAD}, r.CHARGE_SELF),
    "no Medic is spent on a charge at an HQ": (
        "p:charge c2>c3; m:hq c3; m:medic c4>c3", {"c2": DEAD}, r.CHARGE_HQ),
    "a Medpack does not stop a charge": (
        "m:charge c2>c3; p:pawn c3 +medpack", {"c2": DEAD, "c3": DEAD}, r.MEDPACK_DESTRUCTION),
    "a rabid Dron explodes at a friend": (
        "p:charge c2>c3 +wscieklizna; p:pawn c3", {"c2": DEAD, "c3": DEAD}, r.CHARGE_RABID),
    "each venom marker wounds, an HQ too": ("m:hq c3 +jad +jad", {"c3": 2}, r.VENOM),
    "a Medic cancels one venom wound": (
        "m:wall c3 +jad +jad; m:medic c4>c3", {"c3": 1, "c4": DEAD}, r.MEDIC_WIDER),
    "a netter that venom kills still stops the charge": (
        "m:net c1>c2 +jad; p:charge c2>c3; m:pawn c3", {"c1": DEAD}, r.CHARGE_NETTED),
    "a poisoned Dron fires, and its Medic is spent on the venom": (
        "p:charge c2>c3 +jad; p:medic c1>c2; m:pawn c3",
        {"c1": DEAD, "c2": DEAD, "c3": DEAD}, r.BATTLE_OPENING),
}  # fmt: skip


@pytest.mark.parametrize(
    ("units", "lost", "rule_id"), **table(ATTACKS | MODULES | INITIATIVE | NETS | OPENING)
)
def test_battle(units, lost, rule_id):
    assert_costs(scenario(units), lost, rule_id)


def test_wounds_stay_for_the_next_battle():
    posted = scenario("m:fist1 c4>c3; p:pawn c3 t1", BATTLE, BATTLE)
    assert_costs(posted, {"c3": DEAD}, r.OLD_WOUNDS)


def test_a_battle_clears_three_markers_and_keeps_the_rest():
    ruling = play("m:wall c3 +siec +paraliz +wscieklizna +medpack +sytosc")
    assert board(ruling)["c3"].markers == ["medpack", "sytosc"]


def test_a_bare_foundation_is_no_victim():
    posted = scenario("p:charge c2>c3", foundations=foundation("c3"))
    assert_costs(posted, {}, r.CHARGE_FOUNDATION)


@pytest.mark.parametrize(
    ("units", "lost", "sand_stays"),
    **table(
        {
            "a unit": ("m:wall c3", {"c3": DEAD}, False),
            "an HQ": ("m:hq c3", {}, False),
            "an Object": ("dancer/obiekt-zolty c3", {"c3": 1}, False),
            "its own side": ("m:pawn c3 @sand-runners", {}, True),
            "a unit with a Medic": ("m:pawn c3; m:medic c4>c3", {"c4": DEAD}, False),
        }
    ),
)
def test_quicksand_under(units, lost, sand_stays):
    assert_costs(scenario(units, foundations=quicksand("c3")), lost, r.QUICKSAND)
    assert bool(play(units, foundations=quicksand("c3")).after.foundations) == sand_stays


@pytest.mark.parametrize(
    ("units", "lost"),
    **table(
        {
            "stops a shot on an empty hex": ("m:gun1 c5>c4; p:pawn c1", {}),
            "stops Gauss behind it": ("m:gauss1 c5>c4; p:wall c4; p:wall c1", {"c4": 1}),
            "keeps its unit out of the fight": ("p:fist1 c3>c4 +jad; m:fist1 c4>c3", {}),
            "turns its unit's net off": ("p:net c3>c4; m:fist1 c4>c5; p:pawn c5", {"c5": DEAD}),
            "turns its Medic off": ("p:medic c3>c4; p:pawn c4; m:fist1 c5>c4", {"c4": DEAD}),
            "hides a charge's victim": ("p:charge c2>c3; m:pawn c3", {}),
            "stops a charge under it": ("p:charge c3>c4; m:pawn c4", {}),
        }
    ),
)
def test_a_sandstorm(units, lost):
    assert_costs(scenario(units, {"do": "battle", "sandstorm": "c3"}), lost, r.SANDSTORM)


def test_markers_expire_under_a_sandstorm():
    assert board(play("m:pawn c3 +siec", {"do": "battle", "sandstorm": "c3"}))["c3"].markers == []
