"""Some words play a part that only their neighbours tell."""

from rozjemca_corpus.search.words import fold
from rozjemca_engine.hex import FIRST_ARMIES, MARKERS, PARTISANS
from rozjemca_service.assistant.hex.clause import Clause, is_a
from rozjemca_service.assistant.hex.faces import CHARGE, NET, bearers, plain_units
from rozjemca_service.assistant.hex.roles import ADJECTIVES, MOVEMENTS, NAMES, VERBS
from rozjemca_service.assistant.hex.terms import Term


def settle(term: Term, clause: Clause, terms: list[Term]) -> None:
    if term.role == "net":
        is_marker = is_a(clause.before(term), "marker") or is_a(clause.after(term), "marker")
        is_marker = is_marker or _is_from_a_trap(term, clause)
        role = "trap" if _is_net_trap(term, clause, terms) else "marked" if is_marker else "netted"
        term.role, term.value = role, "" if role == "netted" else "siec"
    elif term.role == "trap" and term.value in MARKERS and _is_worn(term, clause, terms):
        term.role = "marked"
    elif term.role == "anyone" and _is_an_unnamed_unit(term, clause, terms):
        term.role, term.tiles, term.value = "unit", plain_units(), "anyone"
    elif term.value == "owner":
        term.role = _role_of_owner(term, clause, terms)
        term.value = "feminine" if term.written == "jej" else ""
    elif term.role == "bearer":
        term.role = "unit"
        term.tiles = tuple(tile for tile in term.tiles if tile.army in FIRST_ARMIES)
    else:
        term.role = _other_role(term, clause) or term.role
    if term.role == "trap":
        term.tiles = bearers("place-trap", is_instant=True)


def _other_role(word: Term, clause: Clause) -> str | None:
    if word.role == "place" and _is_playing(word, clause):
        return "play"
    if word.role == "near" and _is_adjective(word, clause):
        return "adjacent"
    if word.written == "na siebie" and clause.having("strike") and not clause.having("guard"):
        return "mutual"
    if (
        word.role == "was"
        and (verb := clause.after(word, "him"))
        and verb.role in VERBS
        and fold(verb.written).endswith("c")
    ):
        # "Miałem zagrać" tells of what was not done.
        return "beyond"
    is_before_verb = is_a(clause.after(word), "nets", "strike", "link", "near", "guard")
    return "not" if is_before_verb and fold(word.written) in ("juz nie", "no longer") else None


def _is_an_unnamed_unit(word: Term, clause: Clause, terms: list[Term]) -> bool:
    """Unlike "moduł" in "w moduł, konkretnie w Skopera", or in a question about one just named."""
    names = [term for term in terms if term.role == "unit"]
    following = next((t for t in terms if t.place > word.place and t.role != "on"), None)
    for name in names:
        is_next = name is following and name.sentence == word.sentence
        is_earlier = word.is_question and name.sentence < word.sentence
        if (
            (is_next and (name.is_oblique or name in clause.terms))
            or (is_earlier and not name.tiles[0].is_vital)
            or (name.tiles[0].kind == "module" and fold(word.written).startswith("modul"))
        ):
            return False
    leads = ("on", "from", "near", "strike", "mine", "theirs", "own", "and")
    is_alone = not names and all(term.role != "bearer" for term in terms)
    return is_alone or is_a(clause.before(word), *leads)


def _role_of_owner(word: Term, clause: Clause, terms: list[Term]) -> str:
    """ "Jego" is a unit, or else owns one: it is the other player unless a unit came before."""
    owned = clause.after(word, *ADJECTIVES)
    if not is_a(owned, "unit", "side"):
        return "him"
    is_first = all(term.role != "unit" for term in terms if term.place < word.place)
    return "theirs" if is_first and is_a(owned, "unit") else "already"


def _is_playing(verb: Term, clause: Clause) -> bool:
    """As in "dokłada Ruch" and "kładę Bombę"."""
    word = clause.after(verb, "him")
    if not word or word.is_instrumental:
        return False
    return word.role == "tool" or word.written.lower() == "ruch"


def _is_adjective(word: Term, clause: Clause) -> bool:
    """In "odpycha stojącego obok Mutka", it is Mutek who stands by."""
    participle = clause.before(word)
    if not participle or not fold(participle.written).endswith(("stojacego", "stojaca")):
        return False
    before = clause.before(participle, "army")
    is_means = before is not None and before.is_instrumental and bool(clause.having("push"))
    return is_means or is_a(before, "push", "strike")


def guess_blow(clause: Clause, terms: list[Term]) -> None:
    """Players have endless words for a blow: "Nożownik dziabnie Szofera", "wjeżdża w Blokera"."""
    roles = {term.role for term in terms}
    verbs = [term for term in clause.having(*VERBS, "unknown") if term.value != "name"]
    if not verbs or any(verb.role not in ("unknown", "enter") for verb in verbs):
        return
    is_fight = roles.isdisjoint(("tool", "trap", "snare")) and "outcome" in roles
    is_aimed = any(t.is_oblique or t.role == "him" for t in clause.mentions)
    if is_fight and is_aimed and not clause.having("near", "with", "behind", "between", "netted"):
        verbs[0].role, verbs[0].value, verbs[0].is_guessed = "strike", "", True


def _is_from_a_trap(term: Term, clause: Clause) -> bool:
    """As in "ma na sobie Sieć z pułapki"."""
    return is_a(clause.before(term), "has") and is_a(clause.after(term, "with"), "snare")


def _is_net_trap(term: Term, clause: Clause, terms: list[Term]) -> bool:
    before = clause.before(term, "with", "mine", "theirs", "own")
    is_inside = term.value == "in" and not (before and before.written == "na")
    others = [each for each in terms if each.role in (*NAMES, "bearer")]
    if is_inside or is_a(before, "marker") or (before and before.written == "pod"):
        return False
    if _is_from_a_trap(term, clause):
        return False
    if (
        term.written == "Sieć"
        and clause.terms[-1] is term
        and any(each.role == "trap" for each in others)
    ):
        return not any(NET in tile.abilities for each in others for tile in each.tiles)
    if any(each.role == "snare" and each.sentence == term.sentence for each in terms):
        return not any(each.role == "trap" for each in others)
    # The Partisans do not fall into their own traps.
    if others and all(tile.army == PARTISANS for tile in others[0].tiles):
        return term.written == "Sieć"
    has_netter = any(NET in tile.abilities for each in others for tile in each.tiles)
    is_entered = clause.having("enter", "place", "push") and (len(others) == 1 or not has_netter)
    is_named = len(others) == 1 and not has_netter and term.written == "Sieć"
    return bool(is_entered) or (is_named and term is not terms[0])


def _is_worn(term: Term, clause: Clause, terms: list[Term]) -> bool:
    """Whether a trap's name means the marker that it leaves."""
    before = clause.before(term, "past", "already")
    if any((each.role, each.value) == ("marked", term.value) for each in terms):
        return True
    if is_a(clause.before(term, "with", "mine", "theirs", "own"), "snare", "hex"):
        return False
    if is_a(before, "with", "has", "marker", "without") or (before and before.written == "pod"):
        return True
    if clause.having("over") or (before and fold(before.written).startswith("mial")):
        return True
    if is_a(before, "and") and term.written.endswith(("em", "ą")):
        return True
    is_attacked = any(each.role in ("tool", "bearer") for each in terms) or any(
        CHARGE in tile.abilities for each in terms for tile in each.tiles
    )
    is_walked = any(each.role in (*MOVEMENTS, "hex", "snare") for each in terms)
    return is_attacked and not is_walked and not (before and before.written == "na")
