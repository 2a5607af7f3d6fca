"""What OCR, or a keyboard without Polish letters, makes of each of them."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import cache

from rozjemca_corpus.imports import lexicon

Swap = tuple[str, str]
"""Signs as they stand, and the letter that they stand for."""
Reading = tuple[str, tuple[Swap, ...]]

_BARE = dict(zip("ąćęłńóśźż", "acelnoszz", strict=True))
_LOOKALIKES = {
    "ą": ("g", "q", "ag", "ga", "aq", "qa", "à", "á", "â", "ä", "3"),
    "ć": ("¢", "é", "c¢", "¢c", "cé", "éc", "¢é", "é¢", "ç", "č", "€", "€é"),
    "ę": ("é", "¢", "e¢", "¢e", "eg", "ge", "e;", "è", "ê", "€"),
    "ł": ("t", "f", "i", "1", "£", "lt", "tl", "t1", "ft", "tf", "li", "il", "{", "}"),
    "ń": ("ri", "fi", "ni", "ii", "f", "h", "fn", "nh", "ñ"),
    "ó": ("6", "é", "oé", "éo", "o6", "6o", "é6", "6é", "d", "od", "do", "dé", "ò", "ô", "ö"),
    "ś": ("$", "§", "é", "s$", "$s", "és", "sé", "š", "5"),
    "ź": ("ž", "2"),
    "ż": ("ž", "2", "zz"),
    "o": ("0", "é"),
    "e": ("é", "e;", "¢"),
    "c": ("¢",),
    "l": ("1",),
    "s": ("$",),
}
_LOOKALIKE_ODDS = 0.03
_MOST_SWAPS = 6
_LONGEST_WORD = 30


def _meanings() -> dict[str, list[str]]:
    meanings: dict[str, list[str]] = {}
    for letter, signs in _LOOKALIKES.items():
        for seen in (*_BARE.get(letter, ""), *signs):
            meanings.setdefault(seen, []).append(letter)
    return meanings


_MEANINGS = _meanings()


@cache
def readings(word: str) -> tuple[Reading, ...]:
    """The Polish words that a lower-case `word` may be, each with the swaps that it takes."""
    found = []
    unfinished: list[tuple[str, str, tuple[Swap, ...]]] = [("", word, ())]
    while unfinished and len(word) <= _LONGEST_WORD:
        start, rest, swaps = unfinished.pop()
        if not rest:
            # The list's rare short words are mostly noise, and would swallow abbreviations.
            if swaps and lexicon.polish(start) > (3.2 if len(start) <= 3 else 0):
                found.append((start, swaps))
            continue
        steps = [(start + rest[0], rest[1:], swaps)]
        if len(swaps) < _MOST_SWAPS:
            steps += [
                (start + letter, rest[len(seen) :], (*swaps, (seen, letter)))
                for seen in dict.fromkeys((rest[:1], rest[:2]))
                for letter in _MEANINGS.get(seen, ())
            ]
        unfinished += [step for step in steps if lexicon.opens_polish_word(step[0])]
    return tuple(found)


class Odds:
    """How likely each swap is in one text, learnt from the words that leave no doubt."""

    def __init__(self, sure: Iterable[Reading] = ()) -> None:
        self._swaps: Counter[Swap] = Counter()
        self._letters: Counter[str] = Counter()
        for word, swaps in sure:
            self._swaps.update(swaps)
            self._letters.update(word)

    def cost(self, swaps: Iterable[Swap]) -> float:
        """In Zipf units: 1 is ten times less likely."""
        return sum(map(self._cost, swaps))

    def _cost(self, swap: Swap) -> float:
        seen, letter = swap
        expected = 0.9 if _BARE.get(letter) == seen else _LOOKALIKE_ODDS
        return -math.log10((self._swaps[swap] + 2 * expected) / (self._letters[letter] + 2))
