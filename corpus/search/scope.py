"""Whether the rules cover a question, and if not, why."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from corpus.search.analysis import THINGS, WEAK, Word, analyse
from corpus.search.entry import Entry
from corpus.search.lexicon import Lexicon, read_vocabulary
from corpus.search.question import Question
from corpus.search.ranking import Match

Ground = Literal["empty", "army", "other-game", "topic", "no-match"]

_UNCOVERED = read_vocabulary("uncovered")
_ARMIES = Lexicon(_UNCOVERED["armies"])
_GAMES = Lexicon({"other": _UNCOVERED["games"]})
_TOPICS = Lexicon(_UNCOVERED["topics"])

_RULES_WEIGHED = 3
_STRANGE_WORD = 6.0
_STRANGE_VERB = 2.5
_STRANGE_NAME = 14.0
_ENOUGH = 0.55
_ENOUGH_WITHOUT_A_THING = 0.8
_SAME_WORDING = 0.85

_VERB = re.compile(r"(?:ć|[aeiy]c|[aeiy]ł[aoy]?|ł[ae]m|li|uj[eęaą]|[aeiy](?:sz|my)|ają|ing|ed)$")
# After these, a strange word is the name of a card or a tile: "komnata Otchłań".
_NAMED_KINDS = frozenset(("KOMNATA", "CZAR", "KARTA", "ZETON", "ARMIA"))


@dataclass(frozen=True, slots=True)
class Gap:
    ground: Ground
    subject: str = ""
    """The army's name, or the topic as the object of "pytania o"."""


def is_listed(word: Word) -> bool:
    """Whether it names something that is known to be uncovered, and so is no typo."""
    return any(lexicon.of_word(word.folded) for lexicon in (_ARMIES, _GAMES, _TOPICS))


class Scope:
    def __init__(
        self, entries: Sequence[Entry], importance: Mapping[str, float], armies: Collection[str]
    ) -> None:
        """`armies` are the names of those that are covered."""
        self._importance = importance
        self._armies = armies
        names = {term for e in entries for w in e.wordings if len(w) == 1 for term in w}
        tiles = {term for entry in entries for term in entry.subject}
        self._things = THINGS | tiles | {term for term in names if term.islower()}

    def gap(self, question: Question, matches: Sequence[Match]) -> Gap | None:
        if not question.words:
            return Gap("empty")
        best = matches[0] if matches else None
        folded = [word.folded for word in question.words]
        if _GAMES.find(folded):
            return Gap("other-game")
        for army in _ARMIES.find(folded):
            if army not in self._armies and not _speaks_of(best, _ARMIES, army, question):
                return Gap("army", army)
        for topic in _TOPICS.find(folded):
            if not (best and best.closeness >= _SAME_WORDING and _names(best, _TOPICS, topic)):
                return Gap("topic", topic)
        return None if self._is_answered(question, matches) else Gap("no-match")

    def _is_answered(self, question: Question, matches: Sequence[Match]) -> bool:
        has_thing = not self._things.isdisjoint(question.terms)
        enough = _ENOUGH if has_thing else _ENOUGH_WITHOUT_A_THING
        return any(self.share(question, match) >= enough for match in matches[:_RULES_WEIGHED])

    def share(self, question: Question, match: Match) -> float:
        """How much of what is asked the rule speaks of."""
        known = [term for term in question.terms if term in self._importance]
        met = sum(self._importance[term] for term in known if term in match.entry.weights)
        # A word that other rules use is at least about the game, so it counts half against.
        unmet = sum(self._importance[t] for t in known if t not in match.entry.weights) / 2
        return met / (met + unmet + self._strangeness(question))

    def _strangeness(self, question: Question) -> float:
        """The weight of the words that no rule uses."""
        total = 0.0
        for previous, word in zip([None, *question.words], question.words, strict=False):
            if not word.terms or word.terms[0] in self._importance or word.terms[0] in WEAK:
                continue
            if _is_a_name(word, previous, question.text):
                total += _STRANGE_NAME
            else:
                is_light = word.folded.isdigit() or _VERB.search(word.text.lower())
                total += _STRANGE_VERB if is_light else _STRANGE_WORD
        return total


def _is_a_name(word: Word, previous: Word | None, text: str) -> bool:
    if previous is None or not text[previous.end : word.start].isspace():
        return False
    follows_a_kind = not _NAMED_KINDS.isdisjoint(previous.terms)
    return word.text.istitle() or (follows_a_kind and not _VERB.search(word.text.lower()))


def _names(match: Match, lexicon: Lexicon, label: str) -> bool:
    rule = match.rule
    words = analyse(" ".join((rule.title, rule.text, *rule.names, *rule.questions)))
    return label in lexicon.find([word.folded for word in words])


def _speaks_of(match: Match | None, lexicon: Lexicon, army: str, question: Question) -> bool:
    """The leaflet names a few things from other armies, and a question on just those is covered."""
    if match is None or not match.entry.subject:
        return False
    return match.entry.subject <= set(question.terms) and _names(match, lexicon, army)
