import re

import pytest

from rozjemca_service.board import links
from tests import cases

CHARLIE = {"tile": "partyzanci/cyborg-charlie", "at": "c2"}
BLOKER = {"tile": "moloch/bloker", "at": "c3"}
PUSH = {"do": "push", "from": "c2", "target": "c3"}
FINAL = {"do": "battle", "final": True}
MOLOCH_HQ = {"tile": "moloch/sztab", "at": "e3"}


@pytest.fixture
def view(client):
    def post(**scenario):
        response = client.post("/api/board/view", json=scenario)
        assert response.status_code == 200, response.json
        return response.json

    return post


def shown(found, frame):
    drawn = "".join(found["pieces"][index] for index in frame)
    return dict(re.findall(r'data-at="(\w+)" data-label="([^"]*)"', drawn))


def test_the_steps_are_the_public_rulings_own(view, client):
    scenario = {"units": [CHARLIE, BLOKER], "actions": [{"do": "battle"}]}
    found, ruling = view(**scenario), client.post("/api/v1/hex/rulings", json=scenario).json
    assert found["summary"] == ruling["summary"]
    assert [step["text"] for step in found["steps"]] == [step["text"] for step in ruling["steps"]]
    assert found["rules"].keys() == {id for step in ruling["steps"] for id in step["rules"]}


def test_every_kept_case_is_drawn_and_its_shared_link_gives_the_same_ruling(view, client):
    kept = [case for case in cases.load(cases.FILES) if case["post"].endswith("/hex/rulings")]
    ruled = [view(**case["body"]) for case in kept if "http" not in case and case["body"]]
    alike = [found for found in ruled if not found["links"]["public_differs"]]
    assert len(alike) > 0.9 * len(ruled) > 0
    for found in alike:
        opened = client.post("/api/board/open", json={"link": found["links"]["public_link"]}).json
        assert (opened["summary"], opened["stale_choices"]) == (found["summary"], None)


def test_loose_names_come_back_as_slugs(view):
    found = view(units=[{"tile": "Dron Strażnik", "at": "C3", "facing": "ne", "wounds": None}])
    dron = {"tile": "partyzanci/dron-straznik", "at": "c3", "facing": "NE"}
    assert found["scenario"] == links.decode(found["links"]["link"]) == {"units": [dron]}


def test_nets_show_before_anything_is_played(view):
    found = view(units=[CHARLIE, {"tile": "moloch/sieciarz", "at": "c3"}])
    assert shown(found, found["setup"])["c2"].endswith("w sieci")


@pytest.mark.parametrize(
    "scenario",
    [
        {"units": [BLOKER], "actions": [{"do": "withdraw", "target": "c3"}]},
        {"traps": [{"at": "c3", "kind": "mina"}], "actions": [{"do": "place", **BLOKER}]},
        {"units": [CHARLIE, {**BLOKER, "wounds": 2}], "actions": [{"do": "battle"}]},
    ],
    ids=["withdrawn", "mined", "killed"],
)
def test_the_ending_shows_who_is_gone(view, scenario):
    found = view(**scenario)
    assert shown(found, found["ending"])["c3"] == "Bloker (Moloch) już tu nie stoi"
    assert "c3" not in shown(found, found["after"])


def test_a_unit_that_moved_is_not_among_the_fallen(view):
    found = view(units=[BLOKER], actions=[{"do": "move", "from": "c3", "to": "c4"}])
    assert list(shown(found, found["ending"])) == ["c4"]


def test_the_stopped_action_is_known_even_if_it_has_told_nothing(view):
    turn = {"do": "end-turn"}
    assert view(units=[CHARLIE, BLOKER], actions=[turn, PUSH, turn])["stopped_at"] == 1
    assert view(actions=[turn, turn, PUSH, turn])["stopped_at"] == 2
    assert view(actions=[turn])["stopped_at"] is None


def test_only_the_stale_choice_is_dropped(view):
    scenario = {"units": [CHARLIE, BLOKER], "actions": [PUSH]}
    kept = {view(**scenario)["choice"]["id"]: "d3"}
    found = view(**scenario, choices={"gone/for~good": "x", **kept})
    assert (found["scenario"]["choices"], found["status"]) == (kept, "resolved")
    assert "nie pasuje" in found["stale_choices"]
    assert view(**scenario, choices=kept)["stale_choices"] is None


def test_choices_past_an_illegal_action_wait_but_are_not_shared(view):
    chosen = {"action-1.push.c3": "d3"}
    illegal = {"do": "withdraw", "target": "a1"}
    found = view(units=[CHARLIE, BLOKER], actions=[illegal, PUSH], choices=chosen)
    assert (found["scenario"]["choices"], found["stale_choices"]) == (chosen, None)
    assert links.decode(found["links"]["public_link"])["choices"] == {}


def test_the_steps_and_the_board_before_them_are_the_last_actions(view):
    moves = [{"do": "move", "from": a, "to": b} for a, b in (("c3", "c4"), ("c4", "c5"))]
    found = view(units=[BLOKER], actions=moves)
    assert {step["action"] for step in found["steps"]} == {1}
    frames = [found[name] for name in ("setup", "before", "after")]
    assert [cell for frame in frames for cell in shown(found, frame)] == ["c3", "c4", "c5"]


def test_a_caveat_counts_the_steps_of_its_own_action(view):
    kept = [case["body"] for case in cases.load(cases.FILES) if "http" not in case]
    single = (body for body in kept if len(body.get("actions", ())) == 1 and "choices" not in body)
    body, alone = next((b, found) for b in single if (found := view(**b))["caveats"])
    turn = {"do": "end-turn"}
    assert view(**{**body, "actions": [turn, *body["actions"]]})["caveats"] == alone["caveats"]
    assert view(**{**body, "actions": [*body["actions"], turn]})["caveats"] == []


@pytest.mark.parametrize(
    ("wounds", "actions", "due"),
    [
        (0, [], "Bitwa"),
        (0, [{"do": "last-tile"}], "Ostatnia Bitwa"),
        (0, [FINAL, {"do": "end-turn"}], "Dogrywka"),
        (0, [PUSH, FINAL], "Bitwa"),
        (0, [FINAL, {"do": "battle", "tiebreak": True}], None),
        (1, [FINAL], None),
    ],
    ids=["open", "last tile", "tied", "final not reached", "drawn", "won"],
)
def test_the_battle_that_is_due(view, wounds, actions, due):
    units = [{"tile": "borgo/sztab", "at": "a1", "wounds": wounds}, MOLOCH_HQ]
    found = view(units=units, actions=actions)["due_battle"]
    assert (found and found["label"]) == due


def test_a_traps_outcomes_leave_later_actions_out(view):
    scenario = {"traps": [{"at": "c3", "kind": "unknown"}], "actions": [{"do": "place", **BLOKER}]}
    alone = view(**scenario)["trap_outcomes"]
    scenario["actions"].append({"do": "battle"})
    assert view(**scenario)["trap_outcomes"] == alone
    assert len(set(alone.values())) == 7


def test_a_heap_of_stale_choices_goes_at_once(view):
    assert view(choices={str(number): "x" for number in range(500)})["scenario"]["choices"] == {}


def test_the_sender_is_told_when_a_secret_decides_the_ruling(view):
    lying = [{"at": "a1", "kind": "mina"}]
    again = [{"do": "arm", "at": "c3", "trap": "mina"}]
    assert view(traps=lying, actions=again)["links"]["public_differs"]
    assert not view(traps=lying, actions=[{"do": "battle"}])["links"]["public_differs"]


def test_covered_hexes_that_the_text_names_show_their_names(view):
    def tags(**scenario):
        found = view(units=[CHARLIE, BLOKER, {**BLOKER, "at": "a1"}], **scenario)
        drawn = "".join(found["pieces"][index] for index in found["ending"])
        return re.findall(r'data-tag="(\w+)"', drawn)

    assert tags(actions=[PUSH], traps=[{"at": "b3", "kind": "unknown"}]) == ["b3", "c3"]
    assert tags(actions=[{"do": "sniper", "army": "moloch", "target": "c2"}]) == ["c2"]


def test_a_game_too_long_to_draw_is_refused(client, monkeypatch):
    monkeypatch.setattr("rozjemca_service.board.view.MOST_DRAWING", 1000)
    response = client.post("/api/board/view", json={"units": [CHARLIE, BLOKER]})
    assert (response.status_code, "za długa" in response.json["detail"]) == (422, True)


@pytest.mark.parametrize(
    ("link", "status", "says"),
    [
        ("1.abc", 400, "uszkodzony"),
        (links.encode({"units": [BLOKER, BLOKER]}), 422, "nie da się ustawić"),
    ],
)
def test_a_link_that_cannot_be_opened_says_why(client, link, status, says):
    response = client.post("/api/board/open", json={"link": link})
    assert (response.status_code, says in response.json["detail"]) == (status, True)
