"""What the model sees of a question: its words, pairs of words, and what its names stand for.

Fitting and answering both go through here, so a change to this file needs a refit.
"""

from collections.abc import Iterator
from itertools import pairwise

from rozjemca_corpus.search.question import Question
from rozjemca_corpus.search.words import stem

_PAIR, _TAG, _STEM = "_", "@", "#"
_PAIR_WEIGHT = 0.5
_BACKGROUND_WEIGHT = 0.75
_PAIRED_LETTERS = 5
_GRAM_LENGTHS = (3, 4)


def tokens(question: Question, background: float = _BACKGROUND_WEIGHT) -> dict[str, float]:
    """Each with its weight. `background` is that of a sentence that asks nothing."""
    weights: dict[str, float] = {}
    for token, weight, sentence in _tokens(question):
        scaled = weight if sentence in question.asking else weight * background
        if scaled > weights.get(token, 0):
            weights[token] = scaled
    return weights


def _tokens(question: Question) -> Iterator[tuple[str, float, int]]:
    # A game's name would favour the rules that are often asked about with it. Its tag stays.
    words = question.without("game")
    for word in words:
        yield word.folded, 1, word.sentence
    for first, second in pairwise(words):
        if first.sentence == second.sentence:
            pair = f"{first.folded[:_PAIRED_LETTERS]} {second.folded[:_PAIRED_LETTERS]}"
            yield _PAIR + pair, _PAIR_WEIGHT, first.sentence
    for name in question.names:
        tags = sorted(name.tags)
        for tag in tags:
            yield _TAG + tag, len(tags) ** -0.5, question.words[name.start].sentence


def features(token: str) -> list[str]:
    """A word is its stem and its runs of letters, so an unseen form is near to the seen ones."""
    if token.startswith((_PAIR, _TAG)):
        return [token]
    padded = f"<{token}>"
    grams = (padded[at : at + n] for n in _GRAM_LENGTHS for at in range(len(padded) - n + 1))
    return [_STEM + stem(token), *dict.fromkeys(grams)]
