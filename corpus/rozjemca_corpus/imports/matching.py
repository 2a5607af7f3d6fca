"""Which passage says, in the publisher's words, what one of our rules says in ours.

A passage that only shares the topic would mislead, so no match is better than a loose one.
"""

import math
from collections import Counter
from collections.abc import Sequence

from rozjemca_corpus.imports.book import Passage
from rozjemca_corpus.imports.terms import name_of, sentences_of, term_set
from rozjemca_corpus.rule import Rule

# A rule that restates a leaflet is surely in it. A base rule may be in none of the user's books.
_ENOUGH = {"rulebook": 0.36, "base": 0.75}
_SAME_TITLE = 0.25
_CITED = 0.15
_CLEAR_LEAD = 1.15


def query_for(rule: Rule) -> str:
    """Empty for our own readings, which stand where rulebooks are silent."""
    # A tile's figures follow its first paragraph, and no rulebook words those.
    statement = rule.text.partition("\n")[0]
    return f"{rule.title}\n{statement}" if rule.source in _ENOUGH else ""


def best_match(rule: Rule, candidates: Sequence[Passage]) -> Passage | None:
    said, title = term_set(query_for(rule)), term_set(rule.title)
    uses = Counter(term for each in candidates for term in term_set(f"{each.title} {each.text}"))

    def weight(terms: frozenset[str]) -> float:
        return sum(math.log(1 + len(candidates) / max(uses[term], 1)) for term in terms)

    def closeness(passage: Passage) -> float:
        name = name_of(passage.title)
        # One sentence of a long passage may be all that a rule restates.
        parts = (name | term_set(text) for text in (passage.text, *sentences_of(passage.text)))
        alike = max(weight(said & p) / (math.sqrt(weight(said) * weight(p)) or 1) for p in parts)
        cited = rule.source == "rulebook" and any(
            f" {heading.casefold()}" in rule.where.casefold()
            for heading in (passage.title, passage.section)
            if heading
        )
        return alike + _SAME_TITLE * (name == title) + _CITED * cited

    # Two copies of a leaflet are no rivals.
    scores = {each.text: (closeness(each), each) for each in reversed(candidates)}
    ranked = sorted(scores.values(), key=lambda each: each[0], reverse=True)
    if not ranked or ranked[0][0] < _ENOUGH[rule.source]:
        return None
    best, passage = ranked[0]
    rivals = [other for score, other in ranked[1:] if score * _CLEAR_LEAD > best]
    # Where two are about as close, only the rule's title can tell which one it restates.
    named = [each for each in (passage, *rivals) if name_of(each.title) <= title]
    return passage if not rivals or named == [passage] else None
