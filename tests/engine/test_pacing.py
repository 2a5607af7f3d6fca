"""Without checkpoints in the engine, a heavy request could not be queued or abandoned."""

from contextvars import copy_context
from unittest.mock import Mock

import rozjemca
from rozjemca_engine.pacing import pacer


def checkpoints_in(call, request):
    context, counter = copy_context(), Mock()
    context.run(pacer.set, counter)
    context.run(call, request)
    return counter.call_count


def test_a_ruling_passes_a_checkpoint_at_each_action():
    scenario = rozjemca.Scenario.model_validate({"actions": [{"do": "end-turn"}] * 50})
    assert checkpoints_in(rozjemca.rule, scenario) >= 50


def test_reading_a_request_passes_one_at_each_object():
    assert checkpoints_in(rozjemca.Scenario.model_validate, {"actions": [{"do": "battle"}] * 9}) > 9
