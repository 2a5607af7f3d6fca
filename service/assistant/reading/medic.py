"""Whether the Medic that a question names is there to help, and where it stands."""

from service.assistant.reading.cast import Cast
from service.assistant.reading.lexicon import Role
from service.assistant.reading.terms import EPITHETS, Term, Terms
from service.assistant.situation import UnsureError

_WHERE = (
    "Wynik zależy od tego, czy Bomba obejmuje też Medyka. "
    "Dopisz „Medyk w zasięgu” albo „Medyk poza zasięgiem”."
)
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
    return terms.precedes(denial, *_PRESENCE)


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
