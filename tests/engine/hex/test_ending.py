import pytest

from tests.engine.hex.sketch import (
    DEAD,
    END_TURN,
    assert_costs,
    assert_illegal,
    board,
    cited,
    crowd,
    move,
    place,
    play,
    r,
    scenario,
    table,
)

FINAL = {"do": "battle", "final": True}
TIEBREAK = {"do": "battle", "tiebreak": True}
FALLS = "m:hq a1 w19; p:fist3 a2>a1"


def result(ruling):
    return ruling.model_dump()["result"]


@pytest.mark.parametrize(
    ("units", "expected"),
    **table(
        {
            "the only other army wins without an HQ": (FALLS, {"winner": "partyzanci"}),
            "both HQs in one Battle draw": (
                f"{FALLS}; p:hq e3 w19; m:fist0 e2>e3",
                {"winner": None},
            ),
            "two other HQs play on": (f"{FALLS}; p:hq e3; b:hq c3", None),
            "the last HQ of three armies wins": (f"{FALLS}; b:hq c3", {"winner": "borgo"}),
            "nobody is named when no other army is given": ("m:hq a1 w19 +jad", None),
        }
    ),
)
def test_a_fallen_hq(units, expected):
    assert result(play(units)) == expected


def test_one_object_loses_the_game_and_the_others_stay():
    units = "dancer/obiekt-czerwony c3 w9; dancer/obiekt-zolty a1"
    ruling = play(units, {"do": "withdraw", "target": "c3"}, END_TURN)
    assert_illegal(ruling, r.GAME_END, action=1)
    assert (result(ruling), list(board(ruling))) == ({"winner": "partyzanci"}, ["a1"])


def test_a_taken_over_object_still_loses_the_game_for_dancer():
    assert result(play("dancer/obiekt-zolty c3 w9 +jad @vegas")) == {"winner": "vegas"}


def test_the_final_battle_compares_hqs():
    ruling = play("m:hq a1 w3; p:hq e3 w2", FINAL)
    assert result(ruling) == {"winner": "partyzanci", "toughness": {"moloch": 17, "partyzanci": 18}}
    assert not ruling.after.last_tile_drawn


def test_a_tie_calls_for_a_tie_break_and_a_second_tie_draws():
    assert result(play("m:hq a1; p:hq e3", FINAL)) is None
    drawn = play("m:hq a1; p:hq e3", FINAL, TIEBREAK, last_tile_drawn=True)
    assert result(drawn) == {"winner": None, "toughness": {"moloch": 20, "partyzanci": 20}}


def test_a_final_battle_with_an_hq_missing_names_no_winner():
    assert result(play("m:hq a1; p:pawn e3", FINAL)) is None


def test_dancer_counts_its_most_wounded_object_with_a_warning():
    ruling = play("dancer/obiekt-niebieski a1 w4; dancer/obiekt-niebieski a3; p:hq e3 w13", FINAL)
    assert ruling.result.toughness == {"dancer": 6, "partyzanci": 7}
    assert any("Dancer liczy wynik" in warning for warning in ruling.warnings)


@pytest.mark.parametrize(("wounds", "warned"), [(1, True), (2, False)])
def test_a_medpack_that_would_change_the_result_is_warned_of(wounds, warned):
    ruling = play(f"m:hq a1; p:hq e3 w{wounds} +medpack", FINAL)
    assert ruling.result.winner == "moloch"
    assert any("Medpack" in warning for warning in ruling.warnings) == warned


def test_battles_follow_while_the_board_is_full_even_after_the_last_tile():
    posted = scenario(crowd("p:pawn c2 t2", "c3"), place("m:fist1 c3>c2"), last_tile_drawn=True)
    assert_costs(posted, {"c2": DEAD}, r.FULL_BOARD, r.FULL_BOARD_AGAIN)


def test_an_expired_marker_breaks_a_deadlock():
    posted = scenario(crowd("p:pawn c2; m:fist1 c1>c2 +paraliz", "c3"), place("m:pawn c3"))
    assert_costs(posted, {"c2": DEAD}, r.BATTLE_MARKERS)


@pytest.mark.parametrize(("wounds", "winner"), [(1, "moloch"), (0, None)])
def test_a_deadlock_ends_the_game(wounds, winner):
    ruling = play(crowd(f"m:hq a1; p:hq e3 w{wounds}", "c3"), place("m:pawn c3"))
    assert ruling.result.winner == winner
    assert r.DEADLOCK in cited(ruling)


def test_a_deadlock_ends_the_game_even_if_the_hqs_are_not_given():
    ruling = play(crowd("p:pawn a1", "c3"), place("m:pawn c3"), END_TURN)
    assert_illegal(ruling, r.GAME_END, action=1)
    assert r.TIE_BREAK not in cited(ruling)


def test_a_board_that_is_given_full_starts_no_battle():
    assert_costs(scenario(crowd("p:pawn c2; m:fist1 c1>c2"), move("c3", facing="S")), {})
