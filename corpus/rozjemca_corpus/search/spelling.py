"""Mend a mistyped or unfinished word from the words that the rules use."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rozjemca_corpus.search.slips import is_a_slip, most_mistakes
from rozjemca_corpus.search.words import WORD, fold, stem

_SHORTEST_MENDED = 4
_SHORTEST_BEGINNING = 3
# A shorter word is too near to too many others, unless it is a name.
_SHORTEST_COMMON_WORD = 7


class Speller:
    def __init__(
        self, names: Iterable[str], texts: Iterable[str], good_words: Collection[str] = ()
    ) -> None:
        """`good_words`, folded, are in neither `names` nor `texts`, and are no typos."""
        named = WORD.findall(" ".join(names).lower())
        counts = Counter(WORD.findall(" ".join(texts).lower()))
        counts.update(named)
        self._spelling: dict[str, str] = {}
        # Folded words, the commonest first: it wins among equally near ones.
        for word, _ in counts.most_common():
            self._spelling.setdefault(fold(word), word)
        self._named = set(map(fold, named))
        self._good_words = good_words
        self._stems = set(map(stem, self._spelling))
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for folded in self._spelling:
            if folded in self._named or len(folded) >= _SHORTEST_COMMON_WORD:
                self._by_initial[folded[0]].append(folded)

    def is_used(self, folded: str) -> bool:
        """Whether a rule or a name has the word, in any inflection."""
        return stem(folded) in self._stems

    def knows(self, folded: str) -> bool:
        """Whether it is a good word. A short one shares its stem with too many to go by that."""
        if folded in self._spelling or folded in self._good_words or not folded.isalpha():
            return True
        return len(folded) > _SHORTEST_MENDED and self.is_used(folded)

    def mend(self, folded: str, *, is_being_typed: bool = False) -> str | None:
        """The word that was meant, with its diacritics; None for a good or a hopeless word."""
        if self.knows(folded):
            return None
        found = (is_being_typed and self._completed(folded)) or self._nearest(folded)
        if found and stem(found) == stem(folded):
            return None
        return self._spelling[found] if found else self._parted(folded)

    def _nearest(self, folded: str) -> str | None:
        if len(folded) < _SHORTEST_MENDED:
            return None
        near = process.extract(
            folded,
            self._by_initial.get(folded[0], []),
            scorer=OSA.distance,
            score_cutoff=most_mistakes(folded),
            limit=None,
        )
        nearest = [word for word, distance, _ in near if distance == near[0][1]]
        names = [word for word in nearest if word in self._named]
        # "Metka" is as near to Mutka as to Matka, however likely each slip is.
        if len({stem(name)[:_SHORTEST_COMMON_WORD] for name in names}) > 1:
            return None
        slips = (word for word in names or nearest if is_a_slip(folded, word, len(stem(word))))
        return next(slips, None)

    def _completed(self, folded: str) -> str | None:
        """The name that a player has begun to type."""
        words = self._by_initial.get(folded[0], []) if len(folded) >= _SHORTEST_BEGINNING else []
        return next((w for w in words if w in self._named and w.startswith(folded)), None)

    def _parted(self, folded: str) -> str | None:
        """For a missed space, as in "dronstraznik"."""
        for cut in range(_SHORTEST_BEGINNING, len(folded) - _SHORTEST_MENDED + 1):
            halves = folded[:cut], folded[cut:]
            if self._named.issuperset(halves):
                return " ".join(self._spelling[half] for half in halves)
        return None
