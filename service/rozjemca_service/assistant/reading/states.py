"""Whose the net, the paralysis, the Medpack and the wounds are, and which of them are denied."""

from rozjemca_service.assistant.reading.cast import Cast
from rozjemca_service.assistant.reading.lexicon import Role
from rozjemca_service.assistant.reading.mentions import Mention
from rozjemca_service.assistant.reading.terms import EPITHETS, PREPOSITIONS, Term, Terms
from rozjemca_service.assistant.situation import MEDPACK, NET, UnsureError

WOUNDED = "rana"

_WHOSE = "Nie wiem, którego żetonu dotyczy słowo „{}”. Postaw je tuż przed jego nazwą."
_VERBS_OF_STATE = frozenset({Role.IS, Role.HAS})
# What may stand between a unit and a state that follows it.
_LEAD_IN = (
    PREPOSITIONS
    | _VERBS_OF_STATE
    | {Role.ARMY, Role.ENEMY, Role.STATE, Role.AND, Role.WHICH, Role.NOT, Role.NUMBER}
    | {Role.EARLIER, Role.HOLDS, Role.FREED, Role.ENTER, Role.GOT, Role.SELF}
)
_PLURAL_WOUNDS = ("ranami", "ranach", "rany")


def attach_states(terms: Terms, cast: Cast, effect: str) -> None:
    """Put each state on its unit. The denials and numbers that belong to states are used up."""
    _find_wounds(terms)
    _find_nets(terms, cast)
    used: list[Term] = []
    for state in terms.of(Role.STATE):
        denial = _denial(terms, state)
        count = terms.before(state) if terms.follows(state, Role.NUMBER) else None
        used += filter(None, (denial, count))
        if not denial and not _is_the_outcome(terms, state, effect):
            _apply(_bearer(terms, state, cast), state, count)
    terms.drop(*used)


def _find_wounds(terms: Terms) -> None:
    """A wound that a unit has is a state; one that it gets is what the player asks about."""
    for wound in terms.of(Role.WOUND):
        verb = terms.before(wound, {Role.NUMBER, Role.EARLIER})
        earlier = terms.clause_has(wound, Role.EARLIER)
        got = verb is not None and verb.role is Role.GOT
        had = verb is not None and verb.role in (Role.WITH, Role.HAS, Role.WITHOUT)
        if had or earlier or (verb and verb.text == "po"):
            wound.role, wound.value, wound.is_noun = Role.STATE, WOUNDED, True
        elif got and not terms.clause_has(wound, Role.EFFECT, Role.WHETHER):
            raise UnsureError
        elif verb and verb.role in (Role.UNIT, Role.AND) and not _is_dealt(terms, wound):
            # "Bloker 2 rany, snajper" may give the wounds or guess at them.
            raise UnsureError
        elif (count := terms.before(wound)) and count.role is Role.NUMBER:
            if verb is None and not terms.clause_has(wound, Role.EFFECT):
                raise UnsureError
            terms.drop(count)


def _is_dealt(terms: Terms, wound: Term) -> bool:
    return terms.precedes(wound, Role.FROM) or terms.clause_has(wound, Role.HARM, Role.OUTCOME)


def _find_nets(terms: Terms, cast: Cast) -> None:
    for verb in terms.of(Role.NETS, Role.HOLDS):
        beside = (terms.before(verb), terms.after(verb))
        by_netter = cast.netter is not None and any(term in cast.netter.terms for term in beside)
        if verb.role is Role.NETS or by_netter:
            verb.role, verb.value = Role.STATE, NET
            # "Trzyma w sieci Drona" is one state, not two.
            net = terms.after(verb, {Role.INTO})
            if net and net.is_noun and net.value == NET:
                terms.drop(*terms.between(verb, net), net)


def _denial(terms: Terms, state: Term) -> Term | None:
    passing = _VERBS_OF_STATE | {Role.INTO, Role.EARLIER, Role.HOLDS, Role.WILL}
    found = terms.before(state, passing)
    if found is None or found.role not in (Role.NOT, Role.WITHOUT):
        return None
    return found


def _is_the_outcome(terms: Terms, state: Term, effect: str) -> bool:
    """Whether the state is what the player expects of the effect: "czy zostanie ranny?"."""
    if state.value == effect:
        return True
    if state.value != WOUNDED:
        return False
    if terms.clause_has(state, Role.EARLIER):
        return False
    if terms.follows(state, Role.WILL) and not terms.clause_has(state, Role.IF):
        return True
    cause = terms.after(state, {Role.FROM})
    if cause and cause.role is Role.EFFECT and not terms.is_subject(cause):
        if terms.follows(state, Role.WITH, Role.HAS, skip={Role.NUMBER}):
            raise UnsureError
        return True
    is_predicate = terms.follows(state, *_VERBS_OF_STATE, Role.WILL, skip={Role.NUMBER})
    if is_predicate and terms.clause_has(state, Role.WHETHER):
        return True
    after_the_effect = bool(terms.of(Role.GOT)) and not terms.clause_has(state, Role.WHICH, Role.IF)
    if is_predicate and after_the_effect:
        raise UnsureError
    return False


def _apply(unit: Mention, state: Term, count: Term | None) -> None:
    if state.value == WOUNDED:
        if count:
            unit.wounds, unit.wounds_guessed = int(count.value), False
        elif not unit.wounds:
            unit.wounds, unit.wounds_guessed = 2 if state.text in _PLURAL_WOUNDS else 1, True
    elif count and count.value != "1":
        raise UnsureError
    elif state.value not in unit.markers:
        unit.markers.append(state.value)


def _bearer(terms: Terms, state: Term, cast: Cast) -> Mention:
    bearers = cast.bearers()
    ahead = _unit_ahead(terms, state, bearers)
    behind = _unit_behind(terms, state, bearers)
    if ahead and behind and bearers[ahead] is not bearers[behind]:
        agreeing = [unit for unit in (ahead, behind) if unit.plain == _is_nominative(state)]
        if len(agreeing) == 1:
            return bearers[agreeing[0]]
    elif found := ahead or behind:
        return bearers[found]
    elif state.value == MEDPACK and (cast.target.terms or cast.source is None):
        return cast.target
    elif _can_only_be_one(terms, state, bearers):
        return next(iter(bearers.values()), cast.target)
    raise UnsureError(_WHOSE.format(state.written))


def _can_only_be_one(terms: Terms, state: Term, bearers: dict[Term, Mention]) -> bool:
    # In "snajper w Klauna, ranny?" the player guesses at the outcome.
    is_a_guess = state.value == WOUNDED and not state.is_noun and len(terms.clause(state)) <= 2
    return len(set(bearers.values())) <= 1 and not (
        is_a_guess and not terms.follows(state, Role.IS)
    )


def _is_nominative(adjective: Term) -> bool:
    return adjective.text.endswith(("y", "a", "ed"))


def _unit_ahead(terms: Terms, state: Term, bearers: dict[Term, Mention]) -> Term | None:
    if state.is_noun:
        # "Sieć na Dronie" and "paraliż Drona", but not "w sieci Dron…".
        governed = terms.follows(state, *PREPOSITIONS, Role.HAS, skip={Role.NUMBER, Role.EARLIER})
        unit = terms.after(state, EPITHETS | {Role.ONTO})
        return unit if unit in bearers and not governed and not unit.plain else None
    unit = terms.after(state, EPITHETS | {Role.AND, Role.NOT}, far=True)
    if unit not in bearers:
        return None
    between = terms.between(state, unit)
    # A second adjective may cross "i" or a comma; the noun may not.
    last = between[-1] if between else state
    return unit if last.clause == unit.clause and last.role is not Role.AND else None


def _unit_behind(terms: Terms, state: Term, bearers: dict[Term, Mention]) -> Term | None:
    unit = terms.before(state, _LEAD_IN, far=True)
    if unit not in bearers:
        return _subject(terms, state, bearers) if _is_predicate(terms, state) else None
    lead_in = terms.between(unit, state)
    roles = {term.role for term in lead_in}
    if Role.WHICH in roles:
        return unit if _is_predicate(terms, state) or state.is_noun else None
    if _is_predicate(terms, state):
        # In "na Dronie leży Sieć" it is the marker that is the subject.
        lies_on_it = state.is_noun and terms.follows(unit, Role.ONTO) and roles == {Role.IS}
        return unit if lies_on_it else _subject(terms, state, bearers)
    if not state.is_noun:
        return _qualified_from_behind(terms, state, unit, bearers)
    # "Medyk Gladiatora w sieci" may be either of them.
    is_a_genitive = not unit.plain and terms.before(unit) in bearers
    in_reach = unit.clause == state.clause or Role.STATE in roles
    return unit if in_reach and not is_a_genitive else None


def _qualified_from_behind(
    terms: Terms, state: Term, unit: Term, bearers: dict[Term, Mention]
) -> Term | None:
    if terms.follows(state, *PREPOSITIONS, skip=EPITHETS):
        # "po zasieciowaniu" is a noun; any other form after a preposition waits for its own.
        has_its_own = _unit_ahead(terms, state, bearers) is not None
        return unit if state.text.endswith(("niu", "niem")) and not has_its_own else None
    if unit.clause != state.clause:
        joined = any(term.role is Role.STATE for term in terms.between(unit, state))
        apposed = not _is_nominative(state) and not _unit_ahead(terms, state, bearers)
        return unit if joined or apposed else None
    if state.text.endswith("y") and not unit.plain:
        return None if _unit_ahead(terms, state, bearers) else _subject(terms, state, bearers)
    return unit


def _is_predicate(terms: Terms, state: Term) -> bool:
    """As in "Dron jest w sieci"; not as in "Dron ma zasieciowanego Medyka"."""
    passing = PREPOSITIONS | {Role.NUMBER, Role.EARLIER, Role.HOLDS, Role.STATE, Role.SELF}
    if terms.after(state) is None and terms.follows(state, Role.AND, skip={Role.INTO}):
        # "Medyk jest podłączony, ale zasieciowany" leaves out its second verb.
        passing |= {Role.LINKED}
    verb = terms.before(state, passing | {Role.AND}, far=True)
    if verb is None or verb.role not in (Role.IS, Role.HAS, Role.WILL, Role.ENTER, Role.GOT):
        return False
    if state.is_noun:
        return True
    governed = any(term.role in PREPOSITIONS for term in terms.between(verb, state))
    return verb.role in (Role.IS, Role.WILL) and not governed


def _subject(terms: Terms, state: Term, bearers: dict[Term, Mention]) -> Term | None:
    """The subject of the state's clause, or of the one that it continues with "i" or "ale"."""
    clause = terms.clause(state)
    before = clause[: clause.index(state)]
    subjects = [term for term in before if term in bearers and terms.is_subject(term)]
    if subjects:
        return subjects[-1]
    continues = clause[0].role is Role.AND and all(term.role in _LEAD_IN for term in before)
    previous = terms.before(clause[0], far=True)
    if not continues or previous is None:
        return None
    verbs = (Role.IS, Role.BLAST, Role.HARM, Role.ENTER, Role.HAS, Role.LINKED)
    subjects = [t for t in terms.clause(previous) if t in bearers and terms.is_subject(t)]
    return subjects[0] if len(subjects) == 1 and terms.clause_has(previous, *verbs) else None
