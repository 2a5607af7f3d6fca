"""The rules that a text asks for by their very title, name or listed question.

No fitted weight can vouch for these, since a rule's own words are never held out of the fit.
"""

from collections import defaultdict
from collections.abc import Iterable

from rozjemca_corpus.rule import Rule
from rozjemca_corpus.search.question import Question
from rozjemca_corpus.search.words import stems

_GAME = "game"


class Wordings:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for rule in rules:
            for text in (rule.title, *rule.names, *rule.questions):
                self._rules[tuple(stems(text))].add(rule.id)

    def asked_for(self, question: Question) -> frozenset[str]:
        wording = tuple(word.stem for word in question.words)
        without_game = tuple(word.stem for word in question.without(_GAME))
        found = self._rules.get(wording) or self._rules.get(without_game)
        return frozenset(found or _named_alone(question))


def _named_alone(question: Question) -> list[str]:
    """For "Zarządcy Bunkra Partyzantów": one name, in any case, perhaps with its army."""
    armies = [name for name in question.names if name.is_a("army")]
    named = [name for name in question.names if not (name.is_a("army") or name.is_a(_GAME))]
    if len(named) != 1 or len(question.without("army", _GAME)) != named[0].end - named[0].start:
        return []
    things = [each for each in named[0].things if all(army.tags <= each.tags for army in armies)]
    return [things[0].rule] if len(things) == 1 else []
