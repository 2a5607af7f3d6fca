"""The mechanisms, on a few made-up rules."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from rozjemca_corpus.rule import Rule
from rozjemca_corpus.search.finder import Finder
from rozjemca_corpus.search.scope import Gap


def rule(id, title, text, **more):
    game = "boss-monster" if id.startswith("boss") else "neuroshima-hex"
    return Rule(id=id, game=game, title=title, source="base", where="Test", text=text, **more)


RULES = {
    each.id: each
    for each in (
        rule("hex.x.mina", "Mina", "Niszczy jednostkę, chyba że jest Medyk."),
        rule("hex.x.mina.medyk", "Mina a Medyk", "Medyk ginie na Minie. Medyk ratuje."),
        rule("hex.x.medyk", "Medyk", "Ginie zamiast jednostki."),
        rule("hex.x.vegas", "Sztab Vegas", "Obraca jednostki."),
        rule("boss.podstawy.remis", "Remis przy 2–4 graczach", "Remis, remis.", names=("remis",)),
        rule("boss.5-6.remis", "Remis na 5–6 osób", "Liczą się PeDeki."),
    )
}


@pytest.fixture(scope="module")
def finder():
    return Finder(RULES)


def ids(finder, text, game=None):
    return [each.id for each in finder.find(text, game).rules]


def test_a_finer_rule_leads_only_when_all_that_it_is_about_is_asked(finder):
    assert ids(finder, "medyk")[0] == "hex.x.medyk"
    assert ids(finder, "mina")[0] == "hex.x.mina"
    assert ids(finder, "lekarz na minie")[0] == "hex.x.mina.medyk"


def test_with_no_player_count_the_five_or_six_rule_leads_and_its_twin_follows(finder):
    assert ids(finder, "remis") == ["boss.5-6.remis", "boss.podstawy.remis"]
    assert ids(finder, "remis we dwoje")[0] == "boss.podstawy.remis"


def test_a_game_with_no_match_gives_nothing(finder):
    assert ids(finder, "mina", "boss-monster") == []


def test_a_word_known_elsewhere_is_not_mended(finder):
    assert finder.find("medky").question.text == "medyk"
    assert finder.find("medky", known_elsewhere=lambda word: True).question.text == "medky"


def test_an_army_is_covered_once_it_is_held(finder):
    assert finder.find("medyk Vegas").gap == Gap("army", "Vegas")
    assert Finder(RULES, armies=["Vegas"]).find("co obraca sztab Vegas").gap is None


def test_threads_that_build_and_search_at_once_get_the_answers_of_one(finder):
    texts = ["mina", "medyk", "mina medyk", "remis", "jednostka ginie"] * 40
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda text: ids(finder, text), texts)) == [
            ids(finder, text) for text in texts
        ]
        built = pool.map(lambda _: ids(Finder(RULES), "mina"), range(8))
        assert list(built) == [ids(finder, "mina")] * 8
