"""Boss Monster has some rules twice: for 2–4 players and for 5–6."""

from collections.abc import Sequence

from rozjemca_corpus.search.entry import Entry

_FIVE_OR_SIX, _TWO_TO_FOUR = "PIECIU", "CZTERECH"
TERMS = frozenset((_FIVE_OR_SIX, _TWO_TO_FOUR))


def is_for_another(entry: Entry, asked: frozenset[str]) -> bool:
    """Whether the question gives a count of players and the rule is for the other one."""
    count = _count(entry)
    return count is not None and count not in asked and not TERMS.isdisjoint(asked)


def leading_pair(ranked: Sequence[Entry], asked: frozenset[str]) -> tuple[int, ...]:
    """Where the count matters and is not given: the places of the 5–6 rule and of its twin."""
    if not ranked or not TERMS.isdisjoint(asked) or not (count := _count(ranked[0])):
        return ()
    others = [place for place, entry in enumerate(ranked) if _count(entry) not in (None, count)]
    twins = [place for place in others if ranked[place].rule.id in ranked[0].rule.related] or others
    if not twins:
        return ()
    return (0, twins[0]) if count == _FIVE_OR_SIX else (twins[0], 0)


def _count(entry: Entry) -> str | None:
    if entry.rule.id.startswith("boss.5-6."):
        return _FIVE_OR_SIX
    return _TWO_TO_FOUR if _TWO_TO_FOUR in entry.subject else None
