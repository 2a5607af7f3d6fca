"""Search over a set of rules: a player's text in, the best rules and a verdict out."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from rozjemca_corpus.rule import Game, Rule
from rozjemca_corpus.search.analysis import LEXICON
from rozjemca_corpus.search.entry import GAME_TERMS, entry_of
from rozjemca_corpus.search.question import Question, read_question
from rozjemca_corpus.search.ranking import Ranker
from rozjemca_corpus.search.scope import Gap, Scope, is_listed
from rozjemca_corpus.search.spelling import Speller


@dataclass(frozen=True, slots=True)
class Finding:
    question: Question
    rules: list[Rule]
    """Best first; the nearest ones even when none covers the question."""
    gap: Gap | None
    """Why the rules do not cover it, or None if they do."""
    is_matched: bool
    """Whether they cover it, or the first rule at least has all of its words."""


class Finder:
    """Safe to share between threads."""

    def __init__(self, rules: Mapping[str, Rule], armies: Collection[str] = ()) -> None:
        """`armies` are the Polish names of the armies whose tiles `rules` describe."""
        entries = [entry_of(rule, rules.get(rule.parent_id)) for rule in rules.values()]
        self._ranker = Ranker(entries)
        self._scope = Scope(entries, self._ranker.importance, armies)
        texts = (t for r in rules.values() for t in (r.title, r.text, *r.names, *r.questions))
        self._speller = Speller([*texts, *LEXICON.spellings])

    def find(
        self,
        text: str,
        game: Game | None = None,
        known_elsewhere: Callable[[str], bool] = lambda word: False,
    ) -> Finding:
        """A word that is `known_elsewhere` is never taken for a typo."""
        question = read_question(
            text, self._speller, lambda word: is_listed(word) or known_elsewhere(word.text)
        )
        named = [each for each, term in GAME_TERMS.items() if term in question.terms]
        if game is None and len(named) == 1:
            game = named[0]
        # A game's name narrows the search. As a term it would favour titles that happen to have it.
        terms = [term for term in question.terms if term not in GAME_TERMS.values()]
        matches = self._ranker.rank(terms, game) or self._ranker.rank(question.terms, game)
        rules = [match.rule for match in matches]
        gap = self._scope.gap(question, matches)
        has_all = any(match.entry.weights.keys() >= set(terms) for match in matches[:1])
        return Finding(question, rules, gap, is_matched=gap is None or has_all)
