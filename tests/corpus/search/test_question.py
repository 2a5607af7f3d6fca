import unicodedata

import pytest

from rozjemca_corpus.search.names import Names, Thing
from rozjemca_corpus.search.player_counts import count_asked
from rozjemca_corpus.search.question import Analyser
from rozjemca_corpus.search.spelling import Speller
from rozjemca_corpus.search.words import sentences, stems


def tile(id, *spellings):
    return Thing("tile", id, spellings, frozenset({"tile", id.partition("/")[0]}))


NAMES = Names(
    [
        tile("borgo/mutek", "Mutek", "Mutka"),
        tile("borgo/medyk", "Medyk"),
        tile("moloch/matka", "Matka"),
        tile("moloch/medyk", "Medyk"),
        Thing("army", "vegas", ("Vegas",), frozenset({"vegas"})),
        Thing("tile", "vegas/medyk", ("Medyk",), frozenset({"tile", "vegas"}), claim="later"),
        Thing("tile", "vegas/obrot", ("Obrót",), frozenset({"tile", "vegas"}), claim="faint"),
        tile("partyzanci/zwiadowca", "Zwiadowca"),
        tile("partyzanci/weteran", "Zwiadowca Weteran"),
    ]
)
read = Analyser(Speller(NAMES.spellings, ["Rozbrojenie pułapki"], {"matma"}), NAMES).read


@pytest.mark.parametrize(
    "spellings",
    [
        [
            "Ładunek Wybuchowy",
            "ladunku wybuchowego",
            "ŁADUNKIEM WYBUCHOWYM",
            "ła\xaddunek wybuchowy",
        ],
        ["Świder", unicodedata.normalize("NFD", "świder"), "ＳＷＩＤＥＲ"],
        ["ganger", "gangerze", "gangerami"],
        ["hybryda", "hybrydzie"],
        ["beczka", "beczek"],
    ],
)
def test_spellings_of_one_thing_give_the_same_stems(spellings):
    assert [stems(each) for each in spellings] == [stems(spellings[0])] * len(spellings)


def test_the_sentence_that_asks_is_told_from_its_background():
    question = read("Cześć! Gram np. Gustavem 2.0, a kolega nie. Czy Medyk ginie? Dzięki")
    asking = [word.written for word in question.words if word.sentence in question.asking]
    assert asking == ["Czy", "Medyk", "ginie"]
    assert question.words[-1].sentence - question.words[0].sentence == 3


def test_with_no_question_mark_all_of_it_asks():
    question = read("medyk stoi. co dalej")
    assert {word.sentence for word in question.words} == question.asking


def test_the_longest_name_wins_and_none_crosses_a_comma():
    def named(text):
        return [[thing.id for thing in name.things] for name in read(text).names]

    assert named("przy Zwiadowcy Weteranie") == [["partyzanci/weteran"]]
    assert named("zwiadowca, weteran") == [["partyzanci/zwiadowca"]]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("gram z Vegas, czy medyk", ["vegas", "borgo/medyk", "moloch/medyk"]),
        ("medyk Vegas", ["vegas/medyk", "vegas"]),
        ("mam medyk. Vegas gra", ["borgo/medyk", "moloch/medyk", "vegas"]),
        ("obrót", []),
        ("Vegas, obrót", ["vegas", "vegas/obrot"]),
    ],
)
def test_a_later_army_has_a_shared_or_everyday_name_only_if_that_is_said(text, meant):
    assert [thing.id for name in read(text).names for thing in name.things] == meant


def test_a_shared_name_has_the_tags_that_hold_for_all_its_bearers():
    assert read("medykiem").names[0].tags == {"tile"}


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [
        ("Medky i rozbrojneie", "Medyk i rozbrojenie"),
        ("zwiad", "zwiadowca"),
        ("zwiadowcaweteran", "zwiadowca weteran"),
        ("to matma?", None),
        ("co robi Metka?", None),
    ],
)
def test_only_a_clear_slip_is_mended(text, suggestion):
    assert read(text).suggestion == suggestion


def test_a_word_known_elsewhere_is_not_mended():
    assert read("medky", lambda word, mended: True).suggestion is None


def test_an_unknown_name_is_one_that_no_rule_has():
    assert [w.written for w in read("Czy Kosiarka bije Mutka?").unknown_names] == ["Kosiarka"]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("gramy w szóstkę", "5–6"),
        ("na 5-6", "5–6"),
        ("Five players, and two players tie", "5–6"),
        ("nas jest troje", "2–4"),
        ("na trzy osoby", "2–4"),
        ("mam 5 ran i 3 dusze", None),
    ],
)
def test_the_player_count_is_read(text, count):
    assert count_asked(read(text)) == count


def test_a_rule_is_cut_into_sentences():
    assert sentences("Raz, np. Mina. Dwa 2.0!\ntrzy") == ["Raz, np. Mina.", "Dwa 2.0!", "trzy"]
