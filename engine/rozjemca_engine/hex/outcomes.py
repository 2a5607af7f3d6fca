"""Every way that a scenario can end."""

from collections.abc import Mapping
from typing import Any

from rozjemca_engine.hex.branches import Walk
from rozjemca_engine.hex.referee import ruling_of
from rozjemca_engine.hex.ruling import Outcome, Outcomes
from rozjemca_engine.hex.scenario import Scenario
from rozjemca_engine.validation import parse


def outcomes(scenario: Scenario | Mapping[str, Any], *, positions: bool = False) -> Outcomes:
    """Follow every open choice of a Neuroshima Hex scenario, or raise InputError."""
    walk = Walk(parse(Scenario, scenario), positions)
    found = []
    for run, odds in walk:
        ruling = ruling_of(run, positions)
        found.append(Outcome(choices=run.game.chooser.taken, probability=odds, ruling=ruling))
    walk.refuse_stale_answers()
    return Outcomes(outcomes=found, truncated=walk.is_cut_short)
