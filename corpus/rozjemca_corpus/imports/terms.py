"""The terms by which passages are indexed and found."""

from rozjemca_corpus.search.analysis import analyse, terms_of
from rozjemca_corpus.search.words import stem

_AS_WRITTEN = "="
_LONGEST_STEM = 8


def passage_terms(text: str) -> list[str]:
    """The terms of our own search, and beside each concept the stem of the word that gave it.

    The synonym lists fit our rules. In another book one concept may join unrelated words.
    """
    words = analyse(text)
    written = [
        _AS_WRITTEN + stem(word.folded)[:_LONGEST_STEM]
        for word in words
        if word.terms and word.terms[0].isupper() and len(word.folded) > 2
    ]
    return terms_of(words) + written


def is_as_written(term: str) -> bool:
    """Such a term raises a passage that has the very word, and is no further word to cover."""
    return term.startswith(_AS_WRITTEN)
