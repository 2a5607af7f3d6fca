import json
from pathlib import Path

import pytest

from rozjemca_engine.boss_monster import bait, score
from rozjemca_engine.boss_monster.bosses import BOSS_NAMES, BOSSES
from rozjemca_engine.boss_monster.rules import CITATIONS
from rozjemca_engine.validation import InputError
from tests.cases import fault, load

CASES = load(sorted((Path(__file__).parent / "cases").glob("*.json")))


def post(path, body):
    try:
        return 200, (score if path.endswith("/score") else bait)(body).model_dump()
    except InputError as error:
        return 422, {"errors": [{"pointer": found.pointer} for found in error.errors]}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    assert fault(post, case) is None


def test_the_cases_reach_every_rule_in_the_table():
    answers = [post(case["post"], case["body"])[1] for case in CASES]
    citing = [
        part
        for answer in answers
        for part in answer.get("steps", []) + answer.get("other_editions", [])
    ]
    assert {rule for part in citing for rule in part["rules"]} == set(CITATIONS)


def test_the_bosses_match_their_source(shared):
    rows = json.loads((shared / "data" / "bosses.json").read_text("utf-8"))
    assert len(rows) == len(BOSSES)
    for row in rows:
        boss = BOSSES[BOSS_NAMES.resolve(row["name_en"])]
        assert boss is BOSSES[BOSS_NAMES.resolve(row.get("name_pl", row["name_en"]))]
        assert (boss.xp, boss.treasure) == (row["xp"], row["treasure"])
        assert boss.unconfirmed == (row["confidence"] == "one-source")
