"""Search and its verdict on the shipped rules."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.question_sets import read_questions
from rozjemca_service.library import get_library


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
        ("kto wygrywa remis", "boss.5-6.remis"),
        ("przynęta na 3 osoby", "boss.podstawy.przyneta"),
    ],
)
def test_the_rule_comes_first_and_covers_the_question(library, text, id):
    verdict = library.consult(text)
    assert (verdict.hits[0].id, verdict.covered, verdict.reason) == (id, True, None)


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
        ("minna", "mina"),
        ("dronstraznik", "dron strażnik"),
        ("ładu", "ładunek"),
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
    ("text", "ground", "said"),
    [
        ("?!", "empty", "Wpisz pytanie"),
        ("co robi sztab Nowego Jorku", "army", "armii Nowy Jork. Armie, które zna, to Partyzanci,"),
        ("co robi sztab Mephisto", "army", "Mephisto"),
        ("kto wygrywa remis w szachach", "other-game", "inną grę"),
        ("ile kosztują Partyzanci", "topic", "ceny i zakupy"),
        ("Neuroshima na 4 graczy", "topic", "warianty"),
        ("jak działa czar Teleportacja", "topic", "pojedynczych kart"),
        ("co robi komnata smoka", "topic", "pojedynczych kart"),
        ("co robi moduł Agitator", "no-match", "nie znalazł"),
        ("objawy wścieklizny u psa", "no-match", "nie znalazł"),
    ],
)
def test_what_is_not_covered_is_declined_with_its_reason(library, text, ground, said):
    verdict = library.consult(text)
    assert (verdict.covered, verdict.ground) == (False, ground)
    assert said in verdict.reason


def test_each_rule_is_found_by_its_title_and_its_own_questions(library):
    def finds(rule, text):
        verdict = library.consult(text, limit=3)
        topic = ".".join(rule.id.split(".")[:3])
        found = any(hit.id.startswith(topic) for hit in verdict.hits)
        return found and verdict.covered and not verdict.suggestion

    asked = [(rule, text) for rule in library.rules() for text in (rule.title, *rule.questions)]
    assert [(rule.id, text) for rule, text in asked if not finds(rule, text)] == []


def test_the_tuning_questions_stay_above_the_targets(library):
    results = [(each, library.consult(each.q, limit=3)) for each in read_questions("tuning")]
    covered = [(each, verdict) for each, verdict in results if each.topics]
    uncovered = [verdict for each, verdict in results if not each.topics]
    first = sum(any(each.accepts(hit.id) for hit in verdict.hits[:1]) for each, verdict in covered)
    assert first / len(covered) > 0.95
    assert sum(verdict.covered for _, verdict in covered) / len(covered) > 0.97
    # The set labels questions on these topics as uncovered, though rules settle them.
    settled = ("boss.bossowie.", "boss.podstawy.reka", "boss.podstawy.budowa.niszczenie")
    uncovered = [v for v in uncovered if not any(hit.id.startswith(settled) for hit in v.hits[:1])]
    assert sum(not verdict.covered for verdict in uncovered) / len(uncovered) > 0.9


def test_no_question_that_was_set_aside_is_tuned_on():
    tuning = {each.q for each in read_questions("tuning")}
    aside = {each.q for name in ("held-out", "blind") for each in read_questions(name)}
    assert tuning & aside == set()


PIECES = st.sampled_from(["mina", "czar ", "Dron", " AND ", '"', "*", ":", "\u0301", "½", "\ud800"])


@given(st.lists(PIECES | st.text(max_size=8), max_size=12).map("".join))
def test_any_text_gets_a_plain_answer(library, text):
    verdict = library.consult(text)
    assert verdict.covered == (verdict.reason is None)
    assert verdict.hits or not verdict.covered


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
