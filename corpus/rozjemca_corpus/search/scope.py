"""Whether the rules cover a question, and if not, why."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from rozjemca_corpus.search import player_counts
from rozjemca_corpus.search.analysis import JARGON, THINGS, Word, analyse
from rozjemca_corpus.search.entry import GAME_TERMS, Entry
from rozjemca_corpus.search.lexicon import Lexicon, read_vocabulary
from rozjemca_corpus.search.question import Question
from rozjemca_corpus.search.ranking import Match

Ground = Literal["empty", "army", "other-game", "topic", "no-match"]

_UNCOVERED = read_vocabulary("uncovered")
_ARMIES = Lexicon(_UNCOVERED["armies"])
_GAMES = Lexicon({"other": _UNCOVERED["games"]})
_TOPICS = Lexicon(_UNCOVERED["topics"])
_VARIANTS = "warianty gry"
_SINGLE_CARDS = "działanie pojedynczych kart Boss Monstera"

_RULES_WEIGHED = 3
# What a word that a rule lacks weighs against it; a rare term of the rules weighs about 5.
_STRANGE_WORD = 6.0
_STRANGE_VERB = 3.0
_NAME = 20.0
_UNMET = 0.5
# The share of a question that a rule must speak of, by how many things of the games they share.
_ENOUGH = (0.75, 0.54, 0.3)
_CLOSE_WITHOUT_A_THING = 0.55
_SAME_WORDING = 0.85

_VERB = re.compile(r"(?:ć|[aeiy]c|[aeiy]ł[aoy]?|ł[ae]m|li|uj[eęaą]|[aeiy](?:sz|my)|ają|ing|ed)$")
# After these, a strange word is the name of a card or a tile: "komnata Otchłań".
_CARD_KINDS = frozenset(("KOMNATA", "CZAR"))
_NAMED_KINDS = _CARD_KINDS | {"KARTA", "ZETON", "ARMIA"}

_OPENING_QUOTES = ("", '"', "'", "„", "“")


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
        self._boss_monster = {
            t for entry in entries if _is_boss_monster(entry) for t in entry.weights
        }
        names = {term for e in entries for w in e.wordings if len(w) == 1 for term in w}
        # A stem in a rule's subject is a tile's name.
        self._jargon = JARGON | {t for entry in entries for t in entry.subject if t.islower()}
        things = THINGS | self._jargon | {term for term in names if term.islower()}
        # Every rule has its game's name, so sharing that says nothing.
        self._things = things - set(GAME_TERMS.values())

    def gap(self, question: Question, matches: Sequence[Match]) -> Gap | None:
        if not question.words:
            return Gap("empty")
        best = matches[0] if matches else None
        folded = [word.folded for word in question.words]
        if _GAMES.find(folded):
            return Gap("other-game")
        for army in _ARMIES.find(folded):
            if army not in self._armies and not _speaks_of(best, army, question):
                return Gap("army", army)
        for topic in _TOPICS.find(folded):
            if not (best and best.closeness >= _SAME_WORDING and _names(best, _TOPICS, topic)):
                return Gap("topic", topic)
        if self._names_a_card(question, best):
            return Gap("topic", _SINGLE_CARDS)
        if _is_hex_for_many(question):
            return Gap("topic", _VARIANTS)
        if any(self._answers(match, question) for match in matches[:_RULES_WEIGHED]):
            return None
        return Gap("no-match")

    def _names_a_card(self, question: Question, best: Match | None) -> bool:
        """As in "czar Teleportacja" or "komnata smoka", which would otherwise find traps."""
        for kind, name in pairwise(question.words):
            if _CARD_KINDS.isdisjoint(kind.terms) or not _follows(name, kind, question.text):
                continue
            if name.text.istitle() and not name.folded.startswith("boss"):
                return not (best and name.text in best.rule.text and _is_boss_monster(best.entry))
            if name.terms and self._boss_monster.isdisjoint(name.terms) and not _is_a_verb(name):
                return True
        return False

    def _answers(self, match: Match, question: Question) -> bool:
        entry = match.entry
        met = [term for term in question.terms if term in entry.weights]
        things = sum((term in self._things) + (term in self._jargon) for term in met)
        if not things and match.closeness < _CLOSE_WITHOUT_A_THING:
            return False
        weight = sum(self._importance[term] for term in met)
        share = weight / (weight + self._weight_against(entry, question))
        return share >= _ENOUGH[min(things, len(_ENOUGH) - 1)]

    def _weight_against(self, entry: Entry, question: Question) -> float:
        """The weight of the words that the rule does not speak of."""
        against: dict[str, float] = {}
        for previous, word in zip([None, *question.words], question.words, strict=False):
            if not word.terms or any(term in entry.weights for term in word.terms):
                continue
            term = word.terms[0]
            importance = self._importance.get(term)
            if previous and _is_a_name(word, previous, question.text, importance is None):
                against[term] = _NAME
            elif importance is not None:
                against[term] = _UNMET * importance
            else:
                is_light = word.folded.isdigit() or _is_a_verb(word)
                against[term] = _STRANGE_VERB if is_light else _STRANGE_WORD
        return sum(against.values())


def _follows(word: Word, previous: Word, text: str) -> bool:
    return text[previous.end : word.start].strip() in _OPENING_QUOTES


def _is_a_verb(word: Word) -> bool:
    return bool(_VERB.search(word.text.lower()))


def _is_boss_monster(entry: Entry) -> bool:
    return entry.rule.game == "boss-monster"


def _is_a_name(word: Word, previous: Word, text: str, is_strange: bool) -> bool:
    """Two of three signs: no rule uses it, it has a capital, it follows "czar" or "żeton"."""
    if not _follows(word, previous, text):
        return False
    follows_a_kind = not _NAMED_KINDS.isdisjoint(previous.terms)
    if word.text.istitle():
        return is_strange or follows_a_kind
    return is_strange and follows_a_kind and not _is_a_verb(word)


def _is_hex_for_many(question: Question) -> bool:
    return "HEX" in question.terms and not player_counts.TERMS.isdisjoint(question.terms)


def _names(match: Match, lexicon: Lexicon, label: str) -> bool:
    rule = match.rule
    words = analyse(" ".join((rule.title, rule.text, *rule.names, *rule.questions)))
    return label in lexicon.find([word.folded for word in words])


def _speaks_of(match: Match | None, army: str, question: Question) -> bool:
    """The leaflet names a few things from other armies, and a question on just those is covered."""
    if match is None or not match.entry.subject:
        return False
    is_asked = match.closeness >= _SAME_WORDING or match.entry.subject <= set(question.terms)
    return is_asked and _names(match, _ARMIES, army)
