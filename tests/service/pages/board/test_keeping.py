"""Addresses, reloads, shared links and JSON."""

import json
from pathlib import Path

from playwright.sync_api import expect

from rozjemca_service.board import links
from tests.service.pages.board.editor import Editor, unit

FIXTURES = Path(__file__).parents[2] / "board/fixtures"
V1 = json.loads((FIXTURES / "link-v1.json").read_text(encoding="utf-8"))
BLOKER = unit("moloch/bloker", "c3")
PUSH = {
    "units": [unit("partyzanci/cyborg-charlie", "c2"), BLOKER],
    "actions": [{"do": "push", "from": "c2", "target": "c3"}],
}


def test_a_version_1_link_opens_on_its_ruling(editor, page):
    page.goto(f"/board#{V1['link']}")
    assert editor.scenario == V1["scenario"]
    expect(editor.summary).to_contain_text("nie wybucha")
    assert "Żółw <b>" in editor.holds("a3")


def test_a_reload_keeps_the_position_the_armies_and_the_history(editor, page):
    editor.open().put(BLOKER).pick_opponent("borgo")
    page.reload()
    assert editor.scenario == {"units": [BLOKER]}
    expect(page.get_by_label("Druga armia")).to_have_value("borgo")
    assert editor.tap("Cofnij", "Cofnij").scenario == {}


def test_a_version_1_draft_brings_back_an_edit_that_the_address_missed(editor, page):
    text = (FIXTURES / "draft-v1.json").read_text(encoding="utf-8")
    draft = json.loads(text)
    page.goto("/healthz")
    page.evaluate("text => sessionStorage.setItem('rozjemca.board', text)", text)
    page.goto(f"/board#{draft['link']}")
    assert editor.scenario == draft["state"]["scenario"]
    assert editor.tap("Cofnij").scenario == draft["past"][0]["scenario"]


def test_a_shared_link_hides_trap_kinds_unless_the_sender_says_otherwise(editor, page):
    secret = {"traps": [{"at": "a1", "kind": "mina"}]}
    editor.open(secret).tap("Udostępnij")
    assert editor.shared_scenario() == {"traps": [{"at": "a1", "kind": "unknown"}]}
    editor.tap(page.get_by_label("Zdradź rodzaje"))
    assert editor.shared_scenario() == secret
    editor.tap("Zamknij", "Udostępnij")
    assert editor.shared_scenario() != secret


def test_a_damaged_link_says_so_and_leaves_a_working_board(editor, page):
    page.goto(f"/board#{V1['link'][:-20]}")
    expect(editor.notice).to_contain_text("Link jest uszkodzony")
    assert editor.put(BLOKER).scenario == {"units": [BLOKER]}


def test_a_link_that_the_server_missed_opens_on_a_reload(editor, page):
    page.route("**/api/board/open", lambda route: route.abort(), times=1)
    page.goto(f"/board#{V1['link']}")
    expect(editor.notice).to_contain_text("Link się nie otworzył")
    page.reload()
    assert editor.scenario == V1["scenario"]


def test_a_link_with_a_stale_choice_says_so_and_asks_again(editor, client):
    asked = client.post("/api/v1/hex/rulings", json=PUSH).json["choice"]["id"]
    editor.open({**PUSH, "choices": {asked: "a1"}})
    expect(editor.notice).to_contain_text("Wybierz jeszcze raz")
    assert editor.lit() == ["b3", "c4", "d3"]


def test_a_link_opened_over_a_position_can_be_undone(editor, page):
    editor.open().put(BLOKER).settle()
    page.evaluate("link => { location.hash = link }", V1["link"])
    expect(editor.summary).to_contain_text("nie wybucha")
    assert editor.tap("Cofnij").scenario == {"units": [BLOKER]}


def test_json_comes_out_as_it_went_in_with_the_edits_between(editor, page):
    editor.open().paste(json.dumps(V1["scenario"]))
    editor.tap("Ustaw", "a3", "Przenieś", "a2").settle().tap("Wklej lub skopiuj JSON")
    *others, written_out = V1["scenario"]["units"]
    assert json.loads(page.locator("#json-text").input_value()) == {
        **V1["scenario"],
        "units": [*others, {**written_out, "at": "a2"}],
    }


def test_bad_json_is_pointed_at_and_changes_nothing(editor, page):
    text = '{"units": [{"tile": "moloch/blokre", "at": "c1"}]}'
    editor.open({"units": [BLOKER]}).paste(text)
    expect(page.locator("#json-status")).to_contain_text("/units/0/tile")
    expect(page.locator("#json-text")).to_have_value(text)
    assert editor.scenario == {"units": [BLOKER]}


def test_a_linked_game_is_kept_beside_the_tabs_own(editor, page):
    games = page.locator("#games")
    editor.open().put(BLOKER).settle()
    page.goto("/rules")
    editor.open(PUSH).tap("d3")
    expect(games).to_contain_text("To gra z linku")
    played_on = editor.scenario
    assert editor.tap("Wróć do swojej").scenario == {"units": [BLOKER]}
    page.reload()
    expect(games).to_contain_text("To Twoja gra")
    assert editor.tap("Otwórz grę z linku").scenario == played_on != PUSH

    page.evaluate("link => { location.hash = link }", V1["link"])
    assert editor.undo_from_notice("zastąpił grę z poprzedniego linku").scenario == played_on
    assert editor.tap("Wróć do swojej").scenario == {"units": [BLOKER]}


def test_a_version_2_draft_opens_with_both_games_and_its_unsent_text(editor, page):
    text = (FIXTURES / "draft-v2.json").read_text(encoding="utf-8")
    draft = json.loads(text)
    page.goto("/healthz")
    page.evaluate("text => sessionStorage.setItem('rozjemca.board', text)", text)
    assert editor.open().scenario == draft["state"]["scenario"]
    assert editor.tap("Wróć do swojej").scenario == draft["state"]["own"]["scenario"]
    editor.tap("Wklej lub skopiuj JSON")
    expect(page.locator("#json-text")).to_have_value(draft["typed"])


def test_back_from_a_link_returns_to_the_own_game(editor, page):
    editor.open().put(BLOKER).settle()
    page.evaluate("link => { location.hash = link }", links.encode(PUSH))
    expect(page.locator("#games")).to_contain_text("To gra z linku")
    page.go_back()
    expect(page.locator("#games")).to_contain_text("To Twoja gra")
    assert editor.scenario == {"units": [BLOKER]}


def test_back_to_an_old_address_does_not_rewind_the_game(editor, page):
    editor.open().put(BLOKER).settle()
    page.goto("/rules")
    latest = editor.open().put(unit("moloch/hybryda", "a1")).scenario
    page.go_back()
    page.go_back()
    assert editor.scenario == latest
    assert len(latest["units"]) == 2


def test_two_tabs_keep_their_own_games(editor, page):
    editor.open().put(BLOKER).settle()
    other = Editor(page.context.new_page()).open(PUSH)
    for tab, scenario in ((editor, {"units": [BLOKER]}), (other, PUSH)):
        assert tab.open().scenario == scenario


def test_half_typed_json_survives_back(editor, page):
    field = page.locator("#json-text")
    editor.open().tap("Wklej lub skopiuj JSON")
    field.fill('{"units": [')
    page.goto("/rules")
    page.go_back()
    editor.tap("Wklej lub skopiuj JSON")
    expect(field).to_have_value('{"units": [')
    editor.tap("Pokaż obecną sytuację")
    expect(field).to_have_value("{}")


def test_pasted_empty_lists_leave_the_battle_button_working(editor):
    editor.open().paste(json.dumps({"units": [BLOKER], "actions": [], "choices": {}}))
    assert editor.tap("Bitwa").scenario == {"units": [BLOKER], "actions": [{"do": "battle"}]}
