"""The Whoosh index over the rules. It is small, so each process builds its own in memory."""

from collections import Counter
from collections.abc import Iterable, Sequence

from whoosh.fields import KEYWORD, Schema
from whoosh.query import Or, Term

from rozjemca_corpus.rule import Rule
from rozjemca_corpus.search.storage import MemoryStorage
from rozjemca_corpus.search.words import stems

_FIELD = "stems"
_TITLE_REPEATS = 3
_SHORTEST_TERM = 3
_COMMON_FROM = 60


def terms_of(rule: Rule) -> list[str]:
    text = " ".join((*[rule.title] * _TITLE_REPEATS, *rule.names, rule.text))
    return [term for term in stems(text) if len(term) >= _SHORTEST_TERM or term.isdigit()]


class RuleIndex:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._rules = rules
        self._index = MemoryStorage().create_index(Schema(**{_FIELD: KEYWORD(scorable=True)}))
        documents = list(map(terms_of, rules))
        uses = Counter(term for terms in documents for term in set(terms))
        with self._index.writer(compound=False) as writer:
            for rule, terms in zip(rules, documents, strict=True):
                # A common word costs most and tells least, so it counts only in a title.
                title = stems(rule.title)
                telling = (term for term in terms if uses[term] <= _COMMON_FROM or term in title)
                writer.add_document(**{_FIELD: " ".join(telling)})

    def scores(self, terms: Iterable[str]) -> dict[str, float]:
        """The BM25 score of the rules that have any of the stems, the highest first."""
        # A searcher that threads share gives wrong hits without an error.
        with self._index.searcher() as searcher:
            query = Or([Term(_FIELD, term) for term in terms])
            found = searcher.search(query, limit=None).items()
            return {self._rules[number].id: score for number, score in found}
