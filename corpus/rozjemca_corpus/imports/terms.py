"""The terms by which passages are indexed and found: stems, less the words of grammar and chat.

Nothing here is fitted to our two games, since an import may be about anything.
"""

import re
from functools import lru_cache
from pathlib import Path

from rozjemca_corpus.rule_files import read_yaml
from rozjemca_corpus.search.words import WORD, fold, stem

_LONGEST_WORD = 40
_LONGEST_STEM = 8
_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*")
_NOT_OF_THE_NAME = re.compile(r"\(.*?\)|^\W*(?:\d+\.\d+\]?|[\dIVX.]+[.)]) ")
_WORDS: dict[str, str] = read_yaml(Path(__file__).with_name("words.yaml"))

ASKING = frozenset(fold(_WORDS["asking"]).split())
_EMPTY = ASKING | set(fold(f"{_WORDS['grammar']} {_WORDS['chat']}").split())


def passage_terms(text: str) -> list[str]:
    return [term for word in WORD.findall(text) if (term := _term(word[:_LONGEST_WORD]))]


@lru_cache(maxsize=4_096)
def term_set(text: str) -> frozenset[str]:
    return frozenset(passage_terms(text))


def name_of(title: str) -> frozenset[str]:
    """A title's terms, without its number or what stands in brackets."""
    return term_set(_NOT_OF_THE_NAME.sub("", title))


def sentences_of(text: str) -> list[str]:
    return _SENTENCE.findall(text)


@lru_cache(maxsize=16_384)
def _term(word: str) -> str | None:
    folded = fold(word)
    if folded in _EMPTY or (len(folded) < 2 and not folded.isdigit()):
        return None
    return stem(folded)[:_LONGEST_STEM]


OF_ANY_GAME = frozenset(passage_terms(_WORDS["any game"]))
