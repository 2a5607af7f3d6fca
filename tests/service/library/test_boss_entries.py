import pytest

from rozjemca_engine.boss_monster.bosses import BOSSES
from rozjemca_service.library import get_library
from rozjemca_service.library.boss_entries import boss_entries

ENTRIES = boss_entries()


def test_a_boss_has_its_box_xp_and_treasure():
    entry = ENTRIES["boss.bossowie.kleopatra"]
    assert "z podstawowego pudełka. Ma 850 PeDeków (XP) i skarb Złodzieja" in entry.text
    assert "Cleopatra" in entry.names


def test_only_figures_from_one_card_list_are_marked_as_less_certain():
    for id, boss in BOSSES.items():
        entry = ENTRIES[f"boss.bossowie.{id}"]
        assert entry.unconfirmed == ("z jednego spisu" in entry.text) == boss.unconfirmed


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("lista", "z Twardego Lądowania: Mando (855), Imperiatrix (475) i Klonos (175)."),
        ("najwiecej-pedekow", "najwięcej PeDeków ma Nicolius (975), a najmniej Klonos (175)."),
        ("najwiecej-pedekow", "pudełka najwięcej PeDeków ma Drakulord (900), a najmniej Robobo"),
        ("skarby", "Nicolius, Dr. Timebender, Cerebellus, Bałamutia i Kazanna mają skarb Maga"),
        ("skarby", "Imperiatrix, Klonos i Mando znamy tylko z jednego spisu kart"),
    ],
)
def test_the_lists_compare_the_bosses(name, words):
    assert words in ENTRIES[f"boss.bossowie.{name}"].text


def test_every_reference_leads_to_a_rule():
    cited = {id for entry in ENTRIES.values() for id in entry.related}
    assert [id for id in cited if get_library().rule(id) is None] == []


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("ile PD ma Kleopatra", "kleopatra"),
        ("jaki boss ma najwięcej PD", "najwiecej-pedekow"),
        ("którzy bossowie mają skarb maga", "skarby"),
    ],
)
def test_a_question_about_bosses_finds_its_entry(question, name):
    verdict = get_library().consult(get_library().read(question))
    assert verdict.confidence != "none"
    assert verdict.hits[0].id == f"boss.bossowie.{name}"
