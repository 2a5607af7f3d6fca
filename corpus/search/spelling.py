"""Mend a mistyped or unfinished word from the words that the rules use."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from corpus.search.analysis import THINGS, analyse
from corpus.search.words import WORD, fold, stem

_SHORTEST = 4
_SHORTEST_WITH_ANY_TARGET = 7
_SHORTEST_WITH_TWO_SLIPS = 8
_SHORTEST_STEM = 5
_SHORTEST_BEGINNING = 3


class Speller:
    def __init__(self, texts: Iterable[str]) -> None:
        counts = Counter(WORD.findall(" ".join(texts).lower()))
        self._spelling: dict[str, str] = {}
        # Folded words, the commonest first: it wins among equally near ones.
        for word, _ in counts.most_common():
            self._spelling.setdefault(fold(word), word)
        self._by_stem: dict[str, str] = {}
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for folded in self._spelling:
            self._by_stem.setdefault(stem(folded), folded)
            self._by_initial[folded[0]].append(folded)
        self._things = sorted(filter(_names_a_thing, self._spelling))
        self._thing_stems = list(dict.fromkeys(map(stem, self._things)))

    def knows(self, folded: str) -> bool:
        return folded in self._spelling or stem(folded) in self._by_stem

    def mend(self, folded: str) -> str | None:
        """The known word that is a slip or two away, with its diacritics."""
        if len(folded) < _SHORTEST:
            return None
        slips = 2 if len(folded) >= _SHORTEST_WITH_TWO_SLIPS else 1
        # A short word is one letter from too many others to be mended into just any of them.
        is_long = len(folded) >= _SHORTEST_WITH_ANY_TARGET
        alike = self._by_initial.get(folded[0], [])
        things = self._things if is_long else [w for w in self._things if w[0] == folded[0]]
        found = (
            _nearest(folded, things, 1)
            or _nearest(folded, alike if is_long else _anagrams(folded, alike), 1)
            or self._by_nearest_stem(folded)
            or _nearest(folded, (w for w in self._things if w[:2] == folded[:2]), slips)
        )
        return self._spelling[found] if found else self._parted(folded)

    def complete(self, folded: str) -> str | None:
        """The thing whose name a player has begun to type."""
        following = self._things[bisect_left(self._things, folded) :]
        if len(folded) >= _SHORTEST_BEGINNING and following and following[0].startswith(folded):
            return self._spelling[self._by_stem[stem(following[0])]]
        return None

    def _by_nearest_stem(self, folded: str) -> str | None:
        """For a slip in an inflection that the rules happen not to use."""
        root = stem(folded)
        if len(root) <= _SHORTEST_STEM:
            return None
        found = _nearest(root, (s for s in self._thing_stems if s[0] == root[0]), 1)
        return self._by_stem[found] if found else None

    def _parted(self, folded: str) -> str | None:
        """For a missed space, as in "dronstraznik"."""
        for cut in range(_SHORTEST_BEGINNING, len(folded) - _SHORTEST + 1):
            halves = folded[:cut], folded[cut:]
            if all(half in self._spelling for half in halves) and any(map(_names_a_thing, halves)):
                return " ".join(self._spelling[half] for half in halves)
        return None


def _names_a_thing(word: str) -> bool:
    return any(not THINGS.isdisjoint(each.terms) for each in analyse(word))


def _anagrams(word: str, candidates: Iterable[str]) -> list[str]:
    letters = sorted(word)
    return [each for each in candidates if len(each) == len(word) and sorted(each) == letters]


def _nearest(word: str, candidates: Iterable[str], slips: int) -> str | None:
    match = process.extractOne(word, list(candidates), scorer=OSA.distance, score_cutoff=slips)
    return match[0] if match else None
