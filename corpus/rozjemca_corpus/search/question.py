"""A player's text, read into terms once its typos are mended."""

from collections.abc import Callable
from dataclasses import dataclass

from rozjemca_corpus.search.analysis import Word, analyse, terms, terms_of
from rozjemca_corpus.search.spelling import Speller
from rozjemca_corpus.search.words import fold

# No question has more; a pasted page does, and mending all of it would hold a worker.
_MOST_MENDED = 8


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    """As typed, but for the mended words."""
    words: list[Word]
    terms: tuple[str, ...]
    """Each once, in the order of the text."""
    was_misspelt: bool


def read_question(text: str, speller: Speller, is_real: Callable[[Word], bool]) -> Question:
    """`is_real` vouches for a word that the speller does not know."""
    words = analyse(text)
    doubtful = [
        word
        for word in words
        if word.terms and word.folded.isalpha() and not speller.knows(word.folded)
    ]
    mended = text
    for word in reversed(doubtful[:_MOST_MENDED]):
        if not is_real(word) and (better := _better(word, word.end == len(text), speller)):
            better = better.capitalize() if word.text.istitle() else better
            mended = mended[: word.start] + better + mended[word.end :]
    if mended != text:
        words = analyse(mended)
    return Question(mended, words, tuple(dict.fromkeys(terms_of(words))), mended != text)


def _better(word: Word, is_being_typed: bool, speller: Speller) -> str | None:
    is_understood = word.terms[0].isupper()
    if not is_understood:
        return (is_being_typed and speller.complete(word.folded)) or speller.mend(word.folded)
    # Its beginning already tells what it means, so a new ending is no typo: "świderek", "traps".
    better = speller.mend(word.folded)
    if better is None or " " in better or not set(word.terms) <= set(terms(better)):
        return None
    folded = fold(better)
    return (
        better if folded[-1] == word.folded[-1] or sorted(folded) == sorted(word.folded) else None
    )
