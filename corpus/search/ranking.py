"""Whoosh finds and scores the rules. What it cannot see, what a rule is about, then orders them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from corpus.rule import Game, Rule
from corpus.search.analysis import THINGS, WEAK
from corpus.search.entry import Entry
from corpus.search.index import RuleIndex

_MOST_TERMS = 14
_CANDIDATES = 60

_THING = 1.3
_WEAK = 0.4
_CLOSENESS = 1.0
_UNASKED_SUBJECT = 0.8
_UNMET_THING = 0.8
_LEAFLET_TOPIC = 1.1
_OTHER_PLAYER_COUNT = 0.6
_TILE_BY_CHANCE = 0.6

_LEAFLET_TOPICS = ("hex.partyzanci.", "hex.pulapki.", "boss.5-6.")
_FOR_FIVE_OR_SIX = "boss.5-6."
_FIVE_OR_SIX, _TWO_TO_FOUR = "PIECIU", "CZTERECH"
_PLAYER_COUNTS = frozenset((_FIVE_OR_SIX, _TWO_TO_FOUR))


@dataclass(frozen=True, slots=True)
class Match:
    entry: Entry
    score: float
    closeness: float
    """From 0 to 1: how nearly the question is the rule's title, a name or one of its questions."""

    @property
    def rule(self) -> Rule:
        return self.entry.rule


def emphasis(term: str) -> float:
    return _THING if term in THINGS else _WEAK if term in WEAK else 1.0


class Ranker:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._index = RuleIndex(entries)
        self.importance: Mapping[str, float] = {
            term: rarity * emphasis(term) for term, rarity in self._index.rarity.items()
        }
        self._wordings = {
            entry.rule.id: [(wording, self._weigh(wording)) for wording in entry.wordings]
            for entry in entries
        }

    def rank(self, terms: Iterable[str], game: Game | None) -> list[Match]:
        known = [term for term in terms if term in self.importance]
        asked = frozenset(sorted(known, key=self.importance.__getitem__)[-_MOST_TERMS:])
        telling = asked - WEAK
        if not telling:
            return []
        found = [
            (score * _fit(entry, asked), entry)
            for entry, score in self._index.matches({t: emphasis(t) for t in sorted(asked)})
            if game in (None, entry.rule.game) and not telling.isdisjoint(entry.weights)
        ]
        found.sort(key=lambda pair: -pair[0])
        weight = self._weigh(asked)
        matches = []
        for score, entry in found[:_CANDIDATES]:
            closeness = self._closeness(entry, asked, weight)
            matches.append(Match(entry, score * (1 + _CLOSENESS * closeness**2), closeness))
        matches.sort(key=lambda match: -match.score)
        return matches if asked & _PLAYER_COUNTS else _with_both_player_counts(matches)

    def _weigh(self, terms: Iterable[str]) -> float:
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


def _fit(entry: Entry, asked: frozenset[str]) -> float:
    """So that "medyk" finds Medyk before "Mina a Medyk", and "mina medyk" the reverse."""
    unasked = entry.subject - asked - _PLAYER_COUNTS
    unmet = (asked & THINGS).difference(entry.weights)
    fit = _UNASKED_SUBJECT ** len(unasked) * _UNMET_THING ** len(unmet)
    if entry.rule.id.startswith(_LEAFLET_TOPICS):
        fit *= _LEAFLET_TOPIC
    elif entry.rule.tile and unasked:
        fit *= _TILE_BY_CHANCE
    wanted = _TWO_TO_FOUR if _TWO_TO_FOUR in asked and _FIVE_OR_SIX not in asked else _FIVE_OR_SIX
    if _player_count(entry) not in (None, wanted):
        fit *= _OTHER_PLAYER_COUNT if wanted in asked else 1
    return fit


def _player_count(entry: Entry) -> str | None:
    if entry.rule.id.startswith(_FOR_FIVE_OR_SIX):
        return _FIVE_OR_SIX
    return _TWO_TO_FOUR if _TWO_TO_FOUR in entry.subject else None


def _with_both_player_counts(matches: list[Match]) -> list[Match]:
    """Where the count of players matters and is not given, 5–6 comes first and 2–4 second."""
    if not matches or not (count := _player_count(matches[0].entry)):
        return matches
    first = matches[0]
    others = [match for match in matches if _player_count(match.entry) not in (None, count)]
    twins = [match for match in others if match.rule.id in first.rule.related] or others
    if not twins:
        return matches
    pair = [first, twins[0]] if count == _FIVE_OR_SIX else [twins[0], first]
    return pair + [match for match in matches if match is not first and match is not twins[0]]
