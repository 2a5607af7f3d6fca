"""The rules that a ruling cites, with the one that decided it first."""

from functools import cache
from pathlib import Path

from rozjemca_corpus.rule_files import read_yaml
from rozjemca_engine.hex import TRAP_KINDS, Ruling
from rozjemca_service.assistant.hex.casting import Cast
from rozjemca_service.assistant.hex.story import Story
from rozjemca_service.library import Verdict, get_library

_OVERTURNING = 8
_OF_FACTS = {"shows": "hex.podstawy.pancerz", "nets": "hex.podstawy.siec"}


@cache
def _weights() -> dict[str, int]:
    listed = read_yaml(Path(__file__).with_name("weights.yaml"))
    return {rule: int(weight) for weight, rules in listed.items() for rule in rules}


def deciding_rules(story: Story, cast: Cast, ruling: Ruling) -> list[str]:
    last = len(ruling.summaries) - 1
    steps = sorted(ruling.steps, key=lambda step: step.action != last)
    cited = [*dict.fromkeys(rule for step in steps for rule in step.rules)]
    played = [
        TRAP_KINDS[deed.tool.trap].rule if deed.tool.trap else cast[deed.tool].traits[0].rule
        for deed in story.deeds
        if deed.tool
    ]
    weights = _weights()

    def weight(rule: str) -> float:
        if rule in weights:
            return weights[rule] + (rule in played) / 2
        is_finer = any(rule.startswith(f"{other}.") for other in (*played, *cited))
        return 7 if is_finer else 4 if rule in played else 3

    forbidding = ruling.steps[-1].rules if ruling.status == "illegal" else []
    ranked = (sorted(rules, key=weight, reverse=True) for rules in (forbidding, cited + played))
    # A side or a net that was told of bears on the result even where it changed nothing.
    told = [_OF_FACTS.get(fact.kind, "") for fact in story.facts]
    return [*dict.fromkeys(rule for rules in (*ranked, told) for rule in rules if rule)]


def overturns(rule: str) -> bool:
    """Whether it turns the usual result round, and so leads whatever else was sought."""
    return _weights().get(rule, 0) >= _OVERTURNING


def sought_rule(verdict: Verdict) -> str | None:
    """The rule that search is sure that the question asks for, unless it only describes a tile."""
    rule = get_library().rule(verdict.hits[0].id) if verdict.hits else None
    is_sought = rule and verdict.confidence == "sure" and rule.source != "imported"
    return rule.id if rule and is_sought and not rule.tile else None
