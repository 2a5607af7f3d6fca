"""The model-labelled questions that the reader was tuned on: most are played, and none wrongly."""

import json
import random

import pytest

from benchmarks.situations import fate, fits, labelled
from rozjemca_engine.hex import rule
from tests.service.assistant.hex.asking import understand


def check(lines, share):
    plays = [(line, understand(line["q"], line.get("previous", "")).certain) for line in lines]
    wrong = [line["q"] for line, p in plays if p and not fits(line, p.scenario, p.ruling)]
    unplayed = [line["q"] for line, p in plays if "fates" in line and not p]
    assert wrong == []
    assert len(unplayed) <= (1 - share) * sum("fates" in line for line in lines), unplayed


@pytest.mark.parametrize(
    ("name", "share"), [("tuning", 0.9), ("stories", 0.8), ("forum", 0.7), ("doubts", 0.4)]
)
def test_our_own(name, share):
    check(labelled(name), share)


def test_the_shared_stories(shared):
    check(labelled(str(shared / "cases" / "played.jsonl")), 0.8)


def test_the_shared_short_questions(shared):
    for line in (shared / "cases" / "situations.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        played = understand(case["q"]).certain
        assert played, case["q"]
        got = fate(played.scenario, played.ruling, f"{case['tile']}*")
        assert (got if played.ruling.status == "resolved" else "illegal") == case["fate"], case["q"]


def test_stories_spliced_at_random_are_played_as_the_engine_would_or_not_at_all():
    stories = [line["q"].split() for line in labelled("forum")]
    chance = random.Random(0)
    played = []
    for _ in range(600):
        first, second = chance.sample(stories, 2)
        words = first[: chance.randint(1, len(first))] + second[chance.randrange(len(second)) :]
        understood = understand(" ".join(words))
        played += filter(None, [understood.certain, *understood.readings])
    assert len(played) > 100
    assert all(rule(play.scenario) == play.ruling for play in played)
