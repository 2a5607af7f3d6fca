import json
import re
from copy import deepcopy

from hypothesis import HealthCheck, assume, given, settings

from rozjemca import outcomes, rule
from rozjemca_engine.hex import CITATIONS
from tests.engine.hex.strategies import scenarios, turned

seeded = settings(
    max_examples=80, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)


def endings(posted, view=lambda position: position):
    found = outcomes(posted)
    assume(not found.truncated)
    ends = set()
    for ruling in (outcome.ruling.model_dump() for outcome in found.outcomes):
        after = view(ruling["after"])
        for key in ("units", "traps", "foundations"):
            after[key].sort(key=lambda entry: entry["at"])
        ends.add(json.dumps([ruling["status"], ruling["result"], after]))
    return ends


@seeded
@given(scenarios)
def test_turning_the_board_changes_no_ending(posted):
    assert endings(turned(posted)) == endings(posted, turned)


@seeded
@given(scenarios)
def test_the_order_of_units_changes_nothing(posted):
    reordered = rule({**posted, "units": posted["units"][::-1]})
    ruling = rule(posted)
    assert reordered.model_dump(exclude={"warnings"}) == ruling.model_dump(exclude={"warnings"})


@seeded
@given(scenarios)
def test_after_can_be_posted_again_and_the_input_is_untouched(posted):
    copy = deepcopy(posted)
    after = rule(posted).after
    assert rule(json.loads(after.model_dump_json())).after == after
    assert posted == copy


@seeded
@given(scenarios)
def test_every_option_can_be_played(posted):
    for outcome in outcomes(posted).outcomes[:20]:
        assert outcome.ruling.status != "needs_choice"
        assert rule({**posted, "choices": outcome.choices}) == outcome.ruling


@seeded
@given(scenarios)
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
