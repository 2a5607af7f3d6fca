"""Search and its verdict on the shipped rules."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.question_sets import FOLDER, read_questions
from rozjemca_service.library import get_library
from training.examples import FOLDER as TRAINING


def consult(text):
    return get_library().consult(get_library().read(text))


@pytest.fixture(scope="module")
def library():
    return get_library()


@pytest.mark.parametrize(
    ("text", "id"),
    [
        ("ladunku wybuchowego", "hex.partyzanci.ladunek-wybuchowy"),
        ("ładunek po zasieciowaniu?", "hex.partyzanci.ladunek-wybuchowy.siec"),
        ("wycofanie na obiekt", "hex.partyzanci.wycofanie.obiekt"),
        ("medyka", "hex.podstawy.medyk"),
        ("medyk borgo", "hex.borgo.medyk"),
        ("apteczka", "hex.pulapki.medpack"),
        ("does the mine kill HQ", "hex.pulapki.mina.sztab"),
        ("wlazłem na własną pułapkę", "hex.pulapki.rozbrojenie"),
        ("czy pułapka blokuje strzał", "hex.pulapki.zasady.linia-strzalu"),
        ("pułapka na wodzie u Piratów", "hex.pulapki.zasady.woda"),
        ("Czy mina blokuje strzał?", "hex.pulapki.zasady.linia-strzalu"),
        ("kto wygrywa remis", "boss.5-6.remis"),
        ("przynęta na 3 osoby", "boss.podstawy.przyneta"),
    ],
)
def test_the_rule_comes_first_and_covers_the_question(text, id):
    verdict = consult(text)
    assert (verdict.hits[0].id, verdict.confidence != "none") == (id, True)


@pytest.mark.parametrize(
    "background",
    ["Cześć wszystkim!", "Kupiłem dodatek.", "Grałem na turnieju.", "Gram przeciwko Vegas."],
)
def test_no_background_vetoes_a_question(background):
    verdict = consult(f"{background} Czy pułapki liczą się do zapełnienia planszy?")
    assert verdict.confidence != "none"
    assert verdict.hits[0].id == consult("Czy pułapki liczą się do zapełnienia planszy?").hits[0].id


def test_with_no_player_count_both_rules_of_boss_monster_lead(library):
    hits = library.search("faza przynęty").hits
    assert [hit.id for hit in hits[:2]] == ["boss.5-6.przyneta", "boss.podstawy.przyneta"]


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [
        ("prowokatrka", "prowokatorka"),
        ("Wycofnie jednostki", "Wycofanie jednostki"),
        ("rozbrojneie pułpki", "rozbrojenie pułapki"),
        ("remsi kto wygrywa", "remis kto wygrywa"),
        ("miina", "mina"),
        ("dronstraznik", "dron strażnik"),
        ("prowoka", "prowokatorka"),
        ("wscieklizna", None),
        ("przy szoferze", None),
        ("asystentce", None),
        ("how do implants work", None),
        ("jak działają markery dróg", None),
    ],
)
def test_a_typo_gets_a_suggestion_and_a_good_word_none(library, text, suggestion):
    assert library.search(text).suggestion == suggestion


@pytest.mark.parametrize(
    "text",
    [
        "?!",
        "kto wygrywa remis w szachach",
        "ile kosztują Partyzanci",
        "jak działa czar Teleportacja",
        "co robi Kosiarka",
        "Co jeśli przeciwnik oszukuje?",
        "objawy wścieklizny u psa",
    ],
)
def test_what_is_not_covered_is_declined(text):
    assert consult(text).confidence == "none"


def test_each_rule_is_found_by_its_title(library):
    def finds(rule):
        results = library.search(rule.title, limit=3)
        return rule.id in [hit.id for hit in results.hits] and not results.suggestion

    assert [rule.id for rule in library.rules() if not finds(rule)] == []


def test_no_question_that_is_scored_is_fitted_on():
    fitted = {each.q for path in TRAINING.glob("*.jsonl") for each in read_questions(str(path))}
    scored = {each.q for path in FOLDER.glob("unseen*") for each in read_questions(str(path))}
    assert fitted & scored == set()


PIECES = st.sampled_from(["mina", "czar ", "Dron", " AND ", '"', "*", ":", "\u0301", "½", "\ud800"])


@given(st.lists(PIECES | st.text(max_size=8), max_size=12).map("".join))
def test_any_text_gets_a_plain_answer(text):
    verdict = consult(text)
    assert verdict.hits or verdict.confidence == "none"


@pytest.mark.parametrize(
    ("plain", "named"),
    [
        ("przynęta", "przynęta w Boss Monsterze"),
        ("koniec gry na 3 osoby", "koniec gry w boss monster na 3 osoby"),
        ("medyk", "medyk w Neuroshimie Hex"),
    ],
)
def test_naming_the_game_does_not_change_the_first_rule(plain, named):
    first, second = (get_library().search(q).hits[0].id for q in (plain, named))
    assert first == second
