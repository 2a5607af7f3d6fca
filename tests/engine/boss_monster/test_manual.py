import json
import re

from rozjemca_engine.boss_monster import bait, score
from rozjemca_engine.boss_monster.rules import CITATIONS
from tests.manual import page

MANUAL = page("docs/boss-monster.md")


def test_the_examples_give_the_summaries_shown():
    examples = re.findall(r"```json\n(.*?)```\n\n> (.*?)\n", MANUAL, re.DOTALL)
    for call, (request, summary) in zip([score, bait], examples, strict=True):
        assert call(json.loads(request)).summary == summary


def test_the_readings_listed_are_those_that_the_engine_cites():
    readings = {id for id, rule in CITATIONS.items() if rule.source == "interpretation"}
    assert set(re.findall(r"`(boss\.[\w.-]+)`", MANUAL)) == readings
