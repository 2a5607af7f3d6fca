from copy import deepcopy

from rozjemca_engine.hex import rule
from rozjemca_service.board.secrecy import without_secrets


def public(written):
    given = deepcopy(written)
    hidden = without_secrets(given, rule(given))
    assert given == written
    return hidden


def arm(at, trap):
    return {"do": "arm", "at": at, "trap": trap}


def place(tile, at, **rest):
    return {"do": "place", "tile": tile, "at": at, **rest}


def traps(**kinds):
    return [{"at": at, "kind": kind} for at, kind in kinds.items()]


def test_kinds_are_hidden_on_the_board_in_arming_and_in_placements():
    def scenario(lying, armed, placed):
        agent = place("partyzanci/uspiony-agent", "b2", facing="NE", arm={"b3": placed})
        return {
            "traps": traps(a1=lying),
            "used_traps": ["siec"],
            "actions": [arm("e1", armed), agent],
        }

    assert public(scenario("mina", "swider", "paraliz")) == scenario(*["unknown"] * 3)


def test_a_trap_that_fired_keeps_its_kind_and_the_next_one_on_its_hex_does_not():
    fired = place("moloch/hybryda", "c3")
    written = {"traps": traps(c3="mina", a1="siec"), "actions": [fired, arm("c3", "paraliz")]}
    assert public(written) == {
        "traps": traps(c3="mina", a1="unknown"),
        "actions": [fired, arm("c3", "unknown")],
    }


def test_a_disarmed_trap_was_never_seen():
    written = {"traps": traps(c3="mina"), "actions": [place("partyzanci/medyk", "c3")]}
    assert public(written)["traps"] == traps(c3="unknown")


def test_a_trap_is_seen_even_while_its_effect_waits_for_a_choice():
    written = {"actions": [arm("c3", "swider"), place("moloch/hybryda", "c3")]}
    assert public(written) == written


def test_a_trap_that_a_foundation_sets_off_is_seen():
    laid = {"do": "foundation", "army": "moloch", "at": "c3"}
    written = {"traps": traps(c3="mina"), "actions": [laid]}
    assert public(written) == written


def test_actions_that_were_not_carried_out_give_nothing_away():
    written = {"actions": [arm("w1", "mina"), arm("c3", "siec"), place("moloch/hybryda", "c3")]}
    assert public(written)["actions"][:2] == [arm("w1", "unknown"), arm("c3", "unknown")]


def test_arming_a_marker_that_has_left_the_game_stays_illegal():
    written = {"used_traps": ["mina"], "actions": [arm("c3", "mina")]}
    assert public(written) == written
