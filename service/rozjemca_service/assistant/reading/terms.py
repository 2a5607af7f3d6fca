"""A question as a row of terms, and the ways of looking along it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

from rozjemca_corpus.search.question import Question
from rozjemca_service.assistant.reading.lexicon import (
    LONGEST_PHRASE,
    Meaning,
    Role,
    lexicon,
)

_OPEN_A_CLAUSE = (Role.AND, Role.IF, Role.WHICH, Role.WHETHER)
_LONGEST_NUMBER = 2
_NOT_TILES = ("tur", "stos", "tali", "kolej", "ruch", "zdani", "armi")

PREPOSITIONS = frozenset({Role.ONTO, Role.INTO, Role.BESIDE, Role.WITH, Role.FROM, Role.WITHOUT})
OWNERS = frozenset({Role.MINE, Role.OWN, Role.ENEMY})
# What may stand between a preposition and its noun.
EPITHETS = OWNERS | {Role.ARMY, Role.STATE, Role.LINKED, Role.EARLIER, Role.PRONOUN}
ARRIVALS = frozenset({Role.ENTER, Role.MOVE, Role.PLACE, Role.PUSH})


@dataclass(eq=False, slots=True)
class Term:
    role: Role
    value: str
    tiles: tuple[str, ...]
    # Folded and respelt.
    text: str
    written: str
    # A name in its dictionary form, so possibly the subject.
    plain: bool
    # Capitalised inside a sentence, as a name would be.
    proper: bool
    clause: int
    # A state given as in "w sieci" or "z raną", not by an adjective or a verb.
    is_noun: bool = False


@dataclass(frozen=True, slots=True)
class _Word:
    text: str
    written: str
    proper: bool
    stretch: int


class Terms:
    """The words that matter, in order. Looks stop at the edge of a clause unless `far`."""

    def __init__(self, question: Question) -> None:
        words = list(_words(question))
        self.word_count = len(words)
        terms = list(_terms(words))
        self.speaks_of_armour = any(term.role is Role.ARMOUR for term in terms)
        idle = [term for term, then in pairwise(terms) if _owns_no_tile(term, then)]
        terms = [term for term in terms if term not in idle]
        self.row = [term for term in terms if term.role not in (Role.FILLER, Role.ARMOUR)]
        self._settle_small_words()

    def _settle_small_words(self) -> None:
        for term in self.of(Role.NONE):
            # "Żadnego Medyka" denies by itself; in "nie ma żadnego" it only echoes the denial.
            if self.clause_has(term, Role.NOT, Role.WITHOUT):
                self.drop(term)
            else:
                term.role = Role.WITHOUT
        for term in self.of(Role.THAT):
            # Only in "Klaun to Bomba" does the word say anything.
            if self.follows(term, Role.UNIT) and self.precedes(term, Role.EFFECT):
                term.role = Role.IS
            else:
                self.drop(term)

    def __iter__(self) -> Iterator[Term]:
        return iter(self.row)

    def of(self, *roles: Role) -> list[Term]:
        return [term for term in self.row if term.role in roles]

    def before(self, term: Term, skip: Collection[Role] = (), *, far: bool = False) -> Term | None:
        return _first(self.row[: self.row.index(term)][::-1], term, skip, far)

    def after(self, term: Term, skip: Collection[Role] = (), *, far: bool = False) -> Term | None:
        return _first(self.row[self.row.index(term) + 1 :], term, skip, far)

    def follows(self, term: Term, *roles: Role, skip: Collection[Role] = ()) -> bool:
        """Whether the term before `term` has one of the roles."""
        other = self.before(term, skip)
        return other is not None and other.role in roles

    def precedes(self, term: Term, *roles: Role, skip: Collection[Role] = ()) -> bool:
        other = self.after(term, skip)
        return other is not None and other.role in roles

    def clause(self, term: Term) -> list[Term]:
        return [other for other in self.row if other.clause == term.clause]

    def clause_has(self, term: Term, *roles: Role) -> bool:
        return any(other.role in roles for other in self.clause(term))

    def between(self, first: Term, last: Term) -> list[Term]:
        return self.row[self.row.index(first) + 1 : self.row.index(last)]

    def is_subject(self, term: Term) -> bool:
        """In the dictionary form and not governed by a preposition."""
        governing = PREPOSITIONS - {Role.BESIDE}
        return term.plain and not self.follows(term, *governing, skip=EPITHETS)

    def drop(self, *terms: Term) -> None:
        """Take out terms that have been accounted for."""
        self.row = [term for term in self.row if term not in terms]


def _owns_no_tile(term: Term, then: Term) -> bool:
    """As in "w swojej turze" and "na swój stos"."""
    return term.role in OWNERS and then.text.startswith(_NOT_TILES)


def _first(row: list[Term], origin: Term, skip: Collection[Role], far: bool) -> Term | None:
    found = next((term for term in row if term.role not in skip), None)
    return found if found and (far or found.clause == origin.clause) else None


def _words(question: Question) -> Iterator[_Word]:
    for word in question.words:
        for part in _parts(word.folded):
            yield _Word(part, word.written, word.is_proper, word.clause)


def _parts(word: str) -> tuple[str, ...]:
    """ "Niezasieciowany" is two words."""
    if word.startswith("nie") and not lexicon().meaning((word,)):
        rest = word.removeprefix("nie")
        if (known := lexicon().meaning((rest,))) and known[0].role in (Role.STATE, Role.LINKED):
            return "nie", rest
    return (word,)


def _terms(words: list[_Word]) -> Iterator[Term]:
    clause = position = 0
    while position < len(words):
        taken, meaning, plain = _longest_meaning(words[position : position + LONGEST_PHRASE])
        first = taken[0]
        if meaning.role in _OPEN_A_CLAUSE or first.stretch != words[position - 1].stretch:
            clause += 1
        yield Term(
            meaning.role,
            meaning.value,
            meaning.tiles,
            text=" ".join(word.text for word in taken),
            written=" ".join(word.written for word in taken),
            plain=plain,
            proper=first.proper,
            clause=clause,
        )
        position += len(taken)


def _longest_meaning(words: list[_Word]) -> tuple[list[_Word], Meaning, bool]:
    words = [word for word in words if word.stretch == words[0].stretch]
    for length in range(len(words), 0, -1):
        if found := lexicon().meaning(tuple(word.text for word in words[:length])):
            return words[:length], *found
    text = words[0].text
    if any(sign.isdigit() for sign in text):
        # A longer number, or a hex such as "c3", is a detail that we do not model.
        countable = text.isascii() and text.isdigit() and len(text) <= _LONGEST_NUMBER
        return words[:1], Meaning(Role.NUMBER, text) if countable else Meaning(Role.BEYOND), False
    return words[:1], Meaning(Role.BEYOND if lexicon().is_suspect(text) else Role.UNKNOWN), False
