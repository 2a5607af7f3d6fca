"""The one analysis of a player's text, for search and for play: sentences, words and names."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rozjemca_corpus.search.names import Name, Names, as_meant
from rozjemca_corpus.search.spelling import Speller
from rozjemca_corpus.search.words import WORD, fold, stem

_SENTENCE_END = re.compile(r"[?!\n]|\.(?!\d)")
_PAUSE = re.compile(r"[,;:()–—]|\s-\s")
_ABBREVIATIONS = frozenset(("np", "tzn", "tj", "vs", "dr", "ok"))
_LONGEST_WORD = 40
# No question has more; a pasted page does, and mending all of it would hold a worker.
_MOST_MENDED = 40

Vouch = Callable[[str, str], bool]
"""Whether a word that the rules lack is a real one, and not a slip for the second."""


@dataclass(frozen=True, slots=True)
class Word:
    written: str
    folded: str
    """In lower case, without diacritics, and respelt."""
    stem: str
    sentence: int
    clause: int
    """Counts the stretches between punctuation marks, through the whole text."""
    is_proper: bool
    """Capitalised inside a sentence, as a name would be."""
    is_strange: bool
    """No rule and no name has it."""


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    suggestion: str | None
    """The text with its typos mended, if it had any."""
    words: tuple[Word, ...]
    asking: frozenset[int]
    """The sentences that end in a question mark, or all if none does."""
    names: tuple[Name, ...]

    def without(self, *kinds: str) -> list[Word]:
        """The words, less the names of such things and a "w" before them."""
        dropped: set[int] = set()
        for name in self.names:
            if any(map(name.is_a, kinds)):
                has_lead = name.start > 0 and self.words[name.start - 1].folded in ("w", "in")
                dropped.update(range(name.start - has_lead, name.end))
        return [word for place, word in enumerate(self.words) if place not in dropped]

    @property
    def unknown_names(self) -> list[Word]:
        return [word for word in self.words if word.is_proper and word.is_strange]


class Analyser:
    def __init__(self, speller: Speller, names: Names) -> None:
        self._speller, self._names = speller, names

    def read(self, text: str, is_real: Vouch = lambda word, mended: False) -> Question:
        respelt = self._respelt(text, is_real)
        words, asking = self._words(respelt)
        return Question(
            text,
            respelt if respelt != text else None,
            words,
            frozenset(asking or (word.sentence for word in words)),
            tuple(as_meant(list(self._names_in(words)))),
        )

    def _respelt(self, text: str, is_real: Vouch) -> str:
        left = _MOST_MENDED

        def mended(match: re.Match[str]) -> str:
            nonlocal left
            word = match[0]
            folded = fold(word)
            if not left or len(word) > _LONGEST_WORD or self._speller.knows(folded):
                return word
            left -= 1
            better = self._speller.mend(folded, is_being_typed=match.end() == len(text))
            if better is None or is_real(word, better):
                return word
            return better.capitalize() if word.istitle() else better

        return WORD.sub(mended, text)

    def _words(self, text: str) -> tuple[tuple[Word, ...], set[int]]:
        words: list[Word] = []
        asking = set()
        sentence = clause = end = 0
        for match in WORD.finditer(text):
            gap = text[end : match.start()]
            if words and words[-1].folded in _ABBREVIATIONS:
                gap = gap.removeprefix(".")
            # The first digit tells "2.0" from the end of a sentence.
            opens = not words or bool(_SENTENCE_END.search(gap + match[0][0]))
            if words and "?" in gap:
                asking.add(sentence)
            sentence += opens
            clause += opens or bool(_PAUSE.search(gap))
            folded = fold(match[0])[:_LONGEST_WORD]
            is_proper = match[0].istitle() and not opens
            is_strange = folded.isalpha() and not self._speller.is_used(folded)
            words.append(
                Word(match[0], folded, stem(folded), sentence, clause, is_proper, is_strange)
            )
            end = match.end()
        if "?" in text[end:]:
            asking.add(sentence)
        return tuple(words), asking

    def _names_in(self, words: tuple[Word, ...]) -> Iterator[Name]:
        """A name does not run across a punctuation mark."""
        for clause in sorted({word.clause for word in words}):
            places = [place for place, word in enumerate(words) if word.clause == clause]
            # In "ma Oficera i bije", the small "i" is not the numeral of Oficer I.
            stems = [
                "" if words[at].written == "i" and words[at - 1].is_proper else words[at].stem
                for at in places
            ]
            for name in self._names.among(stems):
                yield Name(places[0] + name.start, places[0] + name.end, name.things, clause)
