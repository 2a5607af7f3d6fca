"""Whether a passage answers a question. A wrong "settles" is the worst fault, so doubt demotes."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from rozjemca_corpus.imports.book import Passage
from rozjemca_corpus.imports.terms import (
    ASKING,
    OF_ANY_GAME,
    name_of,
    passage_terms,
    sentences_of,
    term_set,
)
from rozjemca_corpus.search.words import WORD, fold

Bearing = Literal["settles", "bears on", "near"]
_Terms = frozenset[str]

_ASPECT = re.compile(r"^(?:za|po|u|z|s)(?=.{4})")
_SHORT_LEAD_IN = 3
_COMMON_SHARE = 0.25
_MOST_MISSING = 2


@dataclass(frozen=True, slots=True)
class PassageHit:
    passage: Passage
    bearing: Bearing
    """`settles`: it may stand as the one sure answer; at most one hit does, and it is the first.
    `bears on`: it is about what was asked, and worth offering. `near`: it only shares words."""


class _Standing(NamedTuple):
    """Compared in this order."""

    answers: bool
    bears: bool
    name_length: int = 0
    """Of a title that the question says: "Kopalnia Goblinów" goes before "Kopalnia"."""
    together: int = 0
    """The most of the asked terms that one sentence has."""


class _Question:
    def __init__(self, text: str, found: Sequence[Passage], share: Callable[[str], float]) -> None:
        self.said = frozenset(passage_terms(text))
        asking = passage_terms(_asking_part(text))
        self.asked = frozenset(asking) or self.said
        shares = {term: share(term) for term in self.said - OF_ANY_GAME if not term.isdigit()}
        self._telling = {term for term, each in shares.items() if each <= _COMMON_SHARE}
        # "Czy Medyk leczy Medyka?" is about two of a kind, which shared words cannot show.
        self._is_of_a_pair = any(asking.count(term) > 1 for term in self._telling)
        self._is_foreign = sum(not each for each in shares.values()) > 1
        self._named = {term for passage in found for term in name_of(passage.title)} & self._telling

    def standing(self, passage: Passage) -> _Standing:
        asked, name = self.asked, name_of(passage.title)
        whole = term_set(f"{passage.title} {passage.section or ''} {passage.text}")
        had, telling = _among(asked, whole), asked & whole & self._telling
        sentences = sentences_of(passage.text) if len(had) > 1 else []
        together = max((len(_among(had, term_set(s) | name)) for s in sentences), default=len(had))
        is_named = name <= self.said and bool(name & self._telling)
        is_subject = is_named and bool(name & telling)
        # With no title to go by, one sentence must say it all, and the story must fit the book.
        is_said = together == len(asked) > 2 and len(telling) > 1 and not self._is_foreign
        # Of two things that the story names, the passage must know both.
        is_about_it = is_subject or ((is_named or is_said) and self._named <= whole)
        if had == asked and is_about_it and not self._is_of_a_pair:
            return _Standing(True, True, len(name) * is_named, together)
        has_much = together * 2 >= len(asked) and (is_named or bool(telling))
        return _Standing(False, has_much or (is_subject and len(asked - had) <= _MOST_MISSING))


def judged(text: str, found: Sequence[Passage], share: Callable[[str], float]) -> list[PassageHit]:
    """`found` is best first. `share` gives the share of all passages that have a term."""
    question = _Question(text, found, share)
    standings = {passage: question.standing(passage) for passage in found}
    best = max(standings.values(), default=None)
    tied = [passage for passage, each in standings.items() if each.answers and each == best]
    leaders = (p for p in tied if all(_outweighs(p, other, question) for other in tied))
    sure = next(leaders, None)
    return [
        PassageHit(p, "settles" if p is sure else "bears on" if standings[p].bears else "near")
        for p in sorted(found, key=lambda p: (p is sure, standings[p]), reverse=True)
    ]


def _asking_part(text: str) -> str:
    """The text less its greetings and story: the sentences that ask, from their question word."""
    sentences = sentences_of(text)
    parts = []
    for sentence in [each for each in sentences if "?" in each] or sentences:
        words = WORD.findall(sentence)
        start = next((at for at, word in enumerate(words) if fold(word) in ASKING), None)
        if start is not None or "?" in sentence:
            # "Warownia, ile mieści?" has its subject first.
            is_short = len(passage_terms(" ".join(words[:start]))) < _SHORT_LEAD_IN
            has_rest = passage_terms(" ".join(words[start:]))
            parts += words[start:] if has_rest and not is_short else words
    return " ".join(parts)


def _outweighs(passage: Passage, other: Passage, question: _Question) -> bool:
    """A copy, a mere mention under the same name, or the rest of a chapter asked for by name."""
    is_rest = other.id.startswith(f"{passage.id}.") and other.section == passage.section
    is_mention = name_of(other.title) == name_of(passage.title) and len(other.text) * 4 < len(
        passage.text
    )
    return (
        other.text == passage.text
        or is_mention
        or (is_rest and question.asked <= name_of(other.title))
    )


def _among(asked: _Terms, terms: _Terms) -> _Terms:
    """Those of `asked` that stand among `terms`, in either aspect: "mieści", "umieszczona"."""
    roots = {root for term in terms for root in _roots(term)}
    return frozenset(term for term in asked if not roots.isdisjoint(_roots(term)))


@lru_cache(maxsize=16_384)
def _roots(term: str) -> tuple[str, str]:
    term = term.replace("szcz", "sc")
    return term[:5], _ASPECT.sub("", term)[:5]
