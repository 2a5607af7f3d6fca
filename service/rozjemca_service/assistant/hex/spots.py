"""Where on the board a deed's target stands, and how far it goes."""

from rozjemca_corpus.search.words import fold
from rozjemca_service.assistant.hex.clause import Clause, is_a
from rozjemca_service.assistant.hex.roles import ADJECTIVES
from rozjemca_service.assistant.hex.story import AREAS, ARRIVALS, Deed, Story
from rozjemca_service.assistant.hex.terms import Term


def read(story: Story, terms: list[Term], clauses: list[Clause]) -> None:
    deeds = [deed for deed in story.deeds if deed.kind in (*ARRIVALS, *AREAS)]
    for clause in clauses if len(deeds) == 1 else ():
        _read_blocked(deeds[0], clause)
        _read_length(deeds[0], clause)
    for clause in clauses:
        for word in clause.having("rim"):
            word.is_used = not deeds or (
                len(deeds) == 1 and _read_rim(deeds[0], word, clause, terms)
            )


def read_occupant(story: Story, clauses: list[Clause]) -> None:
    """As in "na pole, na którym stoi Bloker" and "na polu zajętym przez Blokera"."""
    terms = [
        t for clause in clauses for t in clause.terms if t.role not in (*ADJECTIVES, "already")
    ]
    for at, name in enumerate(terms):
        before = " ".join(term.role for term in terms[:at])
        if name.role != "unit" or len(story.deeds) != 1 or not story.asks_leave:
            continue
        deed = story.deeds[0]
        if before.endswith("hex blocked through"):
            name.lead, terms[at - 2].is_used, terms[at - 1].is_used = "on", True, True
        elif not before.endswith(("on which is", "hex if is")) or fold(
            terms[at - 1].written
        ).startswith("stal"):
            continue
        if deed.kind in ("move", "place") and not deed.tool and len(story.units) == 2:
            deed.onto = name.piece


def _read_blocked(deed: Deed, clause: Clause) -> None:
    """A push, with "nie ma gdzie" or "wszystkie pola za nim są zajęte"."""
    words = clause.having("blocked")
    every = [term for term in clause.terms if term.written.lower().startswith("wszys")]
    is_all = every or any(word.value != "taken" for word in words)
    if words and is_all and deed.kind == "push" and not (deed.tool or clause.having("not")):
        deed.spot = "blocked"
        for word in (*every, *clause.having("blocked", "behind", "number", "hex", "without")):
            word.is_used = True


def _read_length(deed: Deed, clause: Clause) -> None:
    for number in clause.having("number") if clause.having("move") else ():
        is_long = number.value == "2" and is_a(clause.after(number), "hex")
        is_long = is_long and not clause.having("from", "near", "far")
        if is_long and deed.kind in ("move", "free-move") and not deed.tool:
            deed.way, number.is_used = "long", True


def _read_rim(deed: Deed, word: Term, clause: Clause, terms: list[Term]) -> bool:
    if deed.kind != "bomb" or len(deed.targets) > 1 or clause.denies(word):
        return deed.spot == "blocked"
    deed.spot = "centred" if any(term.value == "centre" for term in terms) else "rim"
    return True
