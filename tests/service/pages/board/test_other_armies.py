from playwright.sync_api import expect

from tests.browser import serious_violations, sideways_scroll
from tests.service.pages.board.editor import unit


def test_water_comes_with_the_pirates_and_a_boat_drifts_on_it(editor, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url.partition("/armies/")[2]))
    expect(editor.open().hex("w12")).to_be_hidden()
    editor.pick_opponent("piraci")
    assert len(editor.tap("piraci/motorowka").lit()) == 12
    editor.tap("w12", "SE", "Bitwa").settle().tap("S").settle()
    assert editor.holds("w1") == "w1: Motorówka (Piraci), przodem w dół"
    assert set(asked) == {"", "partyzanci", "moloch", "piraci"}

    expect(editor.summary).not_to_contain_text("wynik niepełny")
    expect(editor.tap("Graj dalej", "Fala").summary).to_contain_text("wynik niepełny")

    editor.tap("Ustaw").pick_opponent("moloch")
    expect(editor.hex("w12")).to_be_visible()
    expect(editor.tap("Wyczyść planszę").hex("w12")).to_be_hidden()


def test_several_units_move_in_one_action_and_a_direction_is_an_arrow(editor):
    objects = [unit("dancer/obiekt-zolty", "c3"), unit("dancer/obiekt-czerwony", "e3")]
    editor.open({"units": objects})
    editor.tap("Zagraj", "Taniec", "c3", "e3", "S", "e3", "c3", "N", "To wszystko").settle()
    assert editor.holds("e3") == "e3: Obiekt Żółty (Dancer), przodem w dół"
    editor.tap("Graj dalej", "Akcja: atak", "c3", "Kierunek: w prawo w górę")
    played = {"do": "play", "tile": "dancer/akcja", "as": "attack", "targets": ["c3"]}
    assert editor.scenario["actions"][1] == {**played, "facing": "NE"}


def test_an_armys_foundation_and_position_keys_are_set_by_touch(editor, page):
    editor.open().pick_opponent("nowy-jork")
    editor.tap("nowy-jork/mina", "a1").pick_opponent("smart")
    editor.tap(page.get_by_role("checkbox", name="Zagrano Terror"))
    editor.tap(page.get_by_role("checkbox", name="już się skończyła"))
    editor.pick_opponent("death-breath")
    for zombie in ("anomalia", "zombiak"):
        page.get_by_label("Pula Zombie").first.select_option(f"death-breath/{zombie}")
    assert editor.tap("Usuń: Anomalia").scenario == {
        "foundations": [{"at": "a1", "army": "nowy-jork", "kind": "mina"}],
        "terror": {"army": "smart", "started": True},
        "zombie_pool": ["death-breath/zombiak"],
    }
    assert (serious_violations(page), sideways_scroll(page)) == ([], 0)


def test_an_executioner_is_played_onto_an_enemy(editor):
    units = [unit("stalowa-policja/sztab", "a1"), unit("partyzanci/szalony-sid", "c3")]
    editor.open({"units": units})
    editor.tap("Zagraj", "Wystaw żeton", "stalowa-policja/egzekutor", "c3", "N").settle()
    assert editor.holds("c3").startswith("c3: Egzekutor")
