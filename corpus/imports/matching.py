"""Which passage says, in the publisher's words, what one of our rules says in ours."""

from collections.abc import Sequence

from corpus.imports.book import Passage
from corpus.imports.ranking import PassageHit
from corpus.search.analysis import terms

_ENOUGH = 0.4
_SAME_TITLE = 0.25


def best_match(title: str, text: str, hits: Sequence[PassageHit]) -> Passage | None:
    """`hits` are for the rule's title and text together."""
    named = set(terms(title))

    def closeness(hit: PassageHit) -> float:
        heading = set(terms(hit.passage.title))
        return hit.coverage + _SAME_TITLE * len(heading & named) / max(len(heading), 1)

    best = max(hits, key=closeness, default=None)
    return best.passage if best and closeness(best) >= _ENOUGH else None
