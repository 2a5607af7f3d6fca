"""Two real rulebooks of other games. They are their authors' text, so only titles are quoted.

The questions are model-written and model-labelled, and the verdict was developed on them.
"""

import json
import re
from collections import Counter

import pytest

from rozjemca_corpus.imports.importer import import_rulebook
from rozjemca_corpus.imports.shelf import Shelf
from rozjemca_corpus.imports.store import Store

SETTLED = [
    ("duda", "ile jednostek mieści warownia", "Warownia"),
    ("duda", "Warownia, ile jednostek się w niej mieści?", "Warownia"),
    (
        "duda",
        "hej gramy dzis z bratem i jest spor ile jednostek miesci warownia dzieki",
        "Warownia",
    ),
    (
        "duda",
        "Cześć wszystkim! Wczoraj kupiłem grę i ze szwagrem utknęliśmy w połowie partii. "
        "Ile jednostek można umieścić w koszarach? Z góry dzięki, pozdrawiam.",
        "Koszary",
    ),
    ("duda", "Schowałem jednostkę do warowni. Czy przeciwnik może ją zaatakować?", "Warownia"),
    ("duda", "czy wieżę można zniszczyć", "Wieża"),
    ("duda", "ile monet daje kopalnia goblinów", "Kopalnia Goblinów"),
    ("duda", "co robi mgła", "Mgła"),
    ("duda", "jak działa zasadzka banitów?", "Zasadzka Banitów"),
    ("duda", "czy gryf atakuje jednostki powietrzne", "Gryf"),
    ("duda", "ile hp ma minotaur", "Minotaur"),
    ("duda", "czy obrażenia przechodzą między turami", "6. Walka"),
    ("duda", "czy obowiązuje limit kart na ręce", "II. Rozgrywanie"),
    ("kupiec", "jak działa sabotaż", "20.0 SABOTAŻ"),
    ("kupiec", "Dzień dobry, mam pytanie. Na czym polega przemyt?", "16.0 PRZEMYT"),
    ("kupiec", "co się dzieje w fazie licytacji", "1. FAZA LICYTACJI"),
    ("kupiec", "ile kredytów może zaciągnąć gracz", "18.0 KREDYTY"),
    ("kupiec", "co to jest port kosmiczny", "PORT KOSMICZNY"),
]
OFFERED = [
    ("duda", "ile kosztuje karta wydarzeń", "1. Przygotowanie"),
    ("duda", "co daje horda", "Ork"),
    ("duda", "ile kasy przynosi kopalnia", "Kopalnia"),
    ("duda", "czy krasnolud w kopalni daje więcej monet", "Krasnolud"),
    ("duda", "co z niewydanymi monetami", "7. Zakup"),
    ("duda", "kogo leczy druid", "Druid"),
    ("kupiec", "ile kosztuje fabryka", "19.0 FABRYKI"),
    ("kupiec", "ile dostaję za przewóz pasażerów", "15.0 PASAŻEROWIE"),
    ("kupiec", "jak zdobyć agenta", "17.0 AGENCI"),
    ("kupiec", "czy cena towaru może przekroczyć 20", "12.0 HANDEL"),
    ("kupiec", "jak zostać hurtownikiem", "13.0 POZYCJE RYNKOWE"),
    ("kupiec", "czy można pożyczać gotówkę innym graczom", "22.0 NEGOCJACJE"),
]
UNSETTLED = [
    "czy gracz może atakować w swojej turze",
    "ile kart dobiera gracz",
    "jednostki",
    "jaki jest cel gry",
    "czy medyk zwiększa inicjatywę",
    "czy warownia chroni przed snajperem",
    "czy smok może wejść do kopalni goblinów",
    "czy gryf może atakować gryfa",
    "czy sabotaż działa na sztab",
    "Hej, gram Molochem i mam Klauna w sieci. Czy może atakować jednostki?",
    "Przeciwnik zagrał Uśpionego Agenta. Czy uzbraja pułapkę?",
]


@pytest.fixture(scope="module")
def shelves(shared, tmp_path_factory):
    found = {}
    for name in ("duda", "kupiec"):
        if not (file := shared / "inputs" / f"{name}.pdf").exists():
            pytest.skip("The real PDFs are absent; the project does not ship them.")
        data = tmp_path_factory.mktemp(name)
        import_rulebook(file.read_bytes(), name=name, game="neuroshima-hex", store=Store(data))
        found[name] = Shelf(data)
    return found


def test_numbered_rules_stay_whole_under_their_chapter(shelves):
    passages = shelves["kupiec"].passages()
    for number, chapter in (("[9.2]", "9.0 HIPERSKOKI"), ("[11.4]", "11.0 USZKODZENIE")):
        [title] = [p.title for p in passages if f"\n\n{number} " in f"\n\n{p.text}"]
        assert title.startswith(chapter)
    assert [p.title for p in passages if p.title[0] in "[*" or len(p.text) < 30] == []
    chapters = {p.section for p in passages if re.match(r"([2-9]|\d\d)\.0 ", p.title)}
    assert chapters == {"ZASADY GRY"}


def test_lists_of_cards_are_no_part_of_the_last_chapter(shelves):
    sections = Counter(passage.section for passage in shelves["duda"].passages())
    assert (sections["Lista postaci"], sections["9. Karty Wydarzeń* Opisy"]) == (27, 22)
    assert sections["10. Zakończenie gry"] == 0


def settling(shelf, question):
    return [hit.passage.title for hit in shelf.search(question) if hit.bearing == "settles"]


@pytest.mark.parametrize(("book", "question", "title"), SETTLED)
def test_the_passage_that_answers_settles(shelves, book, question, title):
    assert [each[: len(title)] for each in settling(shelves[book], question)] == [title]


@pytest.mark.parametrize(("book", "question", "title"), OFFERED)
def test_a_question_in_other_words_is_offered_its_passage(shelves, book, question, title):
    hits = shelves[book].search(question, limit=3)
    assert any(hit.passage.title.startswith(title) for hit in hits if hit.bearing != "near")
    assert all(each.startswith(title) for each in settling(shelves[book], question))


@pytest.mark.parametrize("question", UNSETTLED)
def test_common_words_or_half_a_question_settle_nothing(shelves, question):
    assert [settling(shelf, question) for shelf in shelves.values()] == [[], []]


def test_questions_about_our_games_are_not_settled_by_another_games_book(shelves, shared):
    lines = (shared / "cases" / "asked.jsonl").read_text("utf-8").splitlines()
    questions = [json.loads(line)["q"] for line in lines]
    assert len(questions) > 100
    assert [q for q in questions if any(settling(shelf, q) for shelf in shelves.values())] == []
