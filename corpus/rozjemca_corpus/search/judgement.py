"""Order the candidates, and say how sure that order is."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp, log, log1p
from typing import Literal

from rozjemca_corpus.rule import Rule
from rozjemca_corpus.search.model import Network
from rozjemca_corpus.search.player_counts import count_of, twin_of
from rozjemca_corpus.search.signals import Evidence, Signals

Confidence = Literal["sure", "likely", "none"]

# The odds that the first rule is right, that no rule is, and that it is not about these games.
# The last are low because few of the training questions are of that kind.
_SURE_FROM = 0.83
_UNCOVERED_FROM = 0.4
_FOREIGN_FROM = 0.1
_LEAST_SHARE = 1e-3


@dataclass(frozen=True, slots=True)
class Ranked:
    rule: Rule
    share: float
    """Of the belief that one of the candidates settles the question."""
    signals: Signals


def ranked(evidence: Evidence, order: Network, rules: Mapping[str, Rule]) -> list[Ranked]:
    odds = [exp(order(signals)) for _, signals in evidence.candidates]
    found = [
        Ranked(rule, each / sum(odds), signals)
        for (rule, signals), each in zip(evidence.candidates, odds, strict=True)
    ]
    found.sort(key=lambda each: (each.rule.id not in evidence.worded, -each.share))
    return _with_twins_leading(found, rules) if found and not evidence.asked.count else found


def _with_twins_leading(found: list[Ranked], rules: Mapping[str, Rule]) -> list[Ranked]:
    """With no player count given, the 5–6 rule comes first and the 2–4 one beside it."""
    first = found[0]
    if (twin := twin_of(first.rule, rules)) is None:
        return found
    rest = [each for each in found[1:] if each.rule is not twin]
    large, small = (first.rule, twin) if count_of(first.rule) == "5–6" else (twin, first.rule)
    share = 1 - sum(each.share for each in rest)
    return [Ranked(large, share, first.signals), Ranked(small, 0, first.signals), *rest]


def doubts(evidence: Evidence, found: list[Ranked]) -> Signals:
    """What bears on whether the first rule is right, and on whether any is."""
    first = found[0]
    question = evidence.asked.question
    share = min(max(first.share, _LEAST_SHARE), 1 - _LEAST_SHARE)
    asking = [word for word in question.words if word.sentence in question.asking]
    unknown = [word for word in question.unknown_names if word.sentence in question.asking]
    return {
        "lead": log(share / (1 - share)),
        **first.signals,
        **evidence.elsewhere,
        "most foreign word": evidence.asked.most_foreign,
        "length": log1p(len(question.words)),
        "strange": sum(word.is_strange for word in asking) / (len(asking) or 1),
        "strange anywhere": log1p(sum(word.is_strange for word in question.words)),
        "names a game": any(name.is_a("game") for name in question.names),
        "unknown name": bool(unknown),
        "unknown name alone": bool(question.unknown_names) and not question.names,
        "names": bool(question.names),
    }


def confidence(
    evidence: Evidence, found: list[Ranked], networks: Mapping[str, Network]
) -> Confidence:
    if not found:
        return "none"
    if evidence.worded == {found[0].rule.id}:
        return "sure"
    signals = doubts(evidence, found)
    right, uncovered, foreign = (
        1 / (1 + exp(-networks[name](signals))) for name in ("right", "uncovered", "foreign")
    )
    is_foreign = foreign >= _FOREIGN_FROM and signals["strange anywhere"] > 0
    if is_foreign or uncovered >= _UNCOVERED_FROM:
        return "none"
    return "sure" if right >= _SURE_FROM and evidence.is_matched else "likely"
