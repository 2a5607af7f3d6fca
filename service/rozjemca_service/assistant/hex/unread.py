"""A word that might change the result and was not read is a doubt."""

from collections.abc import Iterable, Iterator

from rozjemca_engine.names import quoted
from rozjemca_service.assistant.hex.clause import Clause, is_a
from rozjemca_service.assistant.hex.roles import (
    ADJECTIVES,
    ASKING,
    DEEDS,
    FIGHTS,
    MOVEMENTS,
    NAMES,
    NETTINGS,
    PREPOSITIONS,
    STATES,
    WEIGHTY,
)
from rozjemca_service.assistant.hex.story import ARRIVALS, Story, UnreadableError
from rozjemca_service.assistant.hex.terms import Term
from rozjemca_service.assistant.hex.wording import say

# Past these, and one more for each piece, not even an offer would be near the mark.
_MOST_UNREAD = 4
_MOST_SKIPPED = 2
_WAYS_OF_ASKING = (*ASKING, "unknown", "strike", "own", "instead", "lives")


def check(story: Story, clauses: list[Clause], *, is_follow_up: bool) -> None:
    if not story.deeds:
        raise UnreadableError
    telling = {t.sentence for clause in clauses for t in clause.terms if t.piece or t.asks}
    unread = [t for clause in clauses for t in _unread(story, clause, telling) if not t.is_used]
    asking = [clause for clause in clauses if clause.terms[0].asks]
    if 0 < len(unread) <= _MOST_SKIPPED and all(_is_light(term, clauses) for term in unread):
        shown = quoted_words(unread)
        story.assumptions.append(
            say("assumed.skipped", words=shown, count=len(" ".join(shown).split()))
        )
        unread = []
    story.is_shaky |= any(term.role in ("not", "without", *NETTINGS) for term in unread)
    for clause in asking[1:]:
        # "Na Medyka czy na Oficera?" is a choice between two situations.
        verbs = clause.having(*ASKING, *MOVEMENTS, "is", "has", "strike", "tool")
        verbs += (term for term in asking[0].terms if term.value == "death")
        unread += clause.having(*NAMES) if clause.terms[0].value == "whether" and not verbs else []
    if len(set(unread)) > _MOST_UNREAD + len(story.pieces):
        raise UnreadableError
    if unread:
        story.doubts.append(unread_hint(unread))
    if guessed := [term for clause in clauses for term in clause.terms if term.is_guessed]:
        story.doubts.append(say("hint.guessed", words=quoted_words(guessed)))
    if _asks_about_bystander(story, asking):
        story.doubts.append(say("hint.which_target"))
    is_ordered = is_follow_up or story.deeds[0].kind in ARRIVALS
    is_ordered = is_ordered or any(clause.having("then") for clause in clauses)
    if sum(bool(deed.tool) for deed in story.deeds) > 1 and not is_ordered:
        story.doubts.append(say("hint.order"))


def _is_light(word: Term, clauses: list[Clause]) -> bool:
    """Whether it stands where a fact is unlikely: in the closing question, or by a known verb."""
    clause = next(clause for clause in clauses if word in clause.terms)
    if word.value == "name" or clause.is_condition or is_a(clause.terms[0], "but"):
        return False
    if word.is_afterword:
        is_wording = word.role in _WAYS_OF_ASKING or word.value == "loose"
        is_wording = is_wording or (word.role == "number" and is_a(clause.after(word), "strike"))
        return is_wording and not (clause.having("rival") or is_a(clause.before(word), "has"))
    is_asked = any(term.is_afterword for each in clauses for term in each.terms)
    is_read = any(term.is_used for term in clause.having(*DEEDS, *FIGHTS, *STATES))
    is_governed = is_a(clause.before(word), *PREPOSITIONS, "is", "has", "was", "not")
    # Before a name, it may be a preposition or say what state the unit is in.
    is_bound = (
        not clause.mentions
        or is_governed
        or word.is_passive
        or is_a(clause.after(word, *ADJECTIVES), *NAMES)
    )
    return word.role == "unknown" and is_asked and is_read and not is_bound


def _unread(story: Story, clause: Clause, telling: set[int]) -> Iterator[Term]:
    # "Nie wiemy, czy w tarczę" states nothing.
    is_unsure = clause.terms[0].value == "whether" and not clause.terms[0].asks
    for term in clause.terms:
        is_background = term.sentence not in telling
        if term.value == "plural" or (is_unsure and term.role in WEIGHTY and not is_background):
            is_lost = term.role not in ("outcome", "harm", "suffer")
            term.is_used &= not is_lost
        elif term.role == "unknown":
            # It is harmless only in a greeting, a preamble or thanks.
            is_lost = min(telling) <= term.sentence <= max(telling)
        elif term.role in WEIGHTY:
            is_aside = is_background and term.role in ("not", "own", "instead")
            is_lost = not (term.is_used or is_aside or _is_idle(story, term, clause))
        elif term.role in ("both", "may"):
            is_lost = _qualifies_a_fact(term, clause)
        elif term.role in ("marker", "anyone"):
            is_lost = _is_unnamed(story, term, clause)
        elif term.role == "bonus":
            is_lost = not (clause.denies(term) or story.told("links") or story.told("near"))
        elif term.is_own and term.piece and not term.is_instrumental:
            is_lost = not (
                term.piece.side or story.partners(term.piece, "ally", "links", "screens")
            )
        else:
            is_lost = (
                term.role == "topic"
                and term.asks
                and (len(telling) > 1 or story.deeds[0].kind == "battle")
            )
        if is_lost:
            yield term


def _qualifies_a_fact(word: Term, clause: Clause) -> bool:
    """ "Obaj są w sieci" was read of one unit only, and "może ma Medyka" as if it were so."""
    facts = [
        term
        for term in clause.having("link", "netted", "marked", "wounded")
        if not clause.denies(term)
    ]
    if word.role == "may":
        return bool(facts) and not (word.asks or clause.having(*DEEDS))
    subjects = [term for term in clause.having("unit") if not (term.lead or term.is_oblique)]
    is_blow = (
        clause.having("strike") and clause.having("unit") and not clause.having("not", "mutual")
    )
    return bool(facts or is_blow) and not subjects and not word.is_afterword


def _is_unnamed(story: Story, word: Term, clause: Clause) -> bool:
    """A marker or a module that a unit has, with no word of which."""
    if (
        not is_a(clause.before(word), "with", "has", "is")
        or word.is_afterword
        or clause.denies(word)
    ):
        return False
    if word.role == "marker":
        return not (
            clause.having(*STATES, "blast") or any(p.trap or p.markers for p in story.pieces)
        )
    return word.written.lower().startswith("modu") and not any(p.is_module for p in story.units)


def _is_idle(story: Story, word: Term, clause: Clause) -> bool:
    """Whether a word that the grammar did not take says nothing new."""
    if word.role == "number":
        printed = {str(n) for p in story.pieces for tile in p.tiles for n in tile.initiative}
        is_printed = is_a(clause.before(word, "on"), "topic") and word.value in printed
        return is_printed or word.value == "1"
    if word.role == "army":
        armies = ({tile.army for tile in piece.tiles} for piece in story.pieces)
        return {word.value} in armies and not clause.having("tool")
    if word.role in ("fallout", "snare"):
        is_source = is_a(clause.before(word), "with", "marked")
        return any(piece.trap or (is_source and piece.markers) for piece in story.pieces)
    if word.value == "hand":
        return bool(clause.having("tool")) and not clause.having("unit")
    if word.role == "past":
        # It only dates what is known to be over.
        return bool(story.freed)
    following = clause.after(word, "is", "has", "self")
    if word.role == "own":
        return is_a(following, "move", "topic", "strike", "side", "blast", "netted", "near", "hex")
    is_empty = is_a(following, "bonus", "battle", "already", "anyone", "near", "without")
    is_retort = word.role == "not" and len(clause.terms) == 1
    return word.role in ("not", "without") and (is_empty or is_retort)


def _asks_about_bystander(story: Story, asking: list[Clause]) -> bool:
    asked = {term.piece for clause in asking for term in clause.having("unit")} & {*story.pieces}
    parts = {*story.victims, *(deed.actor or deed.onto for deed in story.deeds)}
    parts |= {fact.a for fact in story.facts if fact.kind in ("strikes", "links")}
    return bool(asked) and asked.isdisjoint(parts) and not (story.told("screens") or story.blasting)


def quoted_words(terms: Iterable[Term]) -> list[str]:
    return [*dict.fromkeys(quoted(term.written) for term in terms)][:4]


def unread_hint(terms: Iterable[Term]) -> str:
    shown = quoted_words(terms)
    return say("hint.unread", words=shown, count=len(" ".join(shown).split()))
