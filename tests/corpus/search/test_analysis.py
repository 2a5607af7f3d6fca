import unicodedata

import pytest

from rozjemca_corpus.search.analysis import analyse, terms
from rozjemca_corpus.search.lexicon import Lexicon, read_vocabulary
from rozjemca_corpus.search.words import fold


@pytest.mark.parametrize(
    "spellings",
    [
        [
            "Ładunek Wybuchowy",
            "ladunku wybuchowego",
            "ŁADUNKIEM WYBUCHOWYM",
            "ła\xaddunek wybuchowy",
        ],
        ["Świder", unicodedata.normalize("NFD", "świdrem"), "wiertło", "drill", "ＳＷＩＤＥＲ"],
        ["własny", "własną", "swoich", "my"],
        ["Wścieklizna", "friendly fire"],
        ["ganger", "gangerze", "gangerami"],
        ["hybryda", "hybrydzie"],
        ["beczka", "beczek"],
        ["buff", "zbuffować"],
        ["5-6", "w szóstkę", "pięciu graczy", "6 players"],
        ["2–4", "we dwoje", "na trzy osoby"],
    ],
)
def test_spellings_of_one_thing_give_the_same_terms(spellings):
    assert terms(spellings[0])
    assert [terms(each) for each in spellings] == [terms(spellings[0])] * len(spellings)


@pytest.mark.parametrize(
    ("one", "other"),
    [("szał", "szalony"), ("Głupiec", "głupie"), ("Bracia", "brać"), ("ruch", "ruchome piaski")],
)
def test_words_that_only_look_alike_stay_apart(one, other):
    assert set(terms(one)) - set(terms(other))


def test_fillers_and_punctuation_give_no_terms():
    assert terms('Hej, czy to się właśnie tak... "robi"?! *:()') == []


def test_a_word_keeps_its_place_in_the_text():
    text = unicodedata.normalize("NFD", "Sieć, a żeton?")
    assert [fold(text[word.start : word.end]) for word in analyse(text)] == ["siec", "a", "zeton"]


def test_each_kind_of_pattern():
    lexicon = Lexicon({"a": "mina, =mine, zasieci*, 5|6 osób", "b": "zasieciowany, mina"})
    assert lexicon.of_word("minami") == ("a", "b")
    assert lexicon.of_word("mine") == ("a",)
    assert lexicon.of_word("zasieciuje") == ("a",)
    assert lexicon.of_word("zasieciowany") == ("b",)
    assert lexicon.of_word("minister") == ()
    assert list(lexicon.phrases(["na", "6", "osobach"])) == [(1, 3, ("a",))]


def test_no_filler_or_other_list_hides_a_synonym():
    hidden = [
        word
        for group in read_vocabulary("synonyms").values()
        for concept, patterns in group.items()
        for word in (pattern.strip().lstrip("=") for pattern in patterns.split(","))
        if word.isalpha() and concept.upper() not in terms(word)
    ]
    assert hidden == []
