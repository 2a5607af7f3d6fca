"""Real words that lie a slip away from a word of the rules, and must not be mended into it."""

from wordfreq import top_n_list

from rozjemca_corpus.search.spelling import Speller
from rozjemca_corpus.search.words import fold

COMMONEST = {"pl": 60_000, "en": 15_000}


def good_words(speller: Speller) -> frozenset[str]:
    words = {fold(word) for code, count in COMMONEST.items() for word in top_n_list(code, count)}
    return frozenset(word for word in words if speller.mend(word, is_being_typed=True))
