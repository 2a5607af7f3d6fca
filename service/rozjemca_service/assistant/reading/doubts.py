"""Signs that a question names an effect and a tile, but asks about something else."""

import re

from rozjemca_engine.hex import EDGE_MARKS, PARTISANS, TRAITS, Tile
from rozjemca_engine.names import slug
from rozjemca_service.assistant.reading.cast import Cast
from rozjemca_service.assistant.reading.lexicon import Role
from rozjemca_service.assistant.reading.states import WOUNDED
from rozjemca_service.assistant.reading.terms import ARRIVALS, EPITHETS, Term, Terms
from rozjemca_service.assistant.situation import (
    BOMB,
    CHARGE,
    MEDPACK,
    MINE,
    NET,
    PARALYSIS,
    RABIES,
    SNIPER,
    TRAP_KINDS,
    WITHDRAWAL,
    UnsureError,
)

_LASTING = (NET, PARALYSIS, RABIES)
# The effects with which a word makes sense. With any other, it adds a deed of its own.
_ONLY_WITH = {
    Role.SHOOT: (SNIPER, BOMB, *_LASTING),
    Role.PUSH: TRAP_KINDS,
    Role.MOVE: TRAP_KINDS,
    Role.TRAP: TRAP_KINDS,
    Role.DURING: (CHARGE, *_LASTING),
    Role.FREED: (CHARGE,),
    Role.OUTSIDE: (),
}
_PARTICIPLE = re.compile(r"(on|an|[eiuy]t|al|ac)(y|a|ego|ej|ym|emu)$|ed$")
_DEEDS = {Role.PLAY, Role.PLACE, Role.HAS, Role.IS, Role.HARM, Role.SHOOT, Role.MOVE, Role.UNKNOWN}
_STAYS = (Role.IS, Role.SELF, Role.ENTER)
_AIM = "aim"
_WORDS_PER_UNKNOWN = 5
_MOST_UNKNOWN = 4
_OUTCOMES = (Role.OUTCOME, Role.HARM, Role.WORKS, Role.DIED, Role.WOUND, Role.GOT)


def refuse_doubts(terms: Terms, cast: Cast, effect: str, target: Tile, released: bool) -> None:
    """Call once the states and the Medic have used up their own numbers and denials."""
    doubts = (
        _has_a_stray_word(terms, effect, released)
        or _has_risky_unknown_words(terms, cast)
        or any(not _only_asks(terms, denial, cast) for denial in terms.of(Role.NOT))
        or _target_does_the_deed(terms, cast, target)
        or _tells_of_earlier_harm(terms, cast)
        or _tells_of_a_past_state(terms)
        or _leaves_an_owner_over(terms, cast)
        or _stops_short_of_the_deed(terms, cast, effect)
        or _only_stands_near(terms, cast, effect)
        or (effect == CHARGE and _is_not_about_the_blast(terms, cast, target))
        or (effect in TRAP_KINDS and _is_not_about_the_trap(terms, cast, effect, target))
        or (bool(terms.of(Role.FINISH)) and not cast.target.wounds and target.hit_points > 1)
    )
    if doubts:
        raise UnsureError


def _has_a_stray_word(terms: Terms, effect: str, released: bool) -> bool:
    for term in terms:
        allowed = _ONLY_WITH.get(term.role, (effect,))
        if effect not in allowed and not (released and term.role is Role.SHOOT):
            return True
        is_one_shot = term.value == "1" and terms.precedes(term, Role.EFFECT, Role.HARM, Role.SHOOT)
        if term.role is Role.NUMBER and not is_one_shot:
            return True
        if term.role is Role.WITHOUT and terms.precedes(term, Role.UNIT, Role.EFFECT, Role.UNKNOWN):
            return True
        # "…jak Bomba?" is a comparison.
        if term.text == "jak" and [other.role for other in terms.clause(term)[1:]] == [Role.EFFECT]:
            return True
    # "Biegacz się wycofuje" is a retreat, not the tile.
    return effect == WITHDRAWAL and any(
        not term.plain and (terms.follows(term, Role.SELF) or terms.precedes(term, Role.SELF))
        for term in terms.of(Role.EFFECT)
    )


def _has_risky_unknown_words(terms: Terms, cast: Cast) -> bool:
    unknown = terms.of(Role.UNKNOWN)
    allowed = min(_MOST_UNKNOWN, 1 + terms.word_count // _WORDS_PER_UNKNOWN)
    # With no tile named, an unknown word may well be the tile.
    if len(unknown) > (allowed if cast.target.tiles else 0):
        return True
    bearers = cast.bearers()
    for term in unknown:
        neighbours = (
            terms.after(term, EPITHETS),
            terms.before(term, {Role.IS, Role.WHICH}, far=True),
        )
        qualifies = any(unit in bearers for unit in neighbours) and _PARTICIPLE.search(term.text)
        # A new thing that a unit has may change it all.
        carried = terms.follows(term, Role.WITH, Role.HAS) and any(
            unit in bearers for unit in terms.clause(term)
        )
        is_predicate = terms.follows(term, Role.IS) and _PARTICIPLE.search(term.text)
        if term.proper or qualifies or carried or is_predicate:
            return True
    return False


def _only_asks(terms: Terms, denial: Term, cast: Cast) -> bool:
    """True of "czy Mina nie zabije…?", which denies nothing about the situation."""
    denied = terms.after(denial, {Role.WILL, Role.I_PLAY, Role.SELF})
    if denied is None:
        return True
    asks = terms.clause_has(denial, Role.WHETHER)
    if denied.role is Role.BLAST:
        return asks or bool(cast.source and cast.source.markers)
    if denied.role is Role.HARM and denied.value == _AIM:
        return False
    if denied.role in (Role.GUARD, Role.PLAY, Role.SHOOT):
        return asks or (denied.role is not Role.GUARD and cast.medic is None)
    return denied.role in _OUTCOMES or (denied.value == WITHDRAWAL and not denied.plain)


def _target_does_the_deed(terms: Terms, cast: Cast, target: Tile) -> bool:
    """As in "Agent kładzie Minę", "Oficer wzmacnia Snajpera" or "Komandos jest Snajperem"."""
    could_be_an_object = slug(target.name.nom) == slug(target.name.acc)
    for term in terms.of(Role.EFFECT):
        verb = terms.before(term, EPITHETS | {Role.TRAP, Role.WOUND})
        if verb is None or verb.role not in _DEEDS:
            continue
        # "Czy Sztab rani Mina?" and "Sztab trafiony Bombą" put the victim first.
        is_inverted = (term.plain and could_be_an_object) or _PARTICIPLE.search(verb.text)
        is_victim = verb.role is Role.HARM and is_inverted
        # Told as a fact, an enemy's unknown deed with a trap is one more way to step on it.
        is_told = verb.role is Role.UNKNOWN and not terms.clause_has(verb, Role.WHETHER)
        is_victim = is_victim or (is_told and term.value in TRAP_KINDS and target.army != PARTISANS)
        doer = terms.before(verb, EPITHETS)
        if doer and doer in cast.target.terms and terms.is_subject(doer) and not is_victim:
            return True
    # In "Sid zabija Sieciarza" Sid is not the one that the effect meets.
    return cast.netter is not None and any(
        terms.before(term, {Role.HARM, Role.SHOOT, Role.ONTO, Role.INTO}) in cast.target.terms
        for term in cast.netter.terms
    )


def _tells_of_earlier_harm(terms: Terms, cast: Cast) -> bool:
    """As in "Klaun już oberwał" or "trafiony Klaun": it has wounds, but how many?"""
    for verb in terms.of(Role.GOT, Role.HARM, Role.OUTCOME):
        is_past = verb.role is Role.GOT or terms.clause_has(verb, Role.EARLIER)
        stands_alone = not terms.clause_has(verb, Role.EFFECT, Role.STATE, Role.WHETHER, Role.TRAP)
        has_a_cause = terms.follows(verb, Role.EFFECT) or terms.precedes(verb, Role.EFFECT)
        qualifies = verb.text.endswith(("ony", "onego")) and terms.after(verb) in cast.target.terms
        if (is_past and stands_alone) or (qualifies and not has_a_cause):
            return True
    return False


def _tells_of_a_past_state(terms: Terms) -> bool:
    """In "Dron był w sieci w poprzedniej Bitwie" it may be free by now."""
    return any(
        state.value != WOUNDED and term.text.startswith(("poprzedn", "wczesniej", "uprzedn"))
        for state in terms.of(Role.STATE)
        for term in terms.clause(state)
    )


def _leaves_an_owner_over(terms: Terms, cast: Cast) -> bool:
    """A "swój" that belongs to no tile and no effect."""
    owned = (Role.UNIT, Role.ANYONE, Role.EFFECT, Role.TRAP)
    return not cast.target.owners and any(
        not terms.precedes(term, *owned, skip=EPITHETS) and term.text != "swoich"
        for term in terms.of(Role.OWN)
    )


def _stops_short_of_the_deed(terms: Terms, cast: Cast, effect: str) -> bool:
    """The question asks what a trap does to a unit on another hex, or whether a tile may stand."""
    is_elsewhere = any(terms.precedes(term, Role.HEX) for term in terms.of(Role.BESIDE))
    if effect in TRAP_KINDS and is_elsewhere and not terms.of(*ARRIVALS):
        return True
    is_hq_a_bystander = (
        effect not in TRAP_KINDS
        and effect != CHARGE
        and cast.target.is_hq
        and not cast.target.army
        and not any(
            terms.follows(term, Role.ONTO, Role.INTO, Role.EFFECT, *_OUTCOMES, skip=EPITHETS)
            for term in cast.target.terms
        )
    )
    is_a_condition = bool(cast.target.markers) or any(
        terms.follows(term, Role.WITH, skip=EPITHETS) for term in cast.target.terms
    )
    return is_hq_a_bystander and is_a_condition


def _only_stands_near(terms: Terms, cast: Cast, effect: str) -> bool:
    """A trap or a shot "beside" a unit does not touch it."""
    if effect in (CHARGE, BOMB):
        return False
    pair = [*cast.target.terms, *terms.of(Role.EFFECT)]
    passing = EPITHETS | {Role.WITH, Role.HEX, Role.TRAP}
    verbs = ARRIVALS | {Role.IS, Role.BLAST, Role.SELF, Role.ONTO, Role.HEX, Role.HARM, Role.GUARD}
    for term in pair:
        beside = terms.before(term, passing)
        is_a_place = beside and beside.text in ("przed", "za") and terms.follows(beside, *_STAYS)
        if beside and (beside.role is Role.BESIDE or is_a_place):
            other = terms.before(beside, verbs)
            if other in pair and (other.role is Role.EFFECT) != (term.role is Role.EFFECT):
                return True
    return False


def _is_not_about_the_blast(terms: Terms, cast: Cast, target: Tile) -> bool:
    drones = terms.of(Role.EFFECT)
    explodes = any(terms.is_subject(t) and terms.precedes(t, Role.BLAST) for t in cast.target.terms)
    if explodes and TRAITS["clown-explosion"] in target.abilities:
        return True
    if cast.target.is_netter and _may_hold_the_drone(terms, cast):
        return True
    if any(_is_attacked(terms, drone) or terms.precedes(drone, Role.DIED) for drone in drones):
        return True
    is_about_the_drone = cast.netter is not None or not cast.target.terms
    if is_about_the_drone or terms.of(Role.BLAST) or any(not drone.tiles for drone in drones):
        return False
    # Nothing speaks of a blast, so "Szofer obraca Drona" is not one.
    set_near = (Role.BESIDE, Role.FROM, Role.WITH, Role.ONTO, Role.PLACE, Role.PLAY)
    is_an_object = any(
        not _can_act(drone) and not terms.follows(drone, *set_near, skip=EPITHETS)
        for drone in drones
    )
    return is_an_object or (target.army == PARTISANS and bool(terms.of(Role.UNKNOWN)))


def _may_hold_the_drone(terms: Terms, cast: Cast) -> bool:
    """In "czy Dron wybuchnie, gdy zginie Sieciarz?" the netter is not the victim."""
    is_a_condition = any(
        terms.clause_has(term, Role.IF) and terms.clause_has(term, *_OUTCOMES, Role.SHOOT)
        for term in cast.target.terms
    )
    return is_a_condition or bool(terms.of(Role.HOLDS))


def _is_attacked(terms: Terms, drone: Term) -> bool:
    """As in "Gladiator celuje w Drona"."""
    is_struck = terms.follows(drone, Role.HARM, skip=EPITHETS | {Role.INTO, Role.ONTO})
    return is_struck and not terms.is_subject(drone) and not drone.text.endswith("em")


def _can_act(drone: Term) -> bool:
    """As the subject, "Dron", or as the means, "Dronem"."""
    return drone.plain or drone.text.endswith("em")


def _is_not_about_the_trap(terms: Terms, cast: Cast, effect: str, target: Tile) -> bool:
    arrives = bool(terms.of(*ARRIVALS))
    called_a_trap = bool(terms.of(Role.TRAP, Role.HEX))
    # "Mina blokuje ruch" is about a trap that lies there.
    if effect != MEDPACK and any(terms.precedes(t, Role.GUARD) for t in terms.of(Role.EFFECT)):
        return cast.medic is None
    # "Kładę Minę na Sztabie" is about arming.
    is_laid = any(terms.follows(t, Role.PLACE, skip={Role.TRAP}) for t in terms.of(Role.EFFECT))
    if is_laid and not terms.of(Role.ENTER, Role.PUSH, Role.MOVE) and cast.recipient is None:
        return True
    lies_under = any(terms.follows(t, Role.ONTO, skip=EPITHETS) for t in terms.of(Role.EFFECT))
    if effect == NET and not called_a_trap:
        # A netter's net is meant as often as the trap.
        ours = target.army == PARTISANS
        if cast.netter or ((ours or cast.target.is_netter or not arrives) and not lies_under):
            return ours or bool(cast.netter) or cast.target.is_netter or _asks_of_a_net(terms)
    if target.army == PARTISANS and effect != MEDPACK and not (arrives or lies_under):
        # "Asystentka i Mina" is about arming; "Paraliż na Sidzie" about another army's marker.
        is_met = terms.of(*_OUTCOMES) or any(terms.follows(t, Role.INTO) for t in cast.target.terms)
        may_arm_it = bool(target.faces[0].marked.get(EDGE_MARKS["trap"], ())) and not is_met
        return may_arm_it or (effect in _LASTING and not called_a_trap)
    # With no tile named, "czy Medyk leczy Paraliż?" is about the rule, not about a trap going off.
    return effect != MINE and not cast.target.terms and cast.recipient is None


def _asks_of_a_net(terms: Terms) -> bool:
    return bool(terms.of(Role.UNKNOWN, Role.GUARD, Role.OUTCOME, Role.SHOOT))
