import json
import random
import re
from copy import deepcopy
from itertools import combinations

import pytest

from rozjemca import outcomes, rule
from rozjemca_engine.hex import ARMIES, CITATIONS
from tests.engine.hex.strategies import random_scenario, turned

MOST_OUTCOMES = 40


@pytest.fixture(scope="module", params=[*combinations(ARMIES, 2)], ids="+".join)
def posted(request):
    """One scenario for each pair of armies, with few enough ways to end to follow them all."""
    rng = random.Random("+".join(request.param))
    while True:
        scenario = random_scenario(rng, [*request.param])
        found = outcomes(scenario)
        if not found.truncated and len(found.outcomes) <= MOST_OUTCOMES:
            return scenario


def endings(posted, view=lambda position: position):
    found = outcomes(posted)
    ends = set()
    for ruling in (outcome.ruling.model_dump() for outcome in found.outcomes):
        after = view(ruling["after"])
        for key in ("units", "traps", "foundations"):
            after[key].sort(key=lambda entry: entry["at"])
        ends.add(json.dumps([ruling["status"], ruling["result"], after]))
    return ends


def test_turning_the_board_changes_no_ending(posted):
    assert endings(turned(posted)) == endings(posted, turned)


def test_the_order_of_units_changes_nothing(posted):
    reordered = rule({**posted, "units": posted["units"][::-1]})
    ruling = rule(posted)
    assert reordered.model_dump(exclude={"warnings"}) == ruling.model_dump(exclude={"warnings"})


def test_after_can_be_posted_again_and_the_input_is_untouched(posted):
    copy = deepcopy(posted)
    after = rule(posted).after
    assert rule(json.loads(after.model_dump_json())).after == after
    assert posted == copy


def test_every_option_can_be_played(posted):
    for outcome in outcomes(posted).outcomes:
        assert outcome.ruling.status != "needs_choice"
        assert rule({**posted, "choices": outcome.choices}) == outcome.ruling


def test_every_step_is_a_cited_sentence(posted):
    ruling = rule(posted, positions=True)
    assert ruling.summary == rule(posted).summary
    for step in ruling.steps:
        assert step.rules
        assert set(step.rules) <= set(CITATIONS)
        assert step.position
    for text in (ruling.summary, *(step.text for step in ruling.steps)):
        assert text[0].isupper()
        assert text[-1] in ".?"
        assert not re.search(r"[{}|]|None|  |\.\.", text)
