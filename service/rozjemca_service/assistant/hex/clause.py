"""A clause: its terms, their neighbours, and which of them are denied."""

from dataclasses import dataclass

from rozjemca_service.assistant.hex.roles import PRONOUNS
from rozjemca_service.assistant.hex.terms import Term

_UNDER_DENIAL = ("is", "has", "was", "on", "self", "already", "marker", "side", "him", "past")
_DENIED_AFTER = ("netted", "marked", "link", "wounded")


@dataclass(slots=True)
class Clause:
    terms: list[Term]
    is_last: bool = False
    is_in_battle: bool = False
    """It tells of a phase, or of the Battle that is being fought."""

    def having(self, *roles: str) -> list[Term]:
        return [term for term in self.terms if term.role in roles]

    @property
    def mentions(self) -> list[Term]:
        return self.having("unit", *PRONOUNS)

    def before(self, term: Term, *skipping: str) -> Term | None:
        earlier = reversed(self.terms[: self.terms.index(term)])
        return next((each for each in earlier if each.role not in skipping), None)

    def after(self, term: Term, *skipping: str) -> Term | None:
        later = self.terms[self.terms.index(term) + 1 :]
        return next((each for each in later if each.role not in skipping), None)

    def denies(self, term: Term) -> bool:
        """Whether "nie" or "bez" stands before it. That word is then accounted for."""
        word = self.before(term, *_UNDER_DENIAL, *(("strike",) if term.role == "side" else ()))
        if word and word.value == "wish":
            word = self.before(word)
        if not is_a(word, "not", "without") and term.role in _DENIED_AFTER:
            word = self._other_denial(term)
        if not word or word.role not in ("not", "without"):
            return False
        # "Nie ma żadnych ran" and "żadnych ran nie ma" deny once.
        self.denies(word)
        word.is_used = True
        self.terms[-1].is_used |= word.value == "none" and self.terms[-1].value == "absent"
        if word.value == "none" and (verb := self.after(term)) and verb.role == "not":
            verb.is_used |= is_a(self.after(verb), "is", "has", "was")
        return True

    def _other_denial(self, state: Term) -> Term | None:
        """As in "sieci nie ma", "nie ma z nim połączenia" and "to nie Dron jest w sieci"."""
        last = self.terms[-1]
        if self.after(state, "on", "him") is last and last.value in ("absent", "none"):
            return last
        word = self.before(state, "with", "him")
        if word and word.value == "absent":
            return word
        return self.terms[0] if self.denies_subject and state.role == "netted" else None

    @property
    def denies_subject(self) -> bool:
        first = self.terms[0]
        is_bare = first.role == "not" and not first.value and not first.is_question
        return is_bare and is_a(self.after(first, "mine", "theirs"), "unit")

    def rules_out(self, term: Term) -> bool:
        """Whether it is denied in earnest, unlike in "czy nie zginie?"."""
        return self.denies(term) and (not term.is_question or self.is_condition)

    @property
    def is_condition(self) -> bool:
        first = self.terms[0]
        return first.role == "which" or (first.role == "if" and first.value != "whether")


def is_a(term: Term | None, *roles: str) -> bool:
    return term is not None and term.role in roles
