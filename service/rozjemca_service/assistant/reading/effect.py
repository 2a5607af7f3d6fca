"""Which effect is asked about. "Sieć" may be a trap or a state, "Dron" a charge or a target."""

from rozjemca_service.assistant.reading.lexicon import Role
from rozjemca_service.assistant.reading.terms import ARRIVALS, EPITHETS, OWNERS, Term, Terms
from rozjemca_service.assistant.situation import (
    CHARGE,
    DRONE,
    MEDPACK,
    NET,
    PARALYSIS,
    RABIES,
    UnsureError,
)

MARKER_TRAPS = (NET, PARALYSIS, RABIES, MEDPACK)

_CARRIES = (Role.WITH, Role.HAS, Role.WITHOUT)
_ONE_AT_A_TIME = "Rozgrywam jeden efekt naraz. Kilka po kolei ustawisz na planszy."


def find_effect(terms: Terms) -> str:
    """The one effect. Afterwards the EFFECT terms are exactly the mentions of it."""
    _tell_markers_from_traps(terms)
    effects = {term.value for term in terms.of(Role.EFFECT)}
    drones = [term for term in terms.of(Role.UNIT) if term.tiles == (DRONE,)]
    if effects - {CHARGE}:
        _aim_at_the_drone(terms, named=bool(drones))
    else:
        for drone in drones:
            drone.role, drone.value = Role.EFFECT, CHARGE
    effects = {term.value for term in terms.of(Role.EFFECT)}
    if len(effects) != 1:
        raise UnsureError(_ONE_AT_A_TIME if effects and terms.of(Role.UNIT) else None)
    return effects.pop()


def _aim_at_the_drone(terms: Terms, named: bool) -> None:
    """In "snajper w ładunek" the charge is the Dron, as a target."""
    for term in terms.of(Role.EFFECT):
        aimed_at = terms.follows(term, Role.ONTO, Role.INTO, skip=EPITHETS)
        if term.value == CHARGE and (named or aimed_at):
            term.role, term.tiles = Role.UNIT, (DRONE,)


def _tell_markers_from_traps(terms: Terms) -> None:
    markers = [term for term in terms.of(Role.EFFECT) if term.value in MARKER_TRAPS]
    has_drone = any(term.tiles == (DRONE,) for term in terms)
    traps = {term.value for term in markers if _is_surely_a_trap(terms, term, has_drone)}
    others = [term for term in terms.of(Role.EFFECT) if term not in markers]
    for term in markers:
        if term.value not in traps and (traps or others or has_drone or _is_carried(terms, term)):
            term.role, term.is_noun = Role.STATE, True


def _is_surely_a_trap(terms: Terms, term: Term, has_drone: bool) -> bool:
    if terms.follows(term, Role.TRAP, Role.HEX, skip={Role.WITH}):
        return True
    if terms.precedes(term, Role.TRAP):
        return True
    preposition = terms.before(term, OWNERS | {Role.ARMY})
    if preposition is None or preposition.role not in (Role.ONTO, Role.INTO):
        return False
    # "Dron wpadł w sieć" is about a netter: the Partyzanci's own trap would not hold it.
    if has_drone and preposition.role is Role.INTO:
        return False
    clause = terms.clause(term)
    # "Na Sieć wchodzi Sztab" is an arrival; "Sztab w sieci kładzie…" is not.
    where = clause[: clause.index(term)] if preposition.role is Role.INTO else clause
    return any(other.role in ARRIVALS for other in where)


def _is_carried(terms: Terms, term: Term) -> bool:
    if terms.follows(term, Role.INTO):
        return not terms.clause_has(term, Role.HARM, Role.HOLDS)
    # In "wszedł na pułapkę, tę z Paraliżem" it is the trap that has it.
    earlier = terms.row[: terms.row.index(term)]
    return terms.follows(term, *_CARRIES) and all(other.role is not Role.TRAP for other in earlier)
