"""How common words are. Only an import loads this: the word lists take 100 MB."""

import math
from bisect import bisect_left
from functools import cache

import wordfreq

POLISH_LETTERS = frozenset("ąćęłńśźżĄĆĘŁŃŚŹŻ")
"""The letters that Western code pages and OCR lack. They have "ó"."""


def polish(word: str) -> float:
    """A lower-case word's Zipf frequency: 7 for "się", 3 for one in a million, 0 if unknown."""
    return _zipf(_frequencies("pl", "large").get(word))


def english(word: str) -> float:
    """The same for English, whose short list ends at 3."""
    return _zipf(_frequencies("en", "small").get(word))


def opens_polish_word(prefix: str) -> bool:
    words = _sorted_polish()
    place = bisect_left(words, prefix)
    return place < len(words) and words[place].startswith(prefix)


def _zipf(frequency: float | None) -> float:
    return math.log10(frequency) + 9 if frequency else 0.0


@cache
def _frequencies(language: str, size: str) -> dict[str, float]:
    return wordfreq.get_frequency_dict(language, size)


@cache
def _sorted_polish() -> list[str]:
    return sorted(_frequencies("pl", "large"))
