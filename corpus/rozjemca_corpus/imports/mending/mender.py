"""Mending the paragraphs that show damage, and no others."""

import re
from collections import Counter
from collections.abc import Sequence

from rozjemca_corpus.imports import lexicon
from rozjemca_corpus.imports.mending.confusions import Odds, readings
from rozjemca_corpus.imports.mending.damage import Damage, sure_reading, words_of
from rozjemca_corpus.imports.mending.grammar import by_ending, in_context

_BENEFIT_OF_DOUBT = 0.4
"""Of two forms about as common, such as "cecha" and "cechą", the one on the page stays."""


def mend(passages: Sequence[Sequence[str]]) -> list[list[str]]:
    """Each passage is its paragraphs, and comes back in the same shape."""
    counts = [_word_counts(" ".join(passage)) for passage in passages]
    whole: Counter[str] = Counter()
    for words in counts:
        whole.update(words)
    book_is_damaged = Damage.of(whole).is_plain
    damaged = [
        damage.is_plain or (book_is_damaged and damage.is_possible)
        for damage in map(Damage.of, counts)
    ]
    vocabulary: Counter[str] = Counter()
    for words, is_damaged in zip(counts, damaged, strict=True):
        vocabulary.update(words if is_damaged else ())
    mender = _Mender(vocabulary)
    return [
        list(map(mender.paragraph, passage) if is_damaged else passage)
        for passage, is_damaged in zip(passages, damaged, strict=True)
    ]


def _word_counts(text: str) -> Counter[str]:
    return Counter(word[0].lower() for word in words_of(text))


class _Mender:
    def __init__(self, vocabulary: Counter[str]) -> None:
        self._vocabulary = vocabulary
        self._odds = Odds(
            reading for word in vocabulary if (reading := sure_reading(word) or _as_it_stands(word))
        )
        self._likeliest = {word: self._read(word) for word in vocabulary}

    def paragraph(self, text: str) -> str:
        if not Damage.of(_word_counts(text)).is_possible:
            return text
        words = words_of(text)
        mended = [self._likeliest[word[0].lower()] for word in words]
        # From the end, since an adjective takes its case from the noun after it.
        for place in reversed(range(len(words))):
            start, end = words[place].span()
            before = re.search(r"(\w+) $", text[max(0, start - 12) : start].lower())
            adjacent = place + 1 < len(words) and words[place + 1].start() == end + 1
            mended[place] = in_context(
                mended[place],
                before[1] if before else "",
                mended[place + 1] if adjacent else "",
                after_comma=text[max(0, start - 2) : start] == ", ",
            )
        parts = []
        done = 0
        for word, letters in zip(words, mended, strict=True):
            parts += [text[done : word.start()], _cased_like(word[0], letters)]
            done = word.end()
        return "".join(parts) + text[done:]

    def _read(self, word: str) -> str:
        # An English name, such as "Fire", is as likely here as a fairly common Polish word.
        standing = max(lexicon.polish(word), lexicon.english(word) - 1)
        scores = [
            (lexicon.polish(letters) - self._odds.cost(swaps), letters)
            for letters, swaps in readings(word)
        ]
        score, letters = max(scores, default=(0, word))
        if score > (standing and standing + _BENEFIT_OF_DOUBT):
            return letters
        return word if standing else self._read_unknown(word)

    def _read_unknown(self, word: str) -> str:
        """A rare form of a known word, or a known word with a speck read as its last letter."""
        is_speck = word[-1] in "bdfgjpqrstv" and self._vocabulary[word] == 1
        if len(word) > 6 and is_speck and self._vocabulary[word[:-1]] > 1:
            return self._read(word[:-1])
        for cut in range(len(word) - 1, max(4, len(word) - 5), -1):
            reading = sure_reading(word[:cut])
            # These letters change when an ending follows: "koń", but "konie".
            if reading and reading[0][-1] not in "ąćęńśź":
                return by_ending(reading[0] + word[cut:])
        return by_ending(word)


def _as_it_stands(word: str) -> tuple[str, tuple[()]] | None:
    return (word, ()) if lexicon.polish(word) else None


def _cased_like(seen: str, letters: str) -> str:
    if seen.lower() == letters:
        return seen
    capitals = sum(map(str.isupper, seen))
    if capitals > 1 and capitals >= sum(map(str.islower, seen)) * 2:
        return letters.upper()
    # OCR takes the accent of "ż" or "ś" for a capital's height, so only an unchanged sign keeps
    # its capital inside a word.
    return "".join(
        letter.upper() if was.isupper() and (not place or was.lower() == letter) else letter
        for place, (was, letter) in enumerate(zip(seen.ljust(len(letters)), letters, strict=False))
    )
