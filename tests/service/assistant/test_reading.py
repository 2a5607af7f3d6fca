"""How a question is read: whose a state is, who plays, and when to be unsure."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.situations import labelled
from rozjemca_engine.hex import rule
from rozjemca_service.assistant.play import play
from rozjemca_service.assistant.reading.question import MOST_CHARACTERS
from rozjemca_service.assistant.situation import UnsureError
from tests.service.assistant.asking import read_situation

WORDS = sorted({word for question in labelled("tuning") for word in question.q.split()})


def netted(question):
    situation = read_situation(question)
    pieces = {"target": situation.target, "drone": situation.source, "medic": situation.medic}
    return {name for name, piece in pieces.items() if piece and "siec" in piece.markers}


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("zasieciowany dron obok Blokera", {"drone"}),
        ("dron obok zasieciowanego Blokera", {"target"}),
        ("dron w sieci obok Blokera", {"drone"}),
        ("dron obok Blokera w sieci", {"target"}),
        ("dron obok Blokera jest w sieci", {"drone"}),
        ("dron obok Blokera, który jest w sieci", {"target"}),
        ("obok Blokera zasieciowany dron", {"drone"}),
        ("zasieciowany dron obok zasieciowanego Blokera", {"drone", "target"}),
        ("dron wybucha obok Blokera z zasieciowanym medykiem", {"medic"}),
        ("dron wybucha obok zasieciowanego Blokera z medykiem", {"target"}),
        ("niezasieciowany dron obok Blokera", set()),
        ("dron nie jest w sieci i celuje w Blokera", set()),
        ("dron wybucha obok Sieciarza", set()),
        ("Sieciarz trzyma drona, obok stoi Bloker", {"drone"}),
    ],
)
def test_the_net_goes_to_the_unit_that_it_is_said_of(question, expected):
    assert netted(question) == expected


@pytest.mark.parametrize(
    ("question", "tile"),
    [
        ("wycofanie na zwiadowcę", "moloch/zwiadowca"),
        ("wycofanie na własnego zwiadowcę", "partyzanci/zwiadowca"),
        ("dron wybucha obok Strażnika", "hegemonia/straznik"),
        ("snajper w drona strażnika", "partyzanci/dron-straznik"),
        ("snajper w ładunek", "partyzanci/dron-straznik"),
        ("snajper w łowcę", "moloch/lowca"),
        ("snajper w opancerzonego łowcę", "moloch/opancerzony-lowca"),
        ("granat w siłacza", "posterunek/silacz"),
        ("snajper w siłacza z medykiem Posterunku", "posterunek/silacz"),
        ("snajper w zwiadowcę z medpackiem", "partyzanci/zwiadowca"),
        ("snajper w dżagernauta", "moloch/juggernaut"),
        ("snajper w gladaitora", "hegemonia/gladiator"),
        ("snajper w bydlaka\u00a0", "hegemonia/bydlak"),
        ("snajper w Noz\u0307ownika", "borgo/nozownik"),
    ],
)
def test_a_name_means_the_tile_that_fits(question, tile):
    assert read_situation(question).target.tile.id == tile


@pytest.mark.parametrize(
    ("question", "hint"),
    [
        ("Bomba na Mutka z medykiem", "poza zasięgiem"),
        ("Snajper w rannego Mutka", "ginie już po 1 ranie"),
        ("Snajper w Mutka z medpackiem", "tylko jednostki Partyzantów"),
        ("Snajper w Obiekt z medykiem", "Dancer nie ma Medyka"),
        ("Snajper w cyborga", "z której armii"),
        ("mój medyk wchodzi na minę", "z której armii"),
        ("Granat w Mutka", "tylko Borgo"),
        ("Snajper w Juggernauta Borgo", "nie ma żetonu Juggernaut"),
        ("Zasieciowany Mutek wchodzi na minę", "nie może się ruszyć"),
        ("Ładunek na Gladiatora, gdy jest zasieciowany", "„zasieciowany”"),
        ("Ładunek na Blokera pod Burzą", "„Burzą”"),
        ("Snajper i Bomba na Blokera", "jeden efekt"),
        ("Snajper w Blokera i Klauna", "jednym żetonie"),
    ],
)
def test_when_unsure_it_says_what_stands_in_the_way(question, hint):
    with pytest.raises(UnsureError, match=hint):
        read_situation(question)


@pytest.mark.parametrize("word", ["droga", "mniej", "stanu", "mogą", "sądzę", "domem"])
def test_a_common_word_is_not_taken_for_a_typo(word):
    situation = read_situation(f"snajper w Blokera, {word}")
    assert (situation.effect, situation.target.markers) == ("snajper", ())


def test_a_long_story_is_not_played():
    with pytest.raises(UnsureError):
        read_situation("snajper w Blokera".ljust(MOST_CHARACTERS + 1, "?"))


def plays_or_is_unsure(question):
    try:
        played = play(read_situation(question))
    except UnsureError:
        return
    assert played.ruling.status in ("resolved", "illegal")
    assert rule(played.scenario) == played.ruling


@given(st.text(st.characters(), max_size=60))
def test_any_text_is_played_or_refused(text):
    plays_or_is_unsure(f"snajper {text} Bloker")


@settings(max_examples=500)
@given(st.sampled_from(labelled("tuning")), st.data())
def test_a_question_with_words_thrown_in_is_played_or_refused(question, data):
    words = question.q.split()
    for word in data.draw(st.lists(st.sampled_from(WORDS), max_size=3)):
        words.insert(data.draw(st.integers(0, len(words))), word)
    plays_or_is_unsure(" ".join(words))


@pytest.mark.parametrize(
    "question",
    ["dron w skeci celuje w Mutka", "Mutek na minie, ma obok medyaa", "snajper w metka"],
)
def test_a_key_word_mistyped_beyond_mending_is_not_passed_over(question):
    with pytest.raises(UnsureError):
        read_situation(question)
