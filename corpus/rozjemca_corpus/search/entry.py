"""What search knows of one rule: how much each term says about it, and what it is about."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from rozjemca_corpus.rule import Game, Rule
from rozjemca_corpus.search.analysis import THINGS, WEAK, terms

GAME_TERMS: dict[Game, str] = {"neuroshima-hex": "HEX", "boss-monster": "BOSS MONSTER"}

_TITLE = 2.0
_NAMES = 1.5
_QUESTIONS = 1.0
_TEXT = 0.9
_CONTEXT = 0.7


@dataclass(frozen=True, slots=True)
class Entry:
    rule: Rule
    weights: Mapping[str, float]
    wordings: tuple[frozenset[str], ...]
    """The terms of its title, of each other name and of each question."""
    subject: frozenset[str]
    """The things that its title names: Mina and Medyk in "Mina a Medyk"."""


def entry_of(rule: Rule, parent: Rule | None) -> Entry:
    title = terms(rule.title)
    names = [terms(name) for name in rule.names]
    questions = [terms(question) for question in rule.questions]
    context = [GAME_TERMS[rule.game], *(terms(parent.title) if parent else ())]
    if rule.id.startswith("boss.5-6."):
        context.append("PIECIU")
    weights: dict[str, float] = {}
    for weight, lists in (
        (_TITLE, [title]),
        (_NAMES, names),
        (_QUESTIONS, questions),
        (_TEXT, [terms(rule.text)]),
        (_CONTEXT, [context]),
    ):
        for term, times in Counter(term for each in lists for term in each).items():
            # Five questions that repeat a word do not make it five times as telling.
            weights[term] = weights.get(term, 0) + weight * times**0.5
    wordings = dict.fromkeys(frozenset(each) for each in (title, *names, *questions) if each)
    # All of a tile's name is its subject, whatever the words.
    subject = set(title) - WEAK if rule.tile else set(title) & THINGS
    return Entry(rule, weights, tuple(wordings), frozenset(subject))
