"""Counts and bait phases told in words. The questions are model-written and model-labelled."""

import json
import re
from collections import Counter
from pathlib import Path
from time import process_time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from benchmarks.situations import is_playable, judge, labelled
from rozjemca_service.assistant.answer import ask
from rozjemca_service.assistant.boss import understand
from rozjemca_service.library import get_library
from tests import manual

LINES = Path(__file__).with_name("questions.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
COUNT = "Gramy w 4. Ania ma 10 dusz i 4 rany, Bartek 9 dusz i 1 ranę, reszta mniej. Kto wygrał?"


@pytest.mark.parametrize("case", CASES)
def test_a_table_is_run_as_labelled_and_one_left_open_gets_no_verdict(case):
    assert judge(case, ask(case["q"])) == ("played" if is_playable(case) else "declined")


def test_with_no_player_count_both_rule_sets_are_offered():
    answer = ask(
        "Ja i Ola mamy po 3 miecze, reszta mniej, w mieście 2 wojowników. Kto ich dostaje?"
    )
    assert answer.confidence == "likely"
    assert [reading.boss_monster.answer.stay for reading in answer.readings] == [[], [0, 1]]


def test_of_the_set_it_was_tuned_on_three_in_five_are_played_few_missed_and_none_wrong():
    lines = labelled("boss")
    verdicts = {line["q"]: judge(line, ask(line["q"])) for line in lines}
    assert [q for q, verdict in verdicts.items() if verdict == "wrong"] == []
    counts, playable = Counter(verdicts.values()), sum(map(is_playable, lines))
    assert counts["played"] >= 0.6 * playable
    assert counts["missed"] <= 0.05 * playable


def test_a_named_boss_supplies_his_xp():
    answer = ask("We dwóch, obaj po 10 dusz i 2 rany. Ja gram Gorgoną, on Kleopatrą. Kto wygrał?")
    assert [each["xp"] for each in answer.boss_monster.request["players"]] == [500, 850]
    assert "500 PD" in answer.understood


@pytest.mark.parametrize(
    ("told", "mine"),
    [
        ("mam 9 dusz i 3 rany, a nie, 4 rany", (9, 4)),
        ("miałem 8 dusz i 3 rany i zabiłem legendarnego", (10, 3)),
        ("miałam 8 dusz i 5 ran, ale uleczyłam legendarnego", (10, 3)),
        ("mam 9 dusz i 3 rany, trzeba doliczyć 2 dusze", (11, 3)),
    ],
)
def test_a_count_that_changes_is_only_offered(told, mine):
    answer = ask(f"We dwoje. Ola ma 6 dusz i 1 ranę, {told}. Kto wygrał?")
    player = answer.readings[0].boss_monster.request["players"][1]
    assert (answer.boss_monster, (player["souls"], player["wounds"])) == (None, mine)


def test_a_player_who_fell_earlier_is_offered_as_out():
    answer = ask("We troje, Ola już odpadła. Ja 2 miecze, Jan 1. Czeka wojownik. Kto go wabi?")
    assert "Ola – już poza grą" in answer.readings[0].understood


@pytest.mark.parametrize("words", ["Ola, ", "xyz ", "talia jest ", "6 po 1, ", "kto xyz ", "czar "])
def test_a_long_question_is_read_quickly(words):
    question = get_library().read(f"Gramy w 5, mam 9 dusz i 2 rany, {words * 500}"[:2000])
    started = process_time()
    understand(question, [])
    assert process_time() - started < 2


def test_a_bait_over_several_treasures_is_played_only_if_every_count_is_told():
    told = "We dwoje. Mam 3 księgi i 1 miecz, Ola {}. W mieście 2 magów i wojownik. Kto kogo wabi?"
    whole, partial = ask(told.format("1 księgę i 2 miecze")), ask(told.format("2 miecze"))
    assert whole.boss_monster.answer.lured == {"Twój boss": [0, 1], "Ola": [2]}
    assert (partial.boss_monster, len(partial.readings)) == (None, 1)


@pytest.mark.parametrize(
    ("table", "winner"),
    [
        ("kuba 10 dusz 1 rana, ola 3 dusze 0 ran", "Kuba"),
        ("u mnie 10 dusz i 1 rana, u Oli 3 dusze i 0 ran", "Twój boss"),
        ("3 dusze i 0 ran mam ja, 10 dusz i 1 ranę ma Ola", "Ola"),
        ("dusze: Ola 3, Jan 10, rany: Jan 1, Ola 0", "Jan"),
        ("oboje po 10 dusz, Ola 3 rany, a Jan 1", "Jan"),
        ("Ola i Marek po 10 dusz i po 1 ranie. Boss Marka ma 400 PD, boss Oli 900 PD", "Marek"),
        ("ja 3 dusze i 0 ran, żona 10 dusz i 1 rana", "Gracz 2"),
    ],
)
def test_the_winner_is_named_as_told(table, winner):
    assert ask(f"Gramy we dwoje: {table}. Kto wygrał?").boss_monster.answer.winners == [winner]


def test_a_limit_on_the_others_is_played_at_its_worst_and_said():
    told = "Gramy w 5. Mam 10 dusz i 4 rany, reszta najwyżej po {} dusz. Wygrałem?"
    assert "Pozostałym graczom liczę najwięcej" in " ".join(ask(told.format(5)).assumptions)
    assert ask(told.format(6)).boss_monster is None


def test_the_questions_that_the_manual_quotes():
    section = (
        manual.page("docs/assistant.md").partition("## Boss Monster\n")[2].partition("\n## ")[0]
    )
    quoted = re.findall(r"`([^`]+\?)`", section)
    assert quoted
    assert [q for q in quoted if not ask(q).boss_monster] == []


@pytest.mark.parametrize(
    ("previous", "question", "winners"),
    [
        (COUNT, "A jeśli gramy w 5?", ["Bartek"]),
        (COUNT, "a jak Bartek ma 10 dusz", ["Bartek"]),
        (f"{COUNT}\nA jeśli gramy w 5?", "A gdyby Ania miała 0 ran?", ["Ania"]),
    ],
)
def test_a_follow_up_changes_one_thing(previous, question, winners):
    answer = ask(question, previous=previous)
    assert (answer.follows_up, answer.boss_monster.answer.winners) == (True, winners)


def test_a_question_that_stands_alone_ignores_the_one_before():
    assert ask("Czy pułapki blokują strzał?", previous=COUNT) == ask("Czy pułapki blokują strzał?")


def test_a_hex_warrior_is_no_hero_in_town():
    answer = ask("Dwa Medyki przy jednym wojowniku i jeden atak: giną oba?")
    assert [each for each in answer.readings if each.boss_monster] == []


def test_posting_the_request_gives_the_answer(client):
    told = client.get("/api/v1/ask", query_string={"q": COUNT}).json["boss_monster"]
    posted = client.post(f"/api/v1/boss-monster/{told['route']}", json=told["request"])
    assert posted.json == told["answer"]


WORDS = sorted({word for case in CASES for word in case["q"].split()} | {"9" * 30, "٣"})


@given(st.sampled_from(CASES), st.lists(st.sampled_from(WORDS), max_size=8), st.randoms())
def test_words_thrown_in_break_nothing(case, extra, random):
    words = case["q"].split()
    for word in extra:
        words.insert(random.randrange(len(words)), word)
    answer = ask(" ".join(words))
    assert answer.boss_monster is None or answer.confidence == "sure"


def test_the_page_follows_up_keeps_both_in_its_address_and_opens_the_score_page(page):
    page.goto("/")
    box, verdict = page.get_by_role("textbox"), page.locator(".verdict-text")
    box.fill(COUNT)
    expect(verdict).to_contain_text("Wygrywa Ania")
    box.fill("")
    box.press_sequentially("A jeśli gramy w 5?")
    expect(verdict).to_contain_text("Wygrywa Bartek")
    page.reload()
    expect(page.locator(".follow-up")).to_contain_text(COUNT)
    page.get_by_role("link", name="Otwórz w liczniku").click()
    expect(page.locator("#verdict")).to_contain_text("Wygrywa Bartek")
