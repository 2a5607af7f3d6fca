"""The shipped model, on rules that it was not fitted on."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from rozjemca_corpus.rule import Rule
from rozjemca_corpus.rule_files import load_rules
from rozjemca_corpus.search.finder import Finder
from rozjemca_corpus.search.model import Model
from rozjemca_corpus.search.vectors import Table

LAMPLIGHTER = Rule(
    id="hex.straz.latarnik",
    game="neuroshima-hex",
    title="Latarnik",
    source="base",
    where="Test",
    text="Latarnik stoi w miejscu. Oświetla sąsiednie pola i odkrywa leżące na nich pułapki.",
    questions=("Co robi Latarnik?",),
)
RULES = load_rules() | {LAMPLIGHTER.id: LAMPLIGHTER}


@pytest.fixture(scope="module")
def finder():
    return Finder(RULES, [], Model.load())


def ids(finder, text, game=None):
    return [each.id for each in finder.find(finder.analyser.read(text), game).rules]


@pytest.mark.parametrize("text", ["latarnika", "Hej, czy latarnik oświetla pola obok siebie?"])
def test_a_rule_added_without_a_refit_is_found(finder, text):
    assert ids(finder, text)[0] == LAMPLIGHTER.id


def test_a_game_holds_for_every_hit(finder):
    assert {RULES[id].game for id in ids(finder, "remis", "neuroshima-hex")} == {"neuroshima-hex"}


def test_the_sentence_that_bears_on_the_question_is_picked(finder):
    finding = finder.find(finder.analyser.read("czy odkrywa pułapki"))
    assert finder.bearing_sentence(LAMPLIGHTER.text, finding).startswith("Oświetla")


def test_threads_that_search_at_once_get_the_answers_of_one(finder):
    texts = ["mina", "medyk", "mina medyk", "remis", "jednostka ginie"] * 10
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda text: ids(finder, text), texts)) == [
            ids(finder, text) for text in texts
        ]


def test_a_saved_model_loads_as_it_was_and_is_the_same_file_each_time(tmp_path):
    table = Table(["a", "b"], bytes([1, 255, 3, 4]))
    Model(table, table, frozenset({"x", "y"}), Model.load().networks).save(tmp_path / "once.zip")
    loaded = Model.load(tmp_path / "once.zip")
    loaded.save(tmp_path / "twice.zip")
    assert (list(loaded.rules["a"]), loaded.good_words) == ([1, -1], {"x", "y"})
    assert (tmp_path / "once.zip").read_bytes() == (tmp_path / "twice.zip").read_bytes()
