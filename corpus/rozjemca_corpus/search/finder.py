"""Search over a set of rules: a question in, the best rules and how sure they are out."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rozjemca_corpus.rule import Game, Rule
from rozjemca_corpus.search.features import tokens
from rozjemca_corpus.search.judgement import Confidence, confidence, ranked
from rozjemca_corpus.search.model import Model
from rozjemca_corpus.search.names import Names, Thing
from rozjemca_corpus.search.question import Analyser, Question
from rozjemca_corpus.search.signals import Scout
from rozjemca_corpus.search.spelling import Speller
from rozjemca_corpus.search.vectors import Vector, cosine
from rozjemca_corpus.search.words import sentences


@dataclass(frozen=True, slots=True)
class Finding:
    rules: list[Rule]
    """Best first; the nearest ones even when none covers the question."""
    confidence: Confidence
    terms: Collection[str]
    """The stems of the question's telling words."""
    vector: Vector
    is_worded: bool
    """Whether the question is some rule's own title or name."""


def speller_for(
    rules: Mapping[str, Rule], names: Names, good_words: Collection[str] = ()
) -> Speller:
    texts = (t for r in rules.values() for t in (r.title, r.text, *r.names, *r.questions))
    return Speller([*names.spellings, *(rule.title for rule in rules.values())], texts, good_words)


class Finder:
    """Safe to share between threads."""

    def __init__(self, rules: Mapping[str, Rule], things: Collection[Thing], model: Model) -> None:
        names = Names(things)
        self.analyser = Analyser(speller_for(rules, names, model.good_words), names)
        armies = frozenset(tag for thing in things if thing.kind == "army" for tag in thing.tags)
        self.scout = Scout(rules, model, self.analyser, armies)
        self._rules, self._networks = rules, model.networks
        self._vector_of = lru_cache(maxsize=1024)(self._place)

    def find(self, question: Question, game: Game | None = None) -> Finding:
        evidence = self.scout.evidence(question, game)
        found = ranked(evidence, self._networks["order"], self._rules)
        sure = confidence(evidence, found, self._networks)
        if sure == "none" and not evidence.is_matched:
            found = []
        rules = {rule.id: rule for rule in (*(each.rule for each in found), *evidence.others)}
        asked = evidence.asked
        return Finding(
            list(rules.values()), sure, asked.telling, asked.vector, bool(evidence.worded)
        )

    def bearing_sentence(self, text: str, finding: Finding) -> str:
        """The sentence of a rule's text that lies nearest to the question."""
        return max(
            sentences(text),
            key=lambda sentence: cosine(self._vector_of(sentence), finding.vector),
            default=text,
        )

    def _place(self, sentence: str) -> Vector:
        return self.scout.space.of_tokens(tokens(self.analyser.read(sentence)))
