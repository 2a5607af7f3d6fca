"""How a question is read: whose a state is, when to offer, and what a follow-up changes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.situations import fate, labelled
from rozjemca_engine.hex import rule
from tests.service.assistant.hex.asking import understand

QUESTIONS = [line["q"] for line in labelled("held-out")]
WORDS = sorted({word for question in QUESTIONS for word in question.split()})


def netted(question):
    scenario = understand(question).certain.scenario
    held = rule(scenario, positions=True).steps[0].netted
    return {unit["tile"].split("/")[1] for unit in scenario["units"] if unit["at"] in held}


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("zasieciowany dron obok Blokera", {"dron-straznik"}),
        ("dron obok zasieciowanego Blokera", {"bloker"}),
        ("dron w sieci obok Blokera", {"dron-straznik"}),
        ("dron obok Blokera w sieci", {"bloker"}),
        ("dron obok Blokera jest w sieci", {"dron-straznik"}),
        ("dron obok Blokera, który jest w sieci", {"bloker"}),
        ("zasieciowany dron obok zasieciowanego Blokera", {"dron-straznik", "bloker"}),
        ("dron wybucha obok Blokera z zasieciowanym medykiem", {"medyk"}),
        ("dron nie jest w sieci i celuje w Blokera", set()),
        ("Sieciarz trzyma drona, obok stoi Bloker", {"dron-straznik"}),
    ],
)
def test_the_net_goes_to_the_unit_that_it_is_said_of(question, expected):
    assert netted(question) == expected


@pytest.mark.parametrize(
    ("question", "tile"),
    [
        ("wycofanie na zwiadowcę", "moloch/zwiadowca"),
        ("wycofanie na własnego zwiadowcę", "partyzanci/zwiadowca"),
        ("snajper w ładunek", "partyzanci/dron-straznik"),
        ("granat w siłacza", "posterunek/silacz"),
        ("snajper w siłacza z medykiem Posterunku", "posterunek/silacz"),
        ("snajper w gladaitora", "hegemonia/gladiator"),
        ("snajper w Oficera II", "hegemonia/oficer-ii"),
        ("snajper w Oficera i co teraz", "moloch/oficer"),
        ("snajper w Matkę", "moloch/matka"),
        ("snajper w Matkę Piratów", "piraci/matka"),
    ],
)
def test_a_name_means_the_tile_that_fits(question, tile):
    assert understand(question).certain.scenario["units"][0]["tile"] == tile


@pytest.mark.parametrize(
    "question",
    [
        "Ładunek na Gladiatora, gdy jest zasieciowany",
        "Ładunek na Blokera pod Burzą",
        "Gladiator wszedł na Minę. Czy Mina zostaje?",
        "Czy sparaliżowany Sztab rzuci Granat?",
        "Snajper i Bomba na Blokera",
        "Dron był w sieci. Wybuchnie obok Blokera?",
        "Hybryda strzela w pancerz Mutka",
        "Sieciarz Hegemonii stoi obok Łowcy, możliwe że go łapie. Łowca bije Gangera. Zginie?",
        "Gramy tak, że Snajper zadaje 2 rany. Snajper w całego Juggernauta, spada?",
        "mam na ręce snajpera, ruch i komandosa, co wywalić?",
    ],
)
def test_what_the_words_do_not_settle_gets_no_verdict(question):
    assert understand(question).certain is None


@pytest.mark.parametrize(
    ("question", "tile", "fates"),
    [
        ("Komandos strzela z daleka w Prowokatorkę", "*/prowokatorka", ["gone", "unhurt"]),
        ("Bomba na Mutka z medykiem", "borgo/mutek", ["unhurt", "gone"]),
        ("mój medyk wchodzi na minę", "*/medyk", ["gone", "unhurt"]),
        ("snajper w rannego Blokera", "*/bloker", ["wounded", "gone"]),
        ("Bomba na Mutka na brzegu planszy", "*/mutek", ["unhurt", "gone"]),
        ("Obok Mutka stoi Medyk. Łowca bije Mutka od tyłu. Zginie?", "*/mutek", ["unhurt", "gone"]),
        ("Łowca był w sieci. Bije Mutka od tyłu. Mutek zginie?", "*/mutek", ["unhurt", "gone"]),
    ],
)
def test_what_is_open_and_matters_gives_one_reading_for_each_ending(question, tile, fates):
    readings = understand(question).readings
    assert sorted(fate(each.scenario, each.ruling, tile) for each in readings) == sorted(fates)
    assert len({each.described for each in readings}) == len(fates)


def test_a_long_preamble_stops_nothing():
    preamble = "Dzień dobry, gramy co piątek u szwagra i znowu się pokłóciliśmy przy kolacji. " * 20
    understood = understand(f"{preamble}Ganger bije od tyłu Mutka. Czy Mutek zginie?")
    played = understood.certain or understood.readings[0]
    assert fate(played.scenario, played.ruling, "borgo/mutek") == "gone"


def test_when_only_the_tiles_are_clear_they_are_ready_for_the_board():
    ready = understand("Ganger i Mutek stoją jakoś dziwnie").ready
    assert [unit["tile"] for unit in ready["units"]] == ["hegemonia/ganger", "borgo/mutek"]
    assert rule(ready).status == "resolved"


def test_a_follow_up_changes_one_thing_and_a_whole_question_ignores_the_last():
    changed = understand("a jeśli ma medyka?", "snajper w Mutka")
    assert changed.follows_up
    assert fate(changed.certain.scenario, changed.certain.ruling, "borgo/mutek") == "unhurt"
    assert understand("a granat w Blokera?", "snajper w Mutka") == understand("granat w Blokera")


def check_sound(understood):
    for played in filter(None, [understood.certain, *understood.readings]):
        assert played.ruling.status in ("resolved", "illegal")
        assert rule(played.scenario) == played.ruling


@given(st.text(st.characters(), max_size=60))
def test_any_text_is_played_or_passed_over(text):
    check_sound(understand(f"snajper {text} Bloker"))


@settings(max_examples=150)
@given(st.sampled_from(QUESTIONS), st.lists(st.sampled_from(WORDS), max_size=3), st.data())
def test_words_thrown_in_or_after_break_nothing(question, extra, data):
    words = question.split()
    for word in extra:
        words.insert(data.draw(st.integers(0, len(words))), word)
    check_sound(understand(" ".join(words)))
    check_sound(understand(" ".join(["a", *extra]), question))
