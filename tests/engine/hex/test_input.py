import pytest

from rozjemca import InputError, outcomes, rule
from rozjemca_engine.hex import CELLS, find_tile
from rozjemca_engine.hex.branches import MOST_BRANCHES
from tests.engine.hex.sketch import BATTLE, place, push, scenario, table


def with_tile(tile):
    return {"units": [{"tile": tile, "at": "c3"}]}


def with_action(**action):
    return {"actions": [action]}


BAD = {
    "a name that several armies have": (with_tile("Medyk"), "/units/0/tile", "moloch/medyk"),
    "a misspelt army": (with_tile("molok/klaun"), "/units/0/tile", "armia"),
    "another army's tile": (with_tile("borgo/klaun"), "/units/0/tile", "moloch/klaun"),
    "an instant on the board": (with_tile("moloch/bomba"), "/units/0/tile", "natychmiastowy"),
    "a tile of the wrong type": (with_tile(7), "/units/0/tile", "nazwę żetonu"),
    "a written tile with no army": (with_tile({}), "/units/0/tile/army", "Brakuje"),
    "a number past 99": (
        with_tile({"army": "x", "edges": {"N": {"melee": 100}}}),
        "/units/0/tile/edges/N/melee", "99"),
    "a misspelt edge key": (
        with_tile({"army": "x", "edges": {"N": {"armour": True}}}),
        "/units/0/tile/edges/N/armour", "armor"),
    "one edge twice": (
        with_tile({"army": "x", "edges": {"N": {}, "n": {}}}), "/units/0/tile/edges/n", "powtarza"),
    "an HQ's twentieth wound": (scenario("m:hq c3 w20 t50"), "/units/0/wounds", "19"),
    "true as a number": ({"units": [{"tile": "klaun", "at": "c3", "wounds": True}]},
        "/units/0/wounds", "całkowitą"),
    "a trap under a unit": (scenario("m:pawn c3", traps={"c3": "mina"}), "/traps/0/at", "zajęte"),
    "a used trap on the board": (
        scenario(traps={"c3": "mina"}, used_traps=["mine"]), "/traps/0/kind", "Miny"),
    "nine traps": (scenario(traps=dict.fromkeys(CELLS[:9], "unknown")), "/traps/8/kind", "8"),
    "an unknown used trap": ({"used_traps": ["unknown"]}, "/used_traps/0", "Nieznany"),
    "a misspelt switch": ({"options": {"medpak_on_hq": True}}, "/options/medpak_on_hq", "medpack"),
    "a misspelt action": (with_action(do="batle"), "/actions/0/do", "battle"),
    "another action's key": (with_action(do="battle", at="c3"), "/actions/0/at", "Nieznany klucz"),
    "via without to": (
        {"actions": [{"do": "move", "from": "c3", "via": "c2"}]}, "/actions/0/via", "to"),
    "a trap on water": ({"traps": [{"at": "w1", "kind": "mina"}]}, "/traps/0/at", "wodne"),
    "a play of a tile with its own verb": (
        {"actions": [{"do": "play", "tile": "moloch/ruch"}]}, "/actions/0/tile", "move"),
    "a use of no such ability": (
        {"actions": [{"do": "use", "at": "c3", "ability": "xyz"}]}, "/actions/0/ability", "xyz"),
    "a slip in a player's army": (
        with_action(do="sniper", army="molch", target="c3"), "/actions/0/army", "moloch"),
    "501 actions": ({"actions": [BATTLE] * 501}, "/actions", "500"),
    "a choice that is never asked": ({"choices": {"a/b": "c"}}, "/choices/a~1b", "nie pojawia"),
    "a stale choice beside an open one": (
        scenario("moloch/klaun c3", choices={"x": "y"}), "/choices/x", "nie pojawia"),
    "an option that is not offered": (
        scenario("moloch/klaun c3", choices={"action-0.battle-1.phase-2.clown.c3": "run"}),
        "/choices/action-0.battle-1.phase-2.clown.c3", "explode"),
    "a list for a scenario": ([], "", "obiekt"),
}  # fmt: skip


@pytest.mark.parametrize("call", [rule, outcomes])
@pytest.mark.parametrize(("posted", "pointer", "hint"), **table(BAD))
def test_bad_input_is_refused_at_its_field(call, posted, pointer, hint):
    with pytest.raises(InputError) as refusal:
        call(posted)
    assert refusal.value.errors[0].pointer == pointer
    assert hint in refusal.value.errors[0].detail


@pytest.mark.parametrize(
    ("name", "tile"),
    [
        ("partisans/defense drone", "partyzanci/dron-straznik"),
        (" Partyzanci / DRON STRAŻNIK ", "partyzanci/dron-straznik"),
        ("Szerszeń", "moloch/rozpruwacz"),
        ("cyborg", "moloch/hybryda"),
        ("Gustav 2.0", "partyzanci/gustav-2-0"),
        ("Łowca", "moloch/lowca"),
    ],
)
def test_loose_names(name, tile):
    assert find_tile(name).id == tile


def test_a_written_tile_stays_as_it_was_written_with_slugs():
    written = {"army": "Outpost", "name": "Łazik {0}", "edges": {"ne": {"melee": 1}, "S": None}}
    after = rule(with_tile(written)).model_dump()["after"]
    expected = {"army": "posterunek", "name": "Łazik {0}", "edges": {"NE": {"melee": 1}}}
    assert after["units"][0]["tile"] == expected


def test_a_later_choice_may_be_answered_before_an_earlier_one():
    later = {"action-1.battle-1.phase-2.clown.a1": "explode"}
    posted = scenario("moloch/klaun a1; m:pawn c4; p:pawn c3", push("c4", "c3"), BATTLE)
    assert rule({**posted, "choices": later}).choice.id == "action-0.push.c3"


def test_outcomes_stop_at_their_cap():
    cells = ["a1", "c3", "e3"]
    actions = [place(f"m:pawn {cell}") for cell in cells]
    found = outcomes(scenario("", *actions, traps=dict.fromkeys(cells, "unknown")))
    assert found.truncated
    assert 100 < len(found.outcomes) <= MOST_BRANCHES


def test_the_board_at_each_step_counts_towards_the_limit_by_its_size():
    posted = {"draw_piles": {"moloch": ["klaun"] * 1000}, "actions": [{"do": "end-turn"}] * 500}
    assert rule(posted).status == "resolved"
    with pytest.raises(InputError, match="za dużo kroków"):
        rule(posted, positions=True)


def test_a_scenario_with_too_many_steps_is_refused():
    hq = {"kind": "hq", "initiative": list(range(20)), "edges": {"N": {"ranged": 1}}}
    units = [{"tile": {"army": at, **hq}, "at": at} for at in CELLS[:18]]
    with pytest.raises(InputError, match="za dużo kroków"):
        rule({"units": units, "actions": [BATTLE] * 500})


@pytest.mark.parametrize(
    ("name", "side"),
    [("Vegas", "vegas"), ("Steel Police", "steel-police"), ("Sharash", "sharash")],
)
def test_a_later_armys_name_comes_back_as_it_was_written(name, side):
    written = {"tile": {"army": name}, "at": "a1"}
    after = rule({"units": [written, {"tile": "Mutek", "at": "c3", "controller": name}]}).after
    assert (after.units[0].tile.army, after.units[1].controller) == (side, side)


def test_another_name_of_an_army_on_the_board_gets_a_warning():
    shot = {"do": "sniper", "army": "Steel Police", "target": "c3"}
    assert rule(scenario("borgo/mutek c3", shot)).warnings == []
    (warning,) = rule(scenario("borgo/mutek c3; stalowa-policja/sztab a1", shot)).warnings
    assert "stalowa-policja" in warning


@pytest.mark.parametrize("first", range(3))
def test_of_several_needless_keys_the_same_one_is_always_named(first):
    keys = [("facing", "N"), ("as", "x"), ("moves", [{"from": "c3"}]), ("tile", "Mutek")][first:]
    action = {"do": "use", "ability": "hole", "at": "c3", "targets": ["c2"], **dict(keys)}
    with pytest.raises(InputError) as refused:
        rule({"actions": [action]})
    assert [fault.pointer for fault in refused.value.errors] == [f"/actions/0/{keys[0][0]}"]
