"""Whoosh finds and scores the rules. What it cannot see, what a rule is about, then orders them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from rozjemca_corpus.rule import Game, Rule
from rozjemca_corpus.search import player_counts
from rozjemca_corpus.search.analysis import THINGS, WEAK
from rozjemca_corpus.search.entry import Entry
from rozjemca_corpus.search.index import RuleIndex

_MOST_TERMS = 14
_CANDIDATES = 50

# How much a term of the question counts.
_THING = 1.1
_WEAK = 0.4

# What a score is multiplied by.
_UNASKED_SUBJECT = 0.85
_UNMET_THING = 0.72
_LEAFLET_TOPIC = 1.1
_TILE_BY_CHANCE = 0.6
_OTHER_PLAYER_COUNT = 0.6

# The most that is added to a score, as a share of it.
_CLOSENESS = 0.8
_SAME_WORDING = 0.8

_LEAFLET_TOPICS = (
    "hex.partyzanci.",
    "hex.pulapki.",
    "hex.podstawy.ruch",
    "hex.podstawy.bitwa",
    "hex.podstawy.medyk",
    "hex.podstawy.wszczepy",
    "boss.5-6.",
)


@dataclass(frozen=True, slots=True)
class Match:
    entry: Entry
    score: float
    closeness: float
    """From 0 to 1: how nearly the question is the rule's title, a name or one of its questions."""

    @property
    def rule(self) -> Rule:
        return self.entry.rule


class Ranker:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._index = RuleIndex(entries)
        self.importance: Mapping[str, float] = {
            term: rarity * _emphasis(term) for term, rarity in self._index.rarity.items()
        }
        self._wordings = {
            entry.rule.id: [(wording, self._weigh(wording)) for wording in entry.wordings]
            for entry in entries
        }

    def rank(self, terms: Iterable[str], game: Game | None) -> list[Match]:
        known = [term for term in terms if term in self.importance]
        asked = frozenset(sorted(known, key=self.importance.__getitem__)[-_MOST_TERMS:])
        if asked <= WEAK:
            return []
        weight = self._weigh(asked)
        matches = []
        for score, entry in self._candidates(asked, game):
            closeness = self._closeness(entry, asked, weight)
            bonus = _CLOSENESS * closeness**2 + _SAME_WORDING * closeness**12
            matches.append(Match(entry, score * (1 + bonus), closeness))
        matches.sort(key=lambda match: -match.score)
        pair = player_counts.leading_pair([match.entry for match in matches], asked)
        return [matches[place] for place in dict.fromkeys((*pair, *range(len(matches))))]

    def _candidates(self, asked: frozenset[str], game: Game | None) -> list[tuple[float, Entry]]:
        telling, things = asked - WEAK, asked & THINGS
        boosts = {term: _emphasis(term) for term in sorted(asked)}
        found = [
            (score * _fit(entry, asked, things), entry)
            for entry, score in self._index.matches(boosts)
            if game in (None, entry.rule.game) and not telling.isdisjoint(entry.weights)
        ]
        return sorted(found, key=lambda pair: -pair[0])[:_CANDIDATES]

    def _weigh(self, terms: Iterable[str]) -> float:
        # Sorted, since a set's order differs between processes and a sum of floats with it.
        return sum(sorted(map(self.importance.__getitem__, terms)))

    def _closeness(self, entry: Entry, asked: frozenset[str], weight: float) -> float:
        return max(
            (
                2 * self._weigh(shared) / (weight + own)
                for wording, own in self._wordings[entry.rule.id]
                if (shared := wording & asked)
            ),
            default=0,
        )


def _emphasis(term: str) -> float:
    if term in WEAK or term in player_counts.TERMS:
        return _WEAK
    return _THING if term in THINGS else 1.0


def _fit(entry: Entry, asked: frozenset[str], things: frozenset[str]) -> float:
    """So that "medyk" finds Medyk before "Mina a Medyk", and "mina medyk" the reverse."""
    unasked = entry.subject - asked - player_counts.TERMS
    fit = _UNASKED_SUBJECT ** len(unasked) * _UNMET_THING ** len(things.difference(entry.weights))
    if entry.rule.id.startswith(_LEAFLET_TOPICS):
        fit *= _LEAFLET_TOPIC
    elif entry.rule.tile and unasked:
        fit *= _TILE_BY_CHANCE
    if player_counts.is_for_another(entry, asked):
        fit *= _OTHER_PLAYER_COUNT
    return fit
