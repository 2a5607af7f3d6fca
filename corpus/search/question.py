"""A player's text, read into terms once its typos are mended."""

from collections.abc import Callable
from dataclasses import dataclass

from corpus.search.analysis import Word, analyse, terms_of
from corpus.search.spelling import Speller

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
    if is_understood:
        # Its beginning already tells what it means, and mending must keep that meaning.
        better = speller.mend(word.folded)
        return better if better and set(word.terms) <= set(terms_of(analyse(better))) else None
    return (is_being_typed and speller.complete(word.folded)) or speller.mend(word.folded)
