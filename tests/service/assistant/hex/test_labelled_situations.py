"""Model-labelled questions that the model was not fitted on: most are played, and few wrongly."""

import json
import random
from collections import Counter

from benchmarks.situations import fate, is_playable, judge, labelled
from rozjemca_engine.hex import rule
from rozjemca_service.assistant.answer import ask
from tests.service.assistant.hex.asking import understand


def shares(lines):
    verdicts = Counter(
        judge(line, ask(line["q"], previous=line.get("previous", ""))) for line in lines
    )
    return Counter({name: n / sum(map(is_playable, lines)) for name, n in verdicts.items()})


def test_our_own():
    got = shares(labelled("held-out"))
    assert got["played"] > 0.55
    assert got["played"] + got["offered"] > 0.9
    assert got["wrong"] < 0.01


def test_the_shared_stories(shared):
    got = shares(labelled(str(shared / "cases" / "played.jsonl")))
    assert got["played"] > 0.6
    assert got["played"] + got["offered"] > 0.9
    assert got["wrong"] == 0


def test_the_shared_short_questions(shared):
    for line in (shared / "cases" / "situations.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        played = understand(case["q"]).certain
        assert played, case["q"]
        got = fate(played.scenario, played.ruling, f"{case['tile']}*")
        assert (got if played.ruling.status == "resolved" else "illegal") == case["fate"], case["q"]


def test_stories_spliced_at_random_are_played_as_the_engine_would_or_not_at_all():
    stories = [line["q"].split() for line in labelled("held-out")]
    chance = random.Random(0)
    played = []
    for _ in range(300):
        first, second = chance.sample(stories, 2)
        words = first[: chance.randint(1, len(first))] + second[chance.randrange(len(second)) :]
        understood = understand(" ".join(words))
        played += filter(None, [understood.certain, *understood.readings])
    assert len(played) > 100
    assert all(rule(play.scenario) == play.ruling for play in played)
