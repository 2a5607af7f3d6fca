from xml.etree import ElementTree

import pytest

from rozjemca_engine.hex import CELLS, MARKERS, TRAP_KINDS, UNKNOWN, Arrow, Scenario
from rozjemca_service.drawing.arrows import draw_arrow
from rozjemca_service.drawing.board import Scene, draw_board


def board(position, **shown):
    return ElementTree.fromstring(draw_board(Scene(Scenario.model_validate(position), **shown)))


def shapes(drawing):
    """What can be seen of a drawing, without its labels."""
    return tuple((n.tag, n.text, n.get("d"), n.get("transform")) for n in drawing.iter())


def bloker(**state):
    return {"units": [{"tile": "moloch/bloker", "at": "c3", **state}]}


def test_an_empty_board_names_its_hexes():
    assert [node.text for node in board({}).iter("text")] == list(CELLS)


def test_every_state_of_a_hex_looks_different():
    boards = [
        board({}),
        board(bloker()),
        board(bloker(), netted=["c3"]),
        board(bloker(), dying=["c3"]),
        board(bloker(), covered="c3"),
        board(bloker(), highlighted=["c3"]),
        board(bloker(facing="S")),
        board(bloker(wounds=1)),
        board(bloker(wounds=2)),
        board(bloker(controller="borgo")),
        board(bloker(controller="vegas")),
        board(bloker(markers=["jad", "jad"])),
        *(board(bloker(markers=[kind])) for kind in MARKERS),
        *(board({"traps": [{"at": "c3", "kind": kind}]}) for kind in (*TRAP_KINDS, UNKNOWN)),
        board({"foundations": [{"at": "c3", "army": "borgo"}]}),
        board({"foundations": [{"at": "c3", "army": "borgo", "kind": "ruchome-piaski"}]}),
    ]
    assert len(set(map(shapes, boards))) == len(boards)


def test_a_board_says_what_is_on_it():
    position = bloker(facing="S", wounds=2, markers=["jad"], controller="borgo")
    assert board({**position, "traps": [{"at": "a1", "kind": "unknown"}]}).get("aria-label") == (
        "Plansza. c3: Bloker (Moloch), przodem w dół, 2 rany, znacznik Jadu, pod kontrolą Borgo; "
        "a1: Zakryta pułapka."
    )


@pytest.mark.parametrize(("to", "turn"), [("c1", -90), ("e1", -30), ("d3", 30), ("c4", 90)])
def test_an_arrow_points_at_its_target(to, turn):
    arrow = ElementTree.fromstring(draw_arrow(Arrow(origin="c3", to=to, kind="ranged")))
    assert round(float(arrow[0].get("transform")[len("rotate(") : -1])) == turn


def test_a_water_field_is_not_drawn():
    arrows = [Arrow(origin="c3", to="w1", kind="arm")]
    assert shapes(board({}, highlighted=["w1"], arrows=arrows)) == shapes(board({}))


def test_a_flipped_hq_shows_its_reverse():
    hq = {"tile": "sand-runners/sztab", "at": "c3"}
    front, reverse = (board({"units": [{**hq, "markers": on}]}) for on in ([], ["adaptacja"]))
    assert {"0", "2"} & {node.text for node in front.iter("text")} == {"0"}
    assert {"0", "2"} & {node.text for node in reverse.iter("text")} == {"2"}
