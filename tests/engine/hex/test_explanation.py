"""What a player reads."""

import ast
from collections import Counter
from pathlib import Path

import pytest

import rozjemca_engine.hex
from rozjemca_engine.hex.explanation.wording import WORDS
from tests.engine.hex.sketch import BATTLE, crowd, foundation, move, place, play, table

NETTED_DRONE = "dron-straznik c2; bloker c3; moloch/sieciarz d1 SW; szalony-sid d4"


def test_a_netted_drone():
    ruling = play(NETTED_DRONE)
    assert ruling.summary == (
        "Dron Strażnik (c2) nie wybucha, bo na początku Bitwy był w sieci. "
        "Ginie tylko Sieciarz (d1)."
    )
    assert [step.text for step in ruling.steps[1:6]] == [
        "Sieciarz (d1) trzyma w sieci Drona Strażnika (c2).",
        "Początek Bitwy: zasieciowany Dron Strażnik (c2) nie odpala Ładunku.",
        "Faza 2: Szalony Sid (d4) strzela do Sieciarza (d1) z siłą 1. "
        "Sieciarz (d1) dostaje 1 ranę i ginie.",
        "Po fazie 2: Dron Strażnik (c2) nie jest już w sieci.",
        "Po fazie 2: Dron Strażnik (c2) już nie wybuchnie, bo Ładunek odpala się tylko na samym "
        "początku Bitwy. Ładunek nie rani Blokera (c3).",
    ]
    assert ruling.caveats == []


def test_each_action_has_a_summary_of_its_own_and_the_last_is_read_out():
    ruling = play(NETTED_DRONE, BATTLE, move("c3", "c4"))
    assert ruling.summaries == [
        play(NETTED_DRONE).summary,
        "Bloker (c3) dzięki żetonowi Ruchu przechodzi na c4.",
    ]
    assert ruling.summary == ruling.summaries[-1]


def test_a_battle_tells_only_its_own_wounds():
    ruling = play("m:fist1x2 c4>c3; p:hq c3", BATTLE, BATTLE, BATTLE)
    assert ruling.summaries == ["Sztab Partyzantów (c3) dostaje 2 rany."] * 3


def test_wounds_added_up_over_the_battles_of_a_full_board_are_called_so():
    ruling = play(crowd("m:fist1 c4>c3; p:pawn c3 t2"))
    assert ruling.summary.startswith("W 3 kolejnych Bitwach łącznie ginie Jednostka Partyzantów")


def test_the_last_tile_bars_only_later_battles():
    ruling = play("", BATTLE, {"do": "last-tile"}, BATTLE, BATTLE)
    assert (ruling.status, ruling.steps[-1].action) == ("illegal", 2)
    assert ruling.after.last_tile_drawn
    assert len(ruling.summaries) == 3
    assert ruling.summaries[-1] == ruling.summary


def test_a_step_shows_its_sum():
    ruling = play("posterunek/likwidator c5 SE; posterunek/oficer d4; partyzanci/prowokatorka c3 S")
    assert ruling.steps[2].text == (
        "Faza 2: Likwidator (c5) strzela do Prowokatorki (c3) z siłą 3: 2 z żetonu + 1 od Oficera "
        "(d4). Pancerz osłabia strzał: 3 − 1 = 2. Prowokatorka (c3) dostaje 2 rany i ginie."
    )


@pytest.mark.parametrize(("wounds", "said"), [(1, "1 ranę"), (3, "3 rany"), (5, "5 ran")])
def test_plurals(wounds, said):
    summary = play(f"m:fist1x{wounds} c4>c3; p:hq c3").summary
    assert summary == f"Sztab Partyzantów (c3) dostaje {said}."


def test_a_reading_is_marked_in_the_step_the_summary_and_the_caveats():
    ruling = play("", place("dancer/obiekt-zolty c3"), traps={"c3": "mina"})
    assert [step.basis for step in ruling.steps] == [None, None, None, "interpretation"]
    assert "(nasza interpretacja)" in ruling.steps[-1].text
    assert "naszej interpretacji" in ruling.summary
    assert ruling.caveats[0].startswith("Krok 4 ")


@pytest.mark.parametrize(
    ("units", "action", "rest", "hint"),
    **table(
        {
            "a written tile": ("m:pawn c3", BATTLE, {}, "spoza katalogu"),
            "too many copies": ("moloch/matka a1; moloch/matka a2", BATTLE, {}, "2 razy"),
            "a marker": ("moloch/bloker c3 +zombie", BATTLE, {}, "Zombie"),
            "a Foundation": ("", BATTLE, {"foundations": foundation("c3")}, "Podłoża"),
            "a takeover": ("moloch/bloker c3 @vegas", move("c3", "c2"), {}, "Przejęcie"),
        }
    ),
)
def test_what_is_not_modelled_is_warned_of(units, action, rest, hint):
    (warning,) = play(units, action, **rest).warnings
    assert hint in warning


def test_an_illegal_action_that_leans_on_a_reading_says_so():
    ruling = play("klaun c3 @partyzanci", {"do": "withdraw", "target": "c3"})
    assert "naszej interpretacji" in ruling.summary


def test_a_denied_list_takes_ani():
    ruling = play("moloch/sieciarz c3 +siec; szofer c2; szalony-sid b2")
    assert "nie sieciuje więc Szofera (c2) ani Szalonego Sida (b2)" in ruling.steps[1].text


def test_a_plain_position_has_no_warning():
    assert play("moloch/bloker c3 @vegas; dancer/obiekt-zolty a1 w3").warnings == []


def test_each_message_stands_once_and_each_that_the_code_names_exists():
    keys = [key for key, _ in WORDS.everything()]
    assert [key for key, count in Counter(keys).items() if count > 1] == []
    sections = {key.partition(".")[0] for key in keys}
    named = {
        node.value
        for file in Path(rozjemca_engine.hex.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if node.value.partition(".")[0] in sections and node.value.partition(".")[2]
    }
    # A key that the code puts together shows here as its beginning.
    assert [name for name in named if not any(key.startswith(name) for key in keys)] == []
