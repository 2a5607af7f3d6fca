"""Who is who: the target, and the Medic, netter, Dron or HQ that the question sets beside it."""

from dataclasses import dataclass

from rozjemca_engine.hex import PARTISANS, TILES
from rozjemca_service.assistant.reading.lexicon import Role
from rozjemca_service.assistant.reading.mentions import Mention, find_mentions, owners_of
from rozjemca_service.assistant.reading.terms import ARRIVALS, EPITHETS, OWNERS, Term, Terms
from rozjemca_service.assistant.situation import (
    CHARGE,
    DRONE,
    GRENADE,
    MEDPACK,
    NET,
    PLAYERS,
    UnsureError,
)

_ONE_TARGET = "Rozgrywam efekt na jednym żetonie naraz. Większy układ ustawisz na planszy."
_VERSUS = "versus"
_AIMS = (Role.ONTO, Role.INTO)


@dataclass(slots=True)
class Cast:
    target: Mention
    source: Mention | None = None
    medic: Mention | None = None
    netter: Mention | None = None
    recipient: Mention | None = None
    pusher: Mention | None = None

    def bearers(self) -> dict[Term, Mention]:
        """The units that a state could belong to, by the terms that name them."""
        members = (self.target, self.source, self.medic, self.recipient, self.pusher)
        return {term: member for member in members if member for term in member.terms}


def find_cast(terms: Terms, effect: str) -> Cast:
    units = find_mentions(terms, effect)
    anyone = Mention(terms.of(Role.ANYONE), [])
    for term in anyone.terms:
        anyone.owners |= owners_of(terms, term)
    # "Sojusznika" and "swojego" can stand for a unit by themselves.
    anyone.owners |= {term.role for term in terms.of(Role.OWN) if terms.after(term) is None}
    cast = Cast(anyone)
    if effect == CHARGE:
        cast.source = Mention(terms.of(Role.EFFECT), [TILES[DRONE]])
    cast.netter = _take(units, [unit for unit in units if _holds_the_net(terms, unit, cast)])
    if effect == GRENADE:
        cast.source = _take(units, [unit for unit in units if _throws(terms, unit, units)])
    if len(units) > 1:
        cast.pusher = _take(units, [unit for unit in units if _pushes(terms, unit)])
    medics = [unit for unit in units if unit.is_medic]
    cast.medic = _take(units, [unit for unit in medics if _is_a_helper(terms, unit, units)])
    if effect == MEDPACK:
        cast.recipient = _take(units, [unit for unit in units if _gets_the_medpack(terms, unit)])
    if len(units) > 1:
        raise UnsureError(_ONE_TARGET if not terms.of(Role.UNKNOWN) else None)
    if units:
        cast.target = units[0]
    return cast


def _take(units: list[Mention], found: list[Mention]) -> Mention | None:
    if len(found) > 1:
        raise UnsureError
    for unit in found:
        units.remove(unit)
    return found[0] if found else None


def _holds_the_net(terms: Terms, unit: Mention, cast: Cast) -> bool:
    if not unit.is_netter:
        return False
    for term in unit.terms:
        if terms.precedes(term, Role.NETS, Role.HOLDS) and not _catches_a_trap(terms, term, cast):
            return True
        if cast.source and terms.is_subject(term) and terms.follows(term, Role.NETS, Role.HOLDS):
            return True
        # "Zasieciowany przez Sieciarza" or "w sieci Sieciarza", but not "zasieciowany Sieciarz".
        net = terms.before(term, {Role.FROM, Role.HOLDS} | OWNERS)
        is_agent = terms.follows(term, Role.FROM, skip=OWNERS)
        if net and net.role is Role.STATE and net.value == NET and (is_agent or net.is_noun):
            return True
    # "Dron w sieci, Sieciarz ginie": the netter is named only to be killed.
    dies = any(_dies(terms, term) for term in unit.terms)
    netted = any(term.value == NET for term in terms.of(Role.STATE)) or bool(terms.of(Role.FREED))
    aimed_at = any(terms.follows(t, Role.BESIDE, *_AIMS, skip=EPITHETS) for t in unit.terms)
    return cast.source is not None and netted and dies and not aimed_at


def _catches_a_trap(terms: Terms, term: Term, cast: Cast) -> bool:
    verb = terms.after(term)
    return cast.source is None and verb is not None and terms.precedes(verb, Role.EFFECT, Role.TRAP)


def _dies(terms: Terms, term: Term) -> bool:
    return terms.precedes(
        term, Role.OUTCOME, Role.DIED, skip={Role.WILL, Role.IS}
    ) or terms.follows(term, Role.HARM, Role.SHOOT, Role.OUTCOME, Role.DIED, skip=OWNERS)


def netter_dies(terms: Terms, cast: Cast) -> bool:
    return cast.netter is not None and any(_dies(terms, term) for term in cast.netter.terms)


def _pushes(terms: Terms, unit: Mention) -> bool:
    """As in "Prowokatorka spycha Hybrydę"."""
    verbs = (terms.after(term) for term in unit.terms if terms.is_subject(term))
    return any(
        verb and verb.role is Role.PUSH and terms.precedes(verb, Role.UNIT, skip=EPITHETS)
        for verb in verbs
    )


def _throws(terms: Terms, unit: Mention, units: list[Mention]) -> bool:
    if not unit.is_hq or any(terms.follows(t, *_AIMS, skip=EPITHETS) for t in unit.terms):
        return False
    if unit.army not in (None, *PLAYERS[GRENADE]):
        return False
    is_alone = all(other is unit or other.is_medic for other in units)
    throws = any(terms.is_subject(t) and terms.precedes(t, Role.PLAY) for t in unit.terms)
    beside = any(terms.follows(t, Role.BESIDE, skip=EPITHETS | {Role.WITH}) for t in unit.terms)
    return throws or beside or not is_alone


def _is_a_helper(terms: Terms, medic: Mention, units: list[Mention]) -> bool:
    """Whether the Medic stands by, as against being hit itself."""
    hit = any(_is_aimed_at(terms, term) or _enters(terms, term) for term in medic.terms)
    if len(units) > 1:
        return not hit
    helps = any(
        terms.follows(term, Role.WITH, Role.WITHOUT, Role.HAS, Role.FROM, skip=EPITHETS)
        or (terms.is_subject(term) and terms.clause_has(term, Role.GUARD))
        or terms.precedes(term, Role.WORKS)
        for term in medic.terms
    )
    if hit and helps:
        raise UnsureError
    if helps or (terms.of(Role.ANYONE) and not hit and not _is_in_apposition(terms, medic)):
        return True
    # A bare "ładunek a Medyk" may ask either way.
    deeds = terms.of(*ARRIVALS, Role.HARM, Role.OUTCOME, Role.GOT, Role.BLAST, *_AIMS)
    telling = [term for term in deeds if term.value != _VERSUS]
    governed = any(not term.plain for term in medic.terms)
    if not (hit or telling or governed or medic.army):
        raise UnsureError
    return False


def _enters(terms: Terms, medic: Term) -> bool:
    """Not in "Mutek z Medykiem wchodzi"."""
    is_company = terms.follows(
        medic, Role.WITH, Role.WITHOUT, Role.FROM, Role.BESIDE, skip=EPITHETS
    )
    return terms.precedes(medic, Role.ENTER) and not (is_company or _is_linked_to(terms, medic))


def _is_aimed_at(terms: Terms, medic: Term) -> bool:
    before = terms.before(medic, EPITHETS)
    if before is None or before.role not in (*_AIMS, Role.PUSH) or before.value == _VERSUS:
        return False
    return not _is_linked_to(terms, medic)


def _is_linked_to(terms: Terms, medic: Term) -> bool:
    """True of "Mutek podłączony do Medyka"; in "Dron podłączony do Medyka" it is the victim."""
    before = terms.before(medic, EPITHETS)
    if before is None or before.text != "do" or not terms.of(Role.LINKED):
        return False
    linked = terms.before(before, {Role.LINKED, Role.IS, Role.WHICH}, far=True)
    return linked is not None and linked.role is Role.UNIT


def _is_in_apposition(terms: Terms, unit: Mention) -> bool:
    return any(terms.follows(term, Role.ANYONE) for term in unit.terms)


def _gets_the_medpack(terms: Terms, unit: Mention) -> bool:
    ours = unit.army == PARTISANS or all(tile.army == PARTISANS for tile in unit.tiles)
    beside = any(
        terms.follows(term, Role.BESIDE, skip=EPITHETS | {Role.IS, Role.WITH})
        or terms.precedes(term, Role.BESIDE, skip={Role.IS})
        for term in unit.terms
    )
    enters = any(terms.clause_has(term, *ARRIVALS) for term in unit.terms)
    stands_on_it = any(terms.precedes(term, Role.ONTO, skip={Role.IS}) for term in unit.terms)
    if not (ours or enters or stands_on_it or unit.army) and len(_armies(unit)) > 1:
        raise UnsureError("Dopisz, czyj to żeton: Medpack dostają tylko jednostki Partyzantów.")
    return ours and (beside or not (enters or stands_on_it))


def _armies(unit: Mention) -> set[str]:
    return {tile.army for tile in unit.tiles}
