"""Text becomes terms: a concept for a word in the synonym lists, a stem for any other."""

from functools import lru_cache
from typing import NamedTuple

from rozjemca_corpus.search.lexicon import Labels, Lexicon, read_vocabulary
from rozjemca_corpus.search.words import WORD, fold, stem

_FILLER = "filler"
_LONGEST_STEM = 7
_LONGEST_WORD = 40
_PREFIXES = ("nie", "prze", "przy", "roz", "do", "na", "od", "po", "wy", "za", "ze", "z")
_SHORTEST_PREFIXED = 4

_SYNONYMS: dict[str, dict[str, str]] = read_vocabulary("synonyms")

# A concept's term is its name in capitals, so no stem can be mistaken for one.
JARGON = frozenset(name.upper() for name in _SYNONYMS["jargon"])
THINGS = JARGON | {name.upper() for name in _SYNONYMS["things"]}
WEAK = frozenset(name.upper() for name in _SYNONYMS["weak"])
LEXICON = Lexicon(
    {name.upper(): words for group in _SYNONYMS.values() for name, words in group.items()}
    | {_FILLER: ", ".join(read_vocabulary("fillers").values())}
)


class Word(NamedTuple):
    """A word of a text. A filler has no terms; the words of a phrase all have the phrase's."""

    text: str
    folded: str
    start: int
    terms: Labels

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def analyse(text: str) -> list[Word]:
    words = [
        Word(match[0], folded, match.start(), found)
        for match in WORD.finditer(text)
        for folded, found in (_read(match[0][:_LONGEST_WORD]),)
    ]
    for start, end, labels in LEXICON.phrases([word.folded for word in words]):
        words[start:end] = [word._replace(terms=_meant(labels)) for word in words[start:end]]
    return words


def terms(text: str) -> list[str]:
    return terms_of(analyse(text))


def terms_of(words: list[Word]) -> list[str]:
    """The words' terms in order. A phrase, or a word said twice running, counts once."""
    found: list[str] = []
    previous: Labels = ()
    for word in words:
        if word.terms != previous:
            found += word.terms
        previous = word.terms
    return found


@lru_cache(maxsize=16_384)
def _read(word: str) -> tuple[str, Labels]:
    folded = fold(word)
    if labels := LEXICON.of_word(folded) or _without_prefix(folded):
        return folded, _meant(labels)
    is_lone_letter = len(folded) < 2 and not folded.isdigit()
    return folded, () if is_lone_letter else (stem(folded)[:_LONGEST_STEM],)


def _without_prefix(folded: str) -> Labels:
    """Slang coins verbs freely: "zbuffować", "dosięgnie"."""
    rests = (folded.removeprefix(prefix) for prefix in _PREFIXES if folded.startswith(prefix))
    found = (LEXICON.of_word(rest) for rest in rests if len(stem(rest)) >= _SHORTEST_PREFIXED)
    return next((labels for labels in found if _meant(labels) and WEAK.isdisjoint(labels)), ())


def _meant(labels: Labels) -> Labels:
    return tuple(label for label in labels if label != _FILLER)
