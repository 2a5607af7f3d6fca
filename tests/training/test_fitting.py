import json

import pytest

from rozjemca_corpus.search.features import tokens
from rozjemca_corpus.search.finder import speller_for
from rozjemca_corpus.search.names import Names
from rozjemca_corpus.search.question import Analyser
from rozjemca_corpus.search.vectors import Space, cosine, unit
from rozjemca_service.library.library import all_rules
from rozjemca_service.library.things import things
from training.examples import FOLDER, Example
from training.networks import fit_network
from training.renaming import renamed
from training.space import fit_space

RULES = all_rules()
THINGS = list(things(RULES))


@pytest.fixture(scope="module")
def analyser():
    names = Names(THINGS)
    return Analyser(speller_for(RULES, names), names)


def test_every_training_question_is_labelled_with_rules_that_exist():
    lines = (
        line for path in FOLDER.glob("*.jsonl") for line in path.read_text("utf-8").splitlines()
    )
    topics = {id for line in lines for id in json.loads(line)["topics"]}
    assert topics
    assert topics - set(RULES) == set()


def test_fitting_learns_a_word_that_no_rule_has_and_does_so_alike_each_time(analyser):
    slang = {"hex.pulapki.mina": "bumek", "hex.podstawy.medyk": "znachorek"}
    rules = {id: RULES[id] for id in slang}
    known = [
        Example(analyser.read(f"{opening} {word}?"), (id,), None)
        for id, word in slang.items()
        for opening in ("co robi", "jak działa", "po co jest", "kiedy działa")
    ]
    features, vectors = fit_space(known, rules, analyser)
    for id, word in slang.items():
        asked = Space(features).of_tokens(tokens(analyser.read(f"a {word}?")))
        assert max(rules, key=lambda each: cosine(asked, unit(vectors[each]))) == id
    assert fit_space(known, rules, analyser)[0].rows == features.rows


def test_a_network_learns_how_signals_combine():
    choices = [[({"a": a, "b": b}, a != b)] for a in (0, 5) for b in (0, 5)]
    network = fit_network(choices)
    assert [network(signals) > 0 for ((signals, _),) in choices] == [False, True, True, False]


def test_a_question_about_any_trap_is_asked_again_about_a_named_one(analyser):
    def again(text, id):
        example = Example(analyser.read(text), (id,), 0)
        return [each.question for each in renamed([example], RULES, THINGS, analyser)]

    general = again("Czy pułapka blokuje strzał?", "hex.pulapki.zasady.linia-strzalu")
    assert [question.names[0].things[0].kind for question in general] == ["trap", "trap"]
    assert again("Która pułapka zabija?", "hex.pulapki.mina") == []
