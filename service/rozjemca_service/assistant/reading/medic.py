"""Whether the Medic that a question names is there to help, and where it stands."""

from rozjemca_service.assistant.reading.cast import Cast
from rozjemca_service.assistant.reading.lexicon import Role
from rozjemca_service.assistant.reading.terms import EPITHETS, Term, Terms
from rozjemca_service.assistant.situation import UnsureError

_WHERE = (
    "Wynik zależy od tego, czy Bomba obejmuje też Medyka. "
    "Dopisz „Medyk w zasięgu” albo „Medyk poza zasięgiem”."
)
_ODD_ENDINGS = (Role.UNKNOWN, Role.OFF_BOARD, Role.INTO, Role.ONTO, Role.PLAY)
_PRESENCE = frozenset({Role.HAS, Role.I_PLAY, Role.IS, Role.BESIDE, Role.LINKED})


def drop_denied_medic(terms: Terms, cast: Cast) -> None:
    """Take the Medic out of "bez Medyka" or "Medyk nie jest podłączony", with the denial."""
    if cast.medic is None:
        return
    denials = [denial for term in cast.medic.terms if (denial := _denial(terms, term))]
    if not denials:
        return
    if len(denials) < len(cast.medic.terms):
        raise UnsureError
    terms.drop(*denials, *cast.medic.terms)
    cast.medic = None


def _denial(terms: Terms, medic: Term) -> Term | None:
    passing = _PRESENCE | {Role.PRONOUN, Role.GUARD, Role.FROM, Role.WITH, Role.ONTO}
    before = terms.before(medic, passing | EPITHETS - {Role.STATE})
    if before and before.role is Role.WITHOUT:
        return before
    if before and before.role is Role.NOT and _denies_presence(terms, before):
        return before
    after = terms.after(medic, {Role.BESIDE, Role.PRONOUN, Role.IS})
    if after and after.role is Role.WITHOUT and terms.after(after) is None:
        return after
    if after and after.role is Role.NOT and _denies_presence(terms, after):
        # In "Medyk nie jest w sieci" it is the net that is denied.
        denied = terms.after(after, {Role.IS, Role.HAS, Role.INTO, Role.EARLIER})
        return None if denied and denied.role in (Role.STATE, Role.RANGE) else after
    return None


def _denies_presence(terms: Terms, denial: Term) -> bool:
    """True of "którego nie chroni Medyk", but "czy Medyk nie chroni…?" only asks."""
    if terms.precedes(denial, Role.GUARD):
        return terms.clause_has(denial, Role.WHICH)
    return terms.precedes(denial, Role.UNIT, *_PRESENCE)


def refuse_odd_medic(terms: Terms, cast: Cast) -> None:
    """Refuse a Medic that may not be simply standing by the target, ready to help."""
    for medic in cast.medic.terms if cast.medic else ():
        is_odd = _may_be_out_of_play(terms, medic) or _may_be_the_victim(terms, medic, cast)
        if is_odd or _may_guard_the_drone(terms, medic, cast):
            raise UnsureError


def _may_be_out_of_play(terms: Terms, medic: Term) -> bool:
    passing = {Role.IS, Role.EARLIER, Role.BESIDE}
    is_dead = terms.precedes(medic, Role.DIED, skip=passing) or terms.follows(medic, Role.DIED)
    # A word that we do not know may be the one that says why it cannot help.
    ends_oddly = terms.clause(medic)[-1].role in _ODD_ENDINGS
    return is_dead or ends_oddly or (terms.follows(medic, Role.UNKNOWN) and not medic.plain)


def _may_be_the_victim(terms: Terms, medic: Term, cast: Cast) -> bool:
    """In "Medyk Hybrydy obrywa" the Hybryda only says which Medic."""
    only_says_which = cast.target.terms == [terms.after(medic)] and not cast.target.terms[0].plain
    return only_says_which and not terms.of(Role.GUARD, Role.STATE)


def _may_guard_the_drone(terms: Terms, medic: Term, cast: Cast) -> bool:
    ties = {Role.WITH, Role.HAS, Role.LINKED, Role.GUARD, Role.FROM, Role.WHICH, Role.BESIDE}
    for drone in cast.source.terms if cast.source and not cast.source.is_hq else ():
        if terms.follows(drone, Role.FROM, skip=EPITHETS):
            continue
        # "Dron z Medykiem"
        if terms.after(drone, ties | EPITHETS, far=True) is medic and terms.between(drone, medic):
            return True
        # "Medyk chroni Drona" and "Medyk obok Drona", but not "Mutek z Medykiem obok Drona".
        before = terms.before(drone, EPITHETS | {Role.ONTO, Role.IS, Role.BESIDE})
        is_guarded = before is not None and before.role is Role.GUARD
        if not drone.plain and (is_guarded or (before is medic and terms.is_subject(medic))):
            return True
    return False


def medic_is_in_blast(terms: Terms, cast: Cast) -> bool:
    """A Bomba takes in seven hexes, so a Medic "beside" its victim may be inside or outside."""
    if cast.medic is None:
        return False
    for term in cast.medic.terms:
        clause = terms.clause(term)
        about_medic = clause[clause.index(term) :]
        if outside := [other for other in about_medic if other.role is Role.OUTSIDE]:
            terms.drop(*outside)
            return False
        if any(other.role is Role.RANGE for other in about_medic) or _is_hit_too(terms, term, cast):
            return True
    if all(tile.kind == "hq" for tile in cast.target.tiles) and cast.target.tiles:
        return False
    raise UnsureError(_WHERE)


def _is_hit_too(terms: Terms, medic: Term, cast: Cast) -> bool:
    """As in "Bomba trafia Mutka i jego Medyka"."""
    joint = terms.before(medic, EPITHETS)
    if joint is None or joint.text not in ("i", "oraz") or medic.plain:
        return False
    return terms.before(joint, far=True) in cast.target.terms and terms.after(medic) is None
