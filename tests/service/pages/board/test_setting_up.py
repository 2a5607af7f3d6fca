from itertools import cycle

from playwright.sync_api import expect

from rozjemca_engine.hex import ARMIES, CELLS, DIRECTIONS
from tests.service.pages.board.editor import unit

BLOKER = unit("moloch/bloker", "c3")


def turned_tiles(count):
    """The worst case: no tile repeats, the armies alternate, and every tile is turned."""
    sides = (ARMIES[army].tiles[1:] for army in ("partyzanci", "hegemonia"))
    tiles = [tile.id for pair in zip(*sides, strict=False) for tile in pair][:count]
    return [unit(*entry) for entry in zip(tiles, CELLS, cycle(DIRECTIONS[1:]), strict=False)]


def test_six_turned_tiles_take_20_taps_and_fourteen_44(editor):
    units = turned_tiles(14)
    editor.open().pick_opponent("hegemonia")
    editor.put(*units[:6])
    assert (editor.scenario, editor.taps) == ({"units": units[:6]}, 20)
    editor.put(*units[6:])
    assert (editor.scenario, editor.taps) == ({"units": units}, 44)


def test_the_hex_may_come_before_the_tile(editor):
    editor.open().tap("c3", "moloch/bloker", "SE")
    assert editor.scenario == {"units": [{**BLOKER, "facing": "SE"}]}


def test_a_unit_gets_wounds_markers_and_a_controller(editor, page):
    editor.open({"units": [BLOKER]}).tap("c3", "Dodaj ranę", "Dodaj ranę", "Dodaj ranę")
    page.get_by_label("Inny znacznik").select_option("jad")
    editor.tap("Połóż znacznik: Jad")
    page.get_by_label("Przejęty przez").select_option("partyzanci")
    state = {"wounds": 2, "markers": ["jad", "jad"], "controller": "partyzanci"}
    assert editor.scenario == {"units": [{**BLOKER, **state}]}
    assert "2 rany" in editor.holds("c3")


def test_a_unit_moves_and_goes_and_undo_brings_it_back(editor):
    editor.open({"units": [BLOKER]}).tap("c3", "Przenieś", "a1")
    moved = {"units": [{**BLOKER, "at": "a1"}]}
    assert editor.scenario == moved
    assert editor.tap("a1", "Usuń").scenario == {}
    assert editor.tap("Cofnij", "Cofnij").scenario == {"units": [BLOKER]}
    assert editor.tap("Ponów").scenario == moved


def test_traps_foundations_and_switches(editor, page):
    editor.open().tap("Zakryta pułapka", "b2", "Mina", "b3", "Podłoże", "c3").put(BLOKER)
    editor.tap(page.get_by_role("checkbox", name="ostatni żeton"))
    editor.tap(page.get_by_role("checkbox", name="Wybuch Klauna"))
    assert editor.scenario == {
        "units": [BLOKER],
        "traps": [{"at": "b2", "kind": "unknown"}, {"at": "b3", "kind": "mina"}],
        "foundations": [{"at": "c3", "army": "moloch", "kind": "podloze"}],
        "last_tile_drawn": True,
        "options": {"clown_wounds_hq": False},
    }


def test_the_strip_shows_and_sets_used_markers(editor, page):
    editor.open({"units": [BLOKER], "traps": [{"at": "a1", "kind": "mina"}]})
    expect(page.locator("#trap-strip button")).to_have_count(8)
    expect(page.get_by_role("button", name="Mina na planszy")).to_be_disabled()
    assert editor.tap("Świder w puli").scenario["used_traps"] == ["swider"]
    assert editor.tap("c3", "Połóż znacznik: Sieć").scenario["used_traps"] == ["swider", "siec"]
    # The pool has one Sieć, so a second marker is another army's.
    assert editor.tap("Połóż znacznik: Sieć").scenario["used_traps"] == ["swider", "siec"]
    editor.tap("Zdejmij znacznik: Sieć", "Zdejmij znacznik: Sieć", "Świder zużyta")
    assert "used_traps" not in editor.scenario


def test_an_impossible_edit_is_explained_and_taken_back(editor):
    position = {"units": [BLOKER], "used_traps": ["mina"]}
    editor.open(position).tap("Mina", "a1")
    expect(editor.notice).to_contain_text("Za dużo znaczników Miny")
    assert editor.scenario == position


def test_the_mouse_drags_tiles_on_across_and_off(editor, page):
    page.set_viewport_size({"width": 1280, "height": 800})
    editor.open()
    page.locator('[data-pick="moloch/bloker"]').drag_to(editor.hex("c3"))
    assert editor.scenario == {"units": [BLOKER]}
    editor.hex("c3").drag_to(editor.hex("e1"))
    assert editor.scenario == {"units": [{**BLOKER, "at": "e1"}]}
    editor.hex("e1").drag_to(page.locator(".site-header"))
    assert editor.scenario == {}


def test_a_finger_that_rests_on_a_tile_drags_it(editor):
    editor.open({"units": [BLOKER]}).drag("c3", "c1", rest_ms=400)
    assert editor.scenario == {"units": [{**BLOKER, "at": "c1"}]}
    assert editor.tap("c1", "Usuń").scenario == {}


def test_a_swipe_from_a_tile_scrolls_and_changes_nothing(editor, page):
    position = {"units": [{**BLOKER, "at": "c5"}, unit("moloch/hybryda", "c1")]}
    editor.open(position).drag("c5", "c1")
    assert page.evaluate("scrollY") > 0
    assert editor.scenario == position


def test_every_name_can_be_read_and_a_known_trap_has_one(editor, page):
    editor.open({"traps": [{"at": "a1", "kind": "mina"}]})
    expect(page.locator('[data-pick="moloch/bloker"]')).to_be_attached()
    sizes = page.locator(".pick span, .pick small").evaluate_all(
        "names => names.map(name => parseFloat(getComputedStyle(name).fontSize))"
    )
    assert min(sizes) >= 12
    expect(page.locator('#board [data-list="traps"] text')).to_have_text("Mina")


def test_face_down_traps_are_not_counted_in_the_pool(editor, page):
    face_down = [{"at": at, "kind": "unknown"} for at in ("a1", "a2", "a3", "b1")]
    editor.open({"traps": face_down, "used_traps": ["mina"]})
    for tab, strip in (("Ustaw", "#trap-strip"), ("Zagraj", "#traps-now")):
        editor.tap(tab)
        expect(page.locator(strip)).to_contain_text("Zakryte na planszy: 4. W puli: 3.")
        states = page.locator(f"{strip} small").all_text_contents()
        assert sorted(states) == [*["w puli lub zakryta"] * 7, "zużyta"]


def test_the_keyboard_alone_sets_up_and_plays(editor, page):
    editor.open()
    page.locator('[data-pick="moloch/hybryda"]').press("Enter")
    for key in ("ArrowUp", "Enter", "r", "r", "r"):
        page.keyboard.press(key)
    hybryda = unit("moloch/hybryda", "c2", "S")
    assert editor.scenario == {"units": [hybryda]}
    page.keyboard.press("Delete")
    assert editor.scenario == {}
    page.keyboard.press("Control+z")
    assert editor.scenario == {"units": [hybryda]}
    page.locator("#battle").press("Enter")
    expect(page.locator("#step-count")).to_have_text("Wynik")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#step-count")).to_contain_text("Krok 1 z")


def test_setting_up_goes_on_while_the_server_is_away(editor, page):
    editor.open()
    expect(page.locator('[data-pick="moloch/bloker"]')).to_be_attached()
    page.route("**/api/board/view", lambda route: route.abort())
    editor.put(BLOKER)
    expect(editor.notice).to_contain_text("Serwer nie odpowiada")
    assert "Bloker" in editor.holds("c3")
    page.unroute("**/api/board/view")
    assert editor.scenario == {"units": [BLOKER]}
