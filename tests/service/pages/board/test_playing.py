import pytest
from playwright.sync_api import expect

from tests.browser import serious_violations, sideways_scroll
from tests.service.pages.board.editor import OTHER_ARMIES, unit

NETTED_DRONE = [
    unit("partyzanci/dron-straznik", "c2"),
    unit("moloch/bloker", "c3"),
    unit("moloch/sieciarz", "d1", "SW"),
    unit("partyzanci/szalony-sid", "d4"),
]
TABLE = {
    "units": [
        unit("partyzanci/sztab", "c5"),
        unit("partyzanci/zarzadca-bunkra", "a3"),
        unit("partyzanci/cyborg-charlie", "c2"),
        unit("moloch/bloker", "c3"),
    ],
    "foundations": [{"at": "e1", "army": "moloch", "kind": "ruchome-piaski"}],
}
ONTO_A_TRAP = {
    "units": [unit("partyzanci/cyborg-charlie", "c2")],
    "traps": [{"at": "c3", "kind": "unknown"}],
    "actions": [{"do": "place", "tile": "moloch/hybryda", "at": "c3"}],
}
PLAYS = [
    (
        ["Wystaw żeton", "partyzanci/uspiony-agent", "b2", "NE", "b3", "Mina"],
        {
            "do": "place",
            "tile": "partyzanci/uspiony-agent",
            "at": "b2",
            "facing": "NE",
            "arm": {"b3": "mina"},
        },
    ),
    (
        ["Ruch", "c3", "d3", "S"],
        {"do": "move", "from": "c3", "to": "d3", "facing": "S", "by": "tile"},
    ),
    (
        ["Ruch", "c3", "e2", "d3", "N"],
        {"do": "move", "from": "c3", "via": "d3", "to": "e2", "facing": "N", "by": "tile"},
    ),
    (
        ["Mobilność lub obrót", "c2", "Tylko obrót", "SW"],
        {"do": "move", "from": "c2", "facing": "SW", "by": "ability"},
    ),
    (["Odepchnięcie", "c2", "c3", "b3"], {"do": "push", "from": "c2", "target": "c3", "to": "b3"}),
    (
        ["Pułapka z Taktyki", "a1", "Zakryta pułapka"],
        {"do": "arm", "at": "a1", "trap": "unknown", "by": "tactics"},
    ),
    (["Zarządca Bunkra", "a3", "NW"], {"do": "implant", "at": "a3", "facing": "NW"}),
    (
        [OTHER_ARMIES, "Mała bomba", "Moloch", "a1", "b1", "b1", "b2"],
        {"do": "small-bomb", "army": "moloch", "cells": ["a1", "b1", "b2"]},
    ),
    (
        ["Połóż Podłoże", "Moloch", "Podłoże", "a1"],
        {"do": "foundation", "army": "moloch", "kind": "podloze", "at": "a1"},
    ),
    (["Bitwa"], {"do": "battle"}),
]


def test_each_kind_of_question_is_answered_by_touch(editor):
    editor.open(TABLE)
    for taps, action in PLAYS:
        assert editor.tap("Zagraj", *taps).scenario == {**TABLE, "actions": [action]}
        editor.tap("Cofnij").settle()


def test_an_armys_own_instant_does_not_ask_who_plays_it(editor):
    editor.open(TABLE).tap("Zagraj", editor.offer("moloch", "Bomba"), "b2")
    assert editor.scenario["actions"] == [{"do": "bomb", "army": "moloch", "at": "b2"}]


def test_a_full_queue_is_told_apart_from_a_lost_connection(editor, page):
    editor.open(TABLE).tap("Zagraj")
    page.route("**/api/board/view", lambda route: route.fulfill(status=503, json={"detail": ""}))
    expect(editor.tap("Koniec tury").notice).to_contain_text("Serwer ma teraz za dużo pracy")


def test_withdrawal_on_an_object_takes_eight_taps(editor):
    editor.open().pick_opponent("dancer")
    editor.put(unit("dancer/obiekt-czerwony", "c3", "S")).tap("Zagraj", "Wycofanie", "c3")
    expect(editor.summary).to_contain_text("1 ranę")
    assert editor.holds("c3") == "c3: Obiekt Czerwony (Dancer), przodem w dół, 1 rana"
    assert editor.taps == 8


def test_the_netted_drone_takes_ten_taps_and_is_told_step_by_step(editor, page):
    editor.open().put(*NETTED_DRONE).tap("Bitwa")
    expect(editor.summary).to_contain_text("nie wybucha")
    assert editor.taps == 10
    assert "już tu nie stoi" in editor.holds("d1")
    assert "w sieci" not in editor.holds("c2")

    editor.tap("Początek", "Następny krok")
    assert "w sieci" in editor.holds("c2")
    editor.tap(page.locator("#steps button", has_text="strzela").first)
    expect(page.locator('#board .arrow[data-kind="ranged"]')).to_have_count(1)
    assert "Sieciarz (Moloch), przodem" in editor.holds("d1")
    editor.tap("Poprzedni krok")
    expect(page.locator('#board .arrow[data-kind="ranged"]')).to_have_count(0)

    editor.tap(page.locator('#steps a[href$="hex.partyzanci.ladunek-wybuchowy.siec"]').first)
    expect(page.locator("#rule-dialog")).to_contain_text("Źródło")


def test_a_reload_comes_back_to_the_summary(editor, page):
    editor.open({"units": NETTED_DRONE, "actions": [{"do": "battle"}]}).tap("Poprzedni krok")
    page.reload()
    editor.settle()
    board, summary = page.locator("#stage").bounding_box(), editor.summary.bounding_box()
    assert summary["y"] >= board["y"] + board["height"]


def test_the_steps_play_by_themselves(editor, page):
    page.clock.install()
    editor.open({"units": NETTED_DRONE, "actions": [{"do": "battle"}]}).tap("Odtwarzaj")
    expect(page.locator("#step-count")).to_contain_text("Krok 1 z")
    page.clock.run_for(120_000)
    expect(page.locator("#step-count")).to_have_text("Wynik")


def test_bitwa_after_a_correction_replays_the_same_battle(editor):
    editor.open({"units": NETTED_DRONE, "actions": [{"do": "battle"}]})
    editor.tap("Ustaw", "d1", "Usuń", "Bitwa")
    assert editor.scenario["actions"] == [{"do": "battle"}]
    assert "już tu nie stoi" in editor.holds("c3")


def test_a_choice_is_asked_with_its_hexes_lit(editor):
    editor.open(TABLE).tap("Zagraj", "Odepchnięcie", "c2", "c3", "Pokaż, dokąd można").settle()
    assert editor.lit() == ["b3", "c4", "d3"]
    assert "choices" not in editor.tap("a1").scenario
    editor.tap("d3").settle()
    assert "Bloker" in editor.holds("d3")
    assert editor.lit() == []


def test_a_push_to_a_forbidden_hex_shows_the_rule(editor):
    editor.open(TABLE).tap("Zagraj", "Odepchnięcie", "c2", "c3", "b2")
    expect(editor.summary).to_contain_text("Tak nie wolno")
    expect(editor.summary.get_by_role("link", name="Odepchnięcie")).to_be_visible()


def test_a_hex_tapped_before_an_action_says_what_to_do(editor):
    editor.open(TABLE).tap("Zagraj", "c2")
    expect(editor.notice).to_contain_text("Najpierw wybierz zagranie")
    expect(editor.tap("Ruch").notice).to_be_empty()


def test_the_ruling_comes_by_itself_when_the_server_is_back(editor, page):
    page.clock.install()
    editor.open(TABLE).tap("Zagraj")
    page.route("**/api/board/view", lambda route: route.abort())
    editor.tap("Wycofanie", "c3")
    expect(editor.notice).to_contain_text("Serwer nie odpowiada")
    page.unroute("**/api/board/view")
    page.clock.run_for(3000)
    expect(editor.summary).to_contain_text("Bloker")
    expect(editor.notice).to_be_empty()


def test_the_keyboard_keeps_its_place_when_a_button_goes(editor, page):
    editor.open({**TABLE, "actions": [{"do": "end-turn"}]})
    page.get_by_role("button", name="Graj dalej").press("Enter")
    expect(page.locator("#to-play")).to_be_focused()
    editor.tap("Ustaw", "c2")
    page.get_by_role("button", name="Przenieś").press("Enter")
    expect(editor.hex("c2")).to_be_focused()


def test_a_medic_choice_lights_only_the_hexes_that_decide_it(editor):
    units = [
        unit("moloch/medyk", "c3"),
        unit("moloch/sieciarz", "c2", "S"),
        unit("moloch/matka", "d3"),
        unit("borgo/silacz", "c1", "S"),
        unit("borgo/silacz", "e3", "NW"),
    ]
    editor.open({"units": units, "actions": [{"do": "battle"}]})
    assert editor.lit() == ["c1", "c2", "d3", "e3"]
    editor.tap("d3").settle()
    assert ["już tu nie stoi" in editor.holds(cell) for cell in ("c2", "d3")] == [True, False]


def test_an_illegal_action_shows_its_rule_and_play_goes_on(editor):
    launch = ["Pułapka z Wyrzutni", "c4", "Mina"]
    again = ["Pułapka z Wyrzutni", "c1", "Sieć"]
    editor.open(TABLE).tap("Zagraj", *launch, "Graj dalej", *again)
    expect(editor.summary).to_contain_text("Tak nie wolno")
    expect(editor.summary.locator('a[href*="hex.partyzanci.sztab"]').first).to_be_visible()
    editor.tap("Zagraj inaczej", "Koniec tury", "Graj dalej", *again)
    assert [action["do"] for action in editor.scenario["actions"]] == ["arm", "end-turn", "arm"]
    assert (editor.holds("c4"), editor.holds("c1")) == ("c4: Mina", "c1: Sieć")


def test_a_face_down_trap_has_a_card_for_each_kind(editor, page):
    editor.open({**ONTO_A_TRAP, "used_traps": ["siec", "paraliz", "wscieklizna"]})
    expect(page.locator(".odds .kind")).to_have_text(["Mina", "Świder", "Zasłona dymna", "Medpack"])
    expect(page.locator(".odds .chance")).to_have_text(["20%", "20%", "20%", "40%"])
    expect(page.locator('.odds[data-kind="mina"]')).to_contain_text("ginie")
    expect(page.locator('.odds[data-kind="swider"]')).to_contain_text("wybierają, dokąd Świder")
    editor.tap(page.locator('.odds[data-kind="zaslona-dymna"]'), "SE").settle()
    assert editor.holds("c3") == "c3: Hybryda (Moloch), przodem w prawo w dół"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_state_of_the_page_fails_axe_or_scrolls_sideways(editor, page, scheme):
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    editor.open(ONTO_A_TRAP)
    mine = page.locator('.odds[data-kind="mina"]')
    for taps in ([], [mine, "Poprzedni krok"], ["Zagraj"], ["Ustaw", "c2"], ["Udostępnij"]):
        editor.tap(*taps).settle()
        assert (taps, serious_violations(page), sideways_scroll(page)) == (taps, [], 0)
