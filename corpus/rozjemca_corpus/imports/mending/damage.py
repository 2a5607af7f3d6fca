"""Telling text that lost its Polish letters from clean text, Polish or not."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

from rozjemca_corpus.imports import lexicon
from rozjemca_corpus.imports.mending.confusions import Odds, Reading, readings

WORD = re.compile(r"(?:[^\W_]|[¢$§£€]|(?<=\w)[;{}](?=[a-z]))+")
_ADDRESS = re.compile(r"(?<!\S)\S*(?:://|www\.|\w@\w)\S*")
_SURE = 1.0
_HEALTHY = 0.22
_ANY_TEXT = Odds()


def words_of(text: str) -> list[re.Match[str]]:
    """The words that may be mended: not numbers, dice, lone letters or web addresses."""
    addresses = [range(*found.span()) for found in _ADDRESS.finditer(text)]
    return [
        word
        for word in WORD.finditer(text)
        if sum(map(str.isalpha, word[0])) >= 2
        and not any(word.start() in address for address in addresses)
    ]


@cache
def sure_reading(word: str) -> Reading | None:
    """What a word must have been, if it is far likelier so than as it stands."""
    standing = max(lexicon.polish(word), lexicon.english(word))
    best = max(readings(word), key=_likelihood, default=None)
    return best if best and _likelihood(best) > standing + _SURE else None


def _likelihood(reading: Reading) -> float:
    return lexicon.polish(reading[0]) - _ANY_TEXT.cost(reading[1])


@dataclass(frozen=True, slots=True)
class Damage:
    """Counts of a text's words."""

    words: int = 0
    broken: int = 0
    intact: int = 0
    """Those that have a Polish letter."""
    polish: int = 0
    english: int = 0
    broken_forms: int = 0
    """Different broken words: one odd name, however often it stands, shows nothing."""

    @classmethod
    def of(cls, words: Counter[str]) -> "Damage":
        total = words.total()
        intact = sum(n for word, n in words.items() if not lexicon.POLISH_LETTERS.isdisjoint(word))
        # A third of Polish words have such a letter. Near that, the slow search can find little.
        if intact > max(4, total * _HEALTHY):
            return cls(total, intact=intact)
        counts: Counter[str] = Counter()
        for word, uses in words.items():
            for kind in _kinds(word):
                counts[kind] += uses
            counts["broken_forms"] += "broken" in _kinds(word)
        return cls(total, intact=intact, **counts)

    @property
    def is_plain(self) -> bool:
        """Polish, with too many letters missing for slips of the pen."""
        is_polish = self.polish > max(self.english, self.words * 0.4)
        is_broken = self.broken >= max(self.words * 0.05, self.intact * 0.5)
        return is_polish and is_broken and self.broken_forms >= 2

    @property
    def is_possible(self) -> bool:
        """Nothing speaks against damage, as in a short passage of a text that plainly has it."""
        return self.polish >= self.english and self.broken >= self.intact * 0.5


@cache
def _kinds(word: str) -> tuple[str, ...]:
    kinds = []
    known = lexicon.polish(word)
    # A word that is common as it stands needs no search for other readings.
    if known < 6 and (reading := sure_reading(word)):
        kinds.append("broken")
        known = lexicon.polish(reading[0])
    if lexicon.english(word) > known + 0.5:
        kinds.append("english")
    elif known > max(lexicon.english(word) + 0.5, 2):
        kinds.append("polish")
    return tuple(kinds)
