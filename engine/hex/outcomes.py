"""Every way that a scenario can end."""

from collections.abc import Mapping
from typing import Any

from engine.hex.branches import Walk
from engine.hex.referee import ruling_of
from engine.hex.ruling import Outcome, Outcomes
from engine.hex.scenario import Scenario
from engine.validation import parse


def outcomes(scenario: Scenario | Mapping[str, Any], *, positions: bool = False) -> Outcomes:
    """Follow every open choice of a Neuroshima Hex scenario, or raise InputError."""
    walk = Walk(parse(Scenario, scenario), positions)
    found = []
    for run, odds in walk:
        ruling = ruling_of(run, positions)
        found.append(Outcome(choices=run.game.chooser.taken, probability=odds, ruling=ruling))
    walk.refuse_stale_answers()
    return Outcomes(outcomes=found, truncated=walk.is_cut_short)
