import pytest

from rozjemca_engine.hex import ARMIES, TILES
from rozjemca_service.library import get_library
from rozjemca_service.library.tile_entries import describe


@pytest.mark.parametrize("case", ["nom", "gen", "ins", "loc"])
def test_every_tile_is_found_first_by_its_name_and_army(case):
    library = get_library()
    asked = {
        f"{getattr(tile.name, case)} {ARMIES[tile.army].name.gen}": library.for_tile(tile.id).id
        for tile in TILES.values()
    }
    assert {text: library.search(text).hits[0].id for text in asked} == asked


@pytest.mark.parametrize(
    ("tile", "text"),
    [
        (
            "moloch/juggernaut",
            "Wojownik Molocha, 1 sztuka w armii. Inicjatywa 1. Cios o sile 2 (N). "
            "Pancerz (N, SE, SW). Strzał o sile 1 (NE). Wytrzymałość: ginie od 2 ran.",
        ),
        (
            "hegemonia/boss",
            "Moduł Hegemonii, 1 sztuka w armii. Łącze (N, NW). "
            "Podłączonym własnym jednostkom daje +1 do siły ciosu i +1 do inicjatywy.",
        ),
        ("posterunek/ruch", "Żeton natychmiastowy Posterunku, 7 sztuk w armii."),
    ],
)
def test_a_face_is_told_in_polish(tile, text):
    assert describe(TILES[tile]) == text


def test_a_rule_that_describes_a_tile_gains_its_figures():
    rule = get_library().for_tile("partyzanci/gustav-2-0")
    assert rule.id == "hex.partyzanci.gustav"
    assert rule.text.endswith(f"\n{describe(TILES['partyzanci/gustav-2-0'])}")


@pytest.mark.parametrize(
    ("tile", "words"),
    [
        ("nowy-jork/odpychacz", "\nOdpychacz: wojownik Nowego Jorku, "),
        ("iron-gang/hak", "\nWojownik Iron Gangu, żeton opcjonalny. "),
        ("mephisto/sonda", "w armii. Pozwala graczowi uruchomić w turze jeden wszczep więcej."),
        ("ludzie-pustyni/sztab", " Rzut o sile 1 z każdego rogu. "),
    ],
)
def test_an_unusual_face_reads_plainly(tile, words):
    assert words in get_library().for_tile(tile).text


def test_what_a_module_grants_is_not_told_as_its_own():
    assert describe(TILES["missisipi/bojler"]).endswith("daje Jad w atakach.")


def test_each_heading_stands_once():
    headings = [heading for heading, _ in get_library().sections()]
    assert headings[:2] == ["Partyzanci", "Pułapki"]
    assert len(headings) == len(set(headings))


def test_an_armys_list_shows_what_it_has_and_lacks():
    library = get_library()
    assert library.search("jakie jednostki ma Borgo").hits[0].id == "hex.borgo.sklad"
    text = library.rule("hex.hegemonia.sklad").text
    assert "Ganger (4)" in text
    assert "Medyk" not in text
