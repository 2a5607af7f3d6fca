"""Counts and bait phases told in words. The questions are model-written and model-labelled."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from benchmarks.situations import is_playable, judge
from rozjemca_service.assistant.answer import ask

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


def test_a_bait_over_several_treasures_is_only_offered():
    answer = ask(
        "Gramy we dwoje. Mam 3 księgi i 1 miecz, Ola 1 księgę i 2 miecze. "
        "W mieście dwóch magów i wojownik. Kto kogo wabi?"
    )
    assert answer.boss_monster is None
    assert answer.readings[0].boss_monster.answer.lured == {"Twój boss": [0, 1], "Ola": [2]}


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
