"""A ruling tells what becomes of the tiles and whether a deed is allowed. Is that what is asked?"""

from collections.abc import Iterator
from itertools import groupby, pairwise

from rozjemca_engine.hex import MARKERS
from rozjemca_service.assistant.hex.clause import Clause, is_a
from rozjemca_service.assistant.hex.roles import ASKING, MOVEMENTS, NAMES, PRONOUNS, STATES
from rozjemca_service.assistant.hex.story import Story
from rozjemca_service.assistant.hex.terms import Term
from rozjemca_service.assistant.hex.unread import quoted_words
from rozjemca_service.assistant.hex.wording import say

_ANSWERED = (*ASKING, *MOVEMENTS, *NAMES, *STATES, "strike", "nets", "both", "lives", "dead")
_HAPPENINGS = ("harm", "suffer", "strike", "outcome", "guard", "blast", "fallout", "enter")
_STOPPING = ("paraliz", "siec")


def check(story: Story, terms: list[Term], clauses: list[Clause]) -> None:
    asking = [term for term in terms if term.asks]
    strays = [term for term in asking if term.value == "matter"]
    strays += _about_the_turn(story, asking)
    for _, group in groupby(asking, key=lambda term: term.sentence):
        sentence = [*group]
        own = [clause for clause in clauses if clause.terms[0] in sentence]
        if sentence[0].is_question and not _asks_for_an_ending(sentence, own):
            strays += sentence[:1]
    for clause in clauses:
        strays += _unanswered(story, clause, terms) if clause.terms[0].asks else ()
    if strays:
        story.doubts.append(say("hint.other_matter", words=quoted_words(strays)))


def _about_the_turn(story: Story, asking: list[Term]) -> Iterator[Term]:
    """The engine says whether a deed is allowed in its player's turn, not when, whose or which."""
    if story.asks_leave and all(deed.kind != "battle" for deed in story.deeds):
        yield from (term for term in asking if "battle" in (term.role, term.value))
    for word, verb in pairwise(asking):
        if word.value == "result" and verb.role in ("may", "play"):
            yield word


def _asks_for_an_ending(sentence: list[Term], clauses: list[Clause]) -> bool:
    """Unlike "kiedy schodzi?", "jak go obronić?" and "tak jest?"."""
    if sentence[-1].value == "when":
        return False
    asks_result = any(term.value == "result" for term in sentence)
    if len(clauses) == 1 and sentence[0].value in ("when", "how"):
        return sentence[0].value == "how" and bool(asks_result or clauses[0].having("outcome"))
    return (
        asks_result or sentence[0].is_afterword or any(term.role in _ANSWERED for term in sentence)
    )


def _unanswered(story: Story, clause: Clause, terms: list[Term]) -> Iterator[Term]:
    """The words that ask about something which is not played."""
    last, has = story.deeds[-1], clause.having
    traps = {piece.trap for piece in story.pieces if piece.trap}
    # After a trap no blow or blast is played, so only one that stops a unit tells of them.
    is_fought = any(deed.kind == "battle" for deed in story.deeds)
    ends_in_trap = last.tool and last.tool.trap and not is_fought and traps.isdisjoint(_STOPPING)
    is_told = not clause.terms[0].is_question or clause.is_condition
    is_of_a_piece = is_told or has(*NAMES, *PRONOUNS, "side", "outcome") or _is_held(story)
    is_worn = any(piece.markers for piece in story.pieces) or traps & MARKERS.keys()
    is_against = any(term.lead for term in has("tool", "trap"))
    shown = {
        "strike": has("trap", "fallout") if ends_in_trap else is_of_a_piece,
        "blast": not ends_in_trap or "mina" in traps or has("trap"),
        "guard": is_told or is_against or _has_a_guard(story, terms),
        "marker": is_told or (is_worn and not has("may", *MOVEMENTS)),
        "anyone": is_told or has("unit") or not has("near", "both"),
        "turn": is_told or last.kind not in ("move", "free-move") or last.way == "turn",
        "bonus": is_told or has("harm", "strike", "outcome"),
    }
    for term in clause.terms:
        is_shown = bool(shown.get(term.role, True))
        if term.role == "may" and last.kind in ("enter", "battle"):
            verb = clause.after(term, "not", "i", "self", "him", "unit", "tool")
            is_shown = is_a(verb, *_HAPPENINGS, "place", "marked", "trap", "turn")
        elif term.role == "suffer" and term.is_first_person:
            is_shown = is_told or bool(has("wounded"))
        elif term.role == "outcome" and term.value != "effect":
            is_shown = not _is_about_a_token(clause)
        if not is_shown:
            yield term


def _is_held(story: Story) -> bool:
    """Then a bare "strzeli?" asks whether it acts at all."""
    return bool(story.told("nets")) or any(piece.trap in _STOPPING for piece in story.pieces)


def _has_a_guard(story: Story, terms: list[Term]) -> bool:
    """Something that could save a unit: a module, armour, a marker, a net or a screen."""
    is_marked = any(piece.markers or piece.is_module for piece in story.units)
    is_covered = any(fact.kind in ("nets", "screens") for fact in story.facts)
    return is_marked or is_covered or any(t.role == "netted" or t.value == "armour" for t in terms)


def _is_about_a_token(clause: Clause) -> bool:
    """As "czy Mina zostaje?" is. The answer shows the fate of units."""
    tokens = [t for t in clause.having("tool", "trap") if not (t.lead or t.is_instrumental)]
    tokens = [token for token in tokens if not token.written.endswith("ę")]
    tokens += (t for t in clause.having("wounded")[:1] if is_a(clause.after(t), "outcome"))
    return bool(tokens) and not clause.mentions
