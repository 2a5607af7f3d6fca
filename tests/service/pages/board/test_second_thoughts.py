"""Slips, corrections and a lost connection: none costs more than it must, or costs it silently."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import tap_quickly
from tests.service.pages.board.editor import unit

BLOKER = unit("moloch/bloker", "c3")
CHARLIE = unit("partyzanci/cyborg-charlie", "c2")
TRAP = {"at": "b2", "kind": "unknown"}
BATTLE, END_TURN = {"do": "battle"}, {"do": "end-turn"}
ONTO_THE_TRAP = {"do": "place", "tile": "moloch/hybryda", "at": "b2", "facing": "S"}
PUSH = {"do": "push", "from": "c2", "target": "c3"}
VIEW = "**/api/board/view"


def test_whatever_is_replaced_or_removed_can_be_brought_back_from_its_notice(editor):
    game = {"units": [BLOKER, CHARLIE], "traps": [TRAP], "actions": [END_TURN]}
    editor.open(game)
    for taps, notice in [
        (["Ustaw", "moloch/hybryda", "c3"], "Zastąpiono na c3: Bloker."),
        (["Ustaw", "Mina", "c3"], "Zastąpiono na c3: Bloker."),
        (["Ustaw", "c2", "Przenieś", "c3"], "Zastąpiono na c3: Bloker."),
        (["Ustaw", "moloch/hybryda", "b2", "Zastąp pułapkę"], "na b2: Zakryta pułapka."),
        (["Ustaw", "c3", "Usuń"], "Usunięto z c3: Bloker."),
        (["Ustaw", "Wyczyść planszę"], "Wyczyszczono planszę."),
        (["Zagraj", "Usuń zagranie 1"], "Usunięto zagranie „Koniec tury”."),
        (["Zagraj", "Usuń wszystkie zagrania"], "Usunięto wszystkie zagrania."),
    ]:
        assert editor.tap(*taps).scenario != game
        assert editor.undo_from_notice(notice).scenario == game
    assert editor.paste("{}").undo_from_notice("JSON zastąpił").scenario == game


def test_a_unit_put_on_a_trap_is_offered_to_be_played_there(editor):
    position = {"units": [BLOKER], "traps": [TRAP]}
    assert editor.open(position).tap("moloch/hybryda", "b2").scenario == position
    editor.tap("Zagraj na pułapkę", "S")
    assert editor.scenario == {**position, "actions": [ONTO_THE_TRAP]}

    # Once the Hybryda has set the trap off, another unit can only go there instead of it.
    editor.tap(editor.page.locator('.odds[data-kind="mina"]')).settle()
    editor.tap("Ustaw", "c3", "Przenieś", "b2", "Zagraj na pułapkę", "Zagraj zamiast nich", "N")
    step = {"do": "move", "from": "c3", "to": "b2", "facing": "N", "by": "tile"}
    assert editor.scenario == {**position, "actions": [step]}


def test_removing_an_action_keeps_the_later_decisions(editor):
    choices = {"action-1.trap.b2": "siec", "action-2.push.c3": "d3"}
    actions = [END_TURN, ONTO_THE_TRAP, PUSH]
    editor.open(
        {"units": [BLOKER, CHARLIE], "traps": [TRAP], "actions": actions, "choices": choices}
    )
    editor.tap("Zagraj", "Usuń zagranie 1")
    assert editor.scenario["choices"] == {"action-0.trap.b2": "siec", "action-1.push.c3": "d3"}
    assert editor.tap("Usuń zagranie 1").scenario["choices"] == {"action-0.push.c3": "d3"}
    assert "Bloker" in editor.holds("d3")


def test_an_action_made_illegal_is_not_overwritten_and_later_decisions_wait(editor, page, client):
    withdrawal = {"do": "withdraw", "target": "a1"}
    units = [BLOKER, CHARLIE, unit("moloch/hybryda", "a1")]
    chosen = {"action-1.push.c3": "d3"}
    editor.open({"units": units, "actions": [withdrawal, PUSH], "choices": chosen})
    editor.tap("Ustaw", "a1", "Usuń").settle().tap("Zagraj", "Koniec tury")
    assert editor.scenario["actions"] == [END_TURN, withdrawal, PUSH]

    editor.tap("Wklej lub skopiuj JSON")
    copied = json.loads(page.locator("#json-text").input_value())
    assert client.post("/api/v1/hex/rulings", json=copied).json["status"] == "illegal"

    editor.tap("Zamknij", "Do ostatniego", "Usuń to zagranie").settle()
    assert "Bloker" in editor.holds("d3")


def test_an_illegal_last_action_is_replaced_with_a_notice(editor):
    game = {"actions": [PUSH]}
    assert editor.open(game).tap("Zagraj", "Koniec tury").scenario == {"actions": [END_TURN]}
    assert editor.undo_from_notice("zastąpiło „Odepchnięcie").scenario == game


def test_the_last_tile_ticked_in_mid_game_leaves_earlier_battles_legal(editor, page):
    box = page.get_by_role("checkbox", name="ostatni żeton")
    game = {"units": [BLOKER], "actions": [BATTLE]}
    editor.open(game).tap("Ustaw", box).settle().tap("Zagraj", page.locator("#battle"))
    assert editor.scenario["actions"] == [BATTLE, {"do": "last-tile"}, {**BATTLE, "final": True}]
    assert editor.tap("Cofnij", "Ustaw", box).scenario == game
    assert editor.tap(box, "Nie, przed nimi").scenario == {**game, "last_tile_drawn": True}


def test_bitwa_after_a_correction_shows_the_same_battle_even_if_play_went_on(editor):
    game = {"units": [BLOKER, CHARLIE], "actions": [BATTLE, END_TURN]}
    editor.open(game).tap("Ustaw", "c3", "Dodaj ranę", "Dodaj ranę", "Bitwa")
    expect(editor.summary).to_contain_text("Zagranie 1 z 2 · Bitwa")
    expect(editor.summary).to_contain_text("Ginie tylko Bloker")
    assert editor.scenario["actions"] == game["actions"]


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_refused_edit_made_offline_costs_only_itself(editor, page, is_reloaded):
    position = {"units": [BLOKER], "used_traps": ["mina"]}
    editor.open(position)
    page.route(VIEW, lambda route: route.abort())
    editor.tap("Mina", "c3").put(CHARLIE).tap("Sieć", "a1")
    if is_reloaded:
        page.reload()
    editor.tap("Bitwa")
    expect(editor.notice).to_contain_text("Bitwa czeka na serwer")
    page.unroute(VIEW)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(editor.summary).to_contain_text("Bloker")
    expect(editor.notice).to_contain_text("Za dużo znaczników Miny")
    kept = {"units": [CHARLIE, BLOKER], "traps": [{"at": "a1", "kind": "siec"}]}
    assert editor.scenario == {**position, **kept, "actions": [BATTLE]}


def test_a_server_that_refuses_everything_costs_no_edit(editor, page):
    editor.open({"units": [BLOKER]})
    page.route(VIEW, lambda route: route.fulfill(status=404, json={"detail": "Nie ma."}))
    expect(editor.put(CHARLIE).notice).to_contain_text("Serwer nie odpowiada")
    page.unroute(VIEW)
    page.evaluate("dispatchEvent(new Event('online'))")
    assert editor.scenario == {"units": [BLOKER, CHARLIE]}


def test_a_double_tap_does_one_thing(editor, page):
    def twice(name):
        tap_quickly(page.get_by_role("button", name=name, exact=True))
        return editor.scenario.get("actions")

    editor.open({"units": [BLOKER]}).tap("moloch/hybryda")
    tap_quickly(editor.hex("a1"))
    expect(page.locator("#inspector")).to_be_empty()
    assert twice("Bitwa") == [BATTLE]
    assert twice("Graj dalej") == [BATTLE]
    expect(page.locator("#question")).to_be_empty()
    assert twice("Koniec tury") == [BATTLE, END_TURN]
    editor.tap("Zagraj")
    assert twice("Usuń zagranie 1") == [END_TURN]

    # A counter is meant to be tapped in a row.
    editor.tap("Ustaw", "c3")
    twice("Dodaj ranę")
    assert "2 rany" in editor.holds("c3")
