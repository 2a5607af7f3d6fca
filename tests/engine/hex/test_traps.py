import pytest

from rozjemca import outcomes, rule
from rozjemca_engine.hex import TRAP_MARKERS, name_of
from tests.engine.hex.sketch import (
    DEAD,
    assert_costs,
    assert_illegal,
    board,
    cited,
    crowd,
    move,
    place,
    play,
    push,
    r,
    scenario,
)

KINDS = sorted(set(TRAP_MARKERS))


def arm(at, trap="mina", by="tactics"):
    return {"do": "arm", "at": at, "trap": trap, "by": by}


def odds(ruling):
    assert ruling.choice.army is None
    return {option.value: option.probability for option in ruling.choice.options}


def test_a_mine_deals_one_wound_to_an_object():
    ruling = play("", place("dancer/obiekt-zolty c3"), traps={"c3": "mina"})
    assert board(ruling)["c3"].wounds == 1
    assert r.MINE_OBJECT in cited(ruling)


def test_only_a_medic_linked_to_the_mines_hex_helps():
    ruling = play("m:pawn c4; m:medic c5>c4", move("c4", "c3"), traps={"c3": "mina"})
    assert list(board(ruling)) == ["c5"]
    assert r.MINE_MEDIC_LINK in cited(ruling)


def test_a_newcomers_net_frees_the_medic_that_saves_it():
    ruling = play("m:medic c4>c3; p:net d3>c4", place("m:net c3>d3"), traps={"c3": "mina"})
    assert list(board(ruling)) == ["c3", "d3"]


def test_a_newcomers_scoper_captures_a_medic_in_time():
    assert list(board(play("p:medic c4>c3", place("o:scoper c3>c4"), traps={"c3": "mina"}))) == [
        "c3"
    ]


@pytest.mark.parametrize("kind", ["siec", "paraliz", "wscieklizna"])
@pytest.mark.parametrize("tile", ["moloch/sztab", "dancer/obiekt-czerwony"])
def test_markers_go_on_hqs_and_objects(tile, kind):
    assert board(play("", place(f"{tile} c3"), traps={"c3": kind}))["c3"].markers == [kind]


@pytest.mark.parametrize(
    ("kind", "answer", "ends", "rule_id"),
    [
        ("swider", {"action-0.drill.c3": "a1"}, ("a1", "N"), r.DRILL_NETTED),
        ("zaslona-dymna", {"action-0.smoke.c3": "S"}, ("c3", "S"), r.SMOKE_NETTED),
    ],
)
def test_drill_and_smoke_work_in_a_net(kind, answer, ends, rule_id):
    ruling = play("p:net c4>c3", place("moloch/bloker c3"), traps={"c3": kind}, choices=answer)
    assert (ruling.after.units[0].at, ruling.after.units[0].facing) == ends
    assert rule_id in cited(ruling)


@pytest.mark.parametrize(("allowed", "markers"), [(True, ["medpack"]), (False, [])])
def test_a_medpack_on_the_hq_follows_its_switch(allowed, markers):
    options = {"medpack_on_hq": allowed}
    ruling = play("p:hq c4", place("m:pawn c3"), traps={"c3": "medpack"}, options=options)
    assert board(ruling)["c4"].markers == markers
    assert r.MEDPACK_HQ in cited(ruling)


def test_a_foundation_sets_a_medpack_off():
    lay = {"do": "foundation", "army": "sharrash", "at": "c3"}
    assert board(play("p:pawn c4", lay, traps={"c3": "medpack"}))["c4"].markers == ["medpack"]


def test_a_taken_over_unit_meets_a_trap_as_its_controllers():
    assert board(play("p:pawn c4 @vegas", move("c4", "c3"), traps={"c3": "mina"})) == {}
    ruling = play("m:pawn c4 @partyzanci", move("c4", "c3"), traps={"c3": "mina"})
    assert (list(board(ruling)), ruling.after.used_traps) == (["c3"], [])


def test_a_pushed_partisan_disarms():
    ruling = play("m:pawn c5; p:pawn c4", push("c5", "c4", "c3"), traps={"c3": "mina"})
    assert (ruling.after.traps, ruling.after.used_traps) == ([], [])
    assert r.DISARMING_PUSHED in cited(ruling)


def test_a_mine_on_the_last_hex_prevents_the_battle():
    units = crowd("m:fist1 a1>a2; p:pawn a2", "c3")
    assert_costs(
        scenario(units, place("m:pawn c3"), traps={"c3": "mina"}), {}, r.ACTIVATION_LAST_HEX
    )
    assert_costs(scenario(units, place("m:pawn c3"), traps={"c3": "siec"}), {"a2": DEAD})


def test_a_placement_may_arm_the_marker_that_it_picks_up():
    ruling = play(
        "", place("partyzanci/dron-straznik c3", arm={"c2": "mina"}), traps={"c3": "mina"}
    )
    assert [(trap.at, trap.kind) for trap in ruling.after.traps] == [("c2", "mina")]


def test_one_forbidden_trap_undoes_the_whole_placement():
    action = place("partyzanci/dron-straznik c3", arm={"b3": "siec", "c2": "mina"})
    ruling = play("m:pawn c2", action, traps={"c3": "swider"})
    assert_illegal(ruling, r.TRAP_EMPTY_HEX)
    assert (list(board(ruling)), [trap.at for trap in ruling.after.traps]) == (["c2"], ["c3"])


def test_arming_from_a_net_follows_its_switch():
    action = place("partyzanci/dron-straznik c3", arm={"c2": "mina"})
    assert_illegal(play("m:net c4>c3", action), r.ARMING_NETTED)
    assert len(play("m:net c4>c3", action, options={"arm_when_netted": True}).after.traps) == 1


def test_an_hq_arms_nothing_as_it_is_placed():
    assert_illegal(play("", place("partyzanci/sztab c3", arm={"c2": "mina"})), r.ARMING)


def test_the_launcher():
    launch = arm("c1", by="launcher")
    assert_illegal(play("", launch), r.LAUNCHER)
    assert_illegal(play("partyzanci/sztab c5 +siec", launch), r.LAUNCHER_NETTED)
    blocked = "partyzanci/sztab c5; m:pawn c3"
    assert play(blocked, launch).status == "resolved"
    strict = play(blocked, launch, options={"launcher_over_tiles": False})
    assert_illegal(strict, r.LAUNCHER_OVER_TILES)
    turned = play(blocked, launch, move("c5", facing="NE"), arm("d4", "siec", "launcher"))
    assert_illegal(turned, r.LAUNCHER_TURNED, action=2)


def test_a_face_down_trap_has_the_odds_of_the_markers_left():
    ruling = play(
        "", place("m:pawn c3"), traps={"c3": "unknown", "a1": "mina"}, used_traps=["siec"]
    )
    rest = dict.fromkeys(["swider", "zaslona-dymna", "wscieklizna", "paraliz"], 1 / 6)
    assert odds(ruling) == pytest.approx({"medpack": 2 / 6, **rest})


def test_a_face_down_trap_is_not_a_marker_that_lay_elsewhere_meanwhile():
    traps = {"c3": "unknown", "a1": "mina"}
    assert "mina" not in odds(play("", place("p:pawn a1"), place("m:pawn c3"), traps=traps))


def test_the_last_marker_is_no_choice_and_cannot_be_armed_again():
    used = [kind for kind in TRAP_MARKERS if kind != "mina"]
    assert board(play("", place("m:pawn c3"), traps={"c3": "unknown"}, used_traps=used)) == {}
    for kind in ("mina", "unknown"):
        ruling = play("", arm("a1", kind), traps={"c3": "unknown"}, used_traps=used)
        assert_illegal(ruling, r.TRAP_POOL)


def test_outcomes_multiply_the_odds_of_two_traps():
    used = ["swider", "zaslona-dymna", "siec", "wscieklizna", "paraliz"]
    traps = {"a1": "unknown", "e3": "unknown"}
    posted = scenario("", place("m:pawn a1"), place("m:pawn e3"), traps=traps, used_traps=used)
    found = {tuple(o.choices.values()): o.probability for o in outcomes(posted).outcomes}
    pairs = [("mina",), ("medpack", "mina"), ("medpack", "medpack")]
    assert found == pytest.approx(dict.fromkeys(pairs, 1 / 3))


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_said_gives_a_face_down_trap_away(kind):
    def said(trap):
        actions = [
            place("partyzanci/dron-straznik c3", arm={"c2": trap}),
            {"do": "bomb", "army": "moloch", "at": "c2"},
            place("p:pawn c2"),
            arm("a1", trap),
            arm("a1", trap),
        ]
        return rule(scenario("", *actions)).model_dump_json(exclude={"after"})

    assert said(kind) == said("unknown")
    assert name_of(kind).nom not in said(kind)
