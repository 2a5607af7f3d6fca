"""Mend a mistyped or unfinished word from the words that the rules use."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rozjemca_corpus.search.analysis import THINGS, terms
from rozjemca_corpus.search.lexicon import read_vocabulary
from rozjemca_corpus.search.words import WORD, fold, stem

_SHORT = 4
_LONG = 7
_SHORTEST_STEM = 6
_SHORTEST_BEGINNING = 3
_LOOK_ALIKES = frozenset(fold(read_vocabulary("look-alikes")).split())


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
        self._things = list(filter(_names_a_thing, self._spelling))
        self._thing_stems = list(dict.fromkeys(map(stem, self._things)))

    def knows(self, folded: str) -> bool:
        """Whether it is a good word: the rules' own, an inflection of one, or a look-alike."""
        sibling = self._by_stem.get(stem(folded))
        if folded in self._spelling or folded in _LOOK_ALIKES:
            return True
        return bool(sibling and terms(sibling) == terms(folded))

    def mend(self, folded: str) -> str | None:
        """The known word that is a slip or two away, with its diacritics."""
        found = next(filter(None, self._near(folded)), None)
        return self._spelling[found] if found else self._parted(folded)

    def _near(self, folded: str) -> Iterator[str | None]:
        """Likeliest first. The shorter a word, the more good words are a slip away from it."""
        alike = self._by_initial.get(folded[0], [])
        is_long = len(folded) >= _LONG
        things = self._things if is_long else [w for w in self._things if w[0] == folded[0]]
        if len(folded) >= _SHORT:
            # "dróg" is no slip for "dron", but "minna" is for "mina".
            yield _nearest(folded, (w for w in things if max(len(w), len(folded)) > _SHORT), 1)
        yield _nearest(folded, alike if is_long else _anagrams(folded, alike), 1)
        yield self._by_nearest_stem(folded)
        if len(folded) > _LONG:
            yield _nearest(folded, (word for word in things if word[:2] == folded[:2]), 2)

    def complete(self, folded: str) -> str | None:
        """The thing whose name a player has begun to type."""
        begun = (word for word in self._things if word.startswith(folded))
        found = next(begun, None) if len(folded) >= _SHORTEST_BEGINNING else None
        return self._spelling[found] if found else None

    def _by_nearest_stem(self, folded: str) -> str | None:
        """For a slip in an inflection that the rules happen not to use."""
        root = stem(folded)
        if len(root) < _SHORTEST_STEM:
            return None
        if root in self._by_stem:
            return self._by_stem[root]
        found = _nearest(root, (s for s in self._thing_stems if s[0] == root[0]), 1)
        return self._by_stem[found] if found else None

    def _parted(self, folded: str) -> str | None:
        """For a missed space, as in "dronstraznik"."""
        for cut in range(_SHORTEST_BEGINNING, len(folded) - _SHORT + 1):
            halves = folded[:cut], folded[cut:]
            if all(half in self._spelling for half in halves) and any(map(_names_a_thing, halves)):
                return " ".join(self._spelling[half] for half in halves)
        return None


def _names_a_thing(word: str) -> bool:
    return not THINGS.isdisjoint(terms(word))


def _anagrams(word: str, candidates: Iterable[str]) -> list[str]:
    letters = sorted(word)
    return [each for each in candidates if len(each) == len(word) and sorted(each) == letters]


def _nearest(word: str, candidates: Iterable[str], slips: int) -> str | None:
    match = process.extractOne(word, list(candidates), scorer=OSA.distance, score_cutoff=slips)
    return match[0] if match else None
