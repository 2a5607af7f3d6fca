"""Which passage says, in the publisher's words, what one of our rules says in ours.

A passage that only shares the topic would mislead, so no match is better than a loose one.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from rozjemca_corpus.imports.book import Passage
from rozjemca_corpus.imports.terms import passage_terms
from rozjemca_corpus.rule import Rule

# A rule that restates a leaflet is surely in it. A base rule may be in none of the user's books.
_ENOUGH = {"rulebook": 0.3, "base": 0.75}
_NAMED_BY_TITLE = 0.12
_NAMED_AS_SOURCE = 0.15

_Terms = frozenset[str]


def query_for(rule: Rule) -> str:
    """Empty for our own readings, which stand where rulebooks are silent."""
    # A tile's figures follow its first paragraph, and no rulebook words those.
    statement = rule.text.partition("\n")[0]
    return f"{rule.title}\n{statement}" if rule.source in _ENOUGH else ""


def best_match(rule: Rule, candidates: Sequence[Passage]) -> Passage | None:
    said, title, source = _terms(query_for(rule)), _terms(rule.title), _terms(rule.where)
    parts = {passage.id: _parts(passage) for passage in candidates}
    uses = Counter(term for each in parts.values() for part in each for term in part)
    count = sum(map(len, parts.values()))

    def weight(words: _Terms) -> float:
        return sum(math.log(1 + count / max(uses[term], 1)) for term in words)

    def closeness(passage: Passage) -> float:
        whole = frozenset().union(*parts[passage.id])
        alike = max(
            weight(said & part) / (math.sqrt(weight(said) * weight(part)) or 1)
            for part in (*parts[passage.id], whole)
        )
        heading, section = _terms(passage.title), _terms(passage.section or "")
        shared = len(heading & title)
        same_title = shared / max(len(heading), 1) + shared / max(len(heading | title), 1)
        cited = rule.source == "rulebook" and any(
            name and name <= source for name in (heading, section)
        )
        return alike + _NAMED_BY_TITLE * same_title + _NAMED_AS_SOURCE * cited

    best = max(candidates, key=closeness, default=None)
    return best if best and closeness(best) >= _ENOUGH[rule.source] else None


def _parts(passage: Passage) -> list[_Terms]:
    """One paragraph of a long passage may be all that a rule restates."""
    return [_terms(passage.title) | _terms(text) for text in passage.text.split("\n\n")]


@lru_cache(maxsize=512)
def _terms(text: str) -> _Terms:
    return frozenset(passage_terms(text))
