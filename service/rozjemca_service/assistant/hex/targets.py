"""Which unit a deed is aimed at."""

from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.clause import Clause, is_a
from rozjemca_service.assistant.hex.roles import ADJECTIVES, MOVEMENTS
from rozjemca_service.assistant.hex.story import (
    AREAS,
    ARRIVALS,
    Deed,
    Piece,
    Story,
    UnreadableError,
)
from rozjemca_service.assistant.hex.terms import Term
from rozjemca_service.assistant.hex.wording import say

_BARE = 3
_ASIDES = ("with", "near", "from", "through", "without", "behind")
_TOLD_BY = ("play", "harm", "suffer", "outcome", "guard", *MOVEMENTS)


def targets(story: Story, deed: Deed, own: list[Clause], clauses: list[Clause]) -> list[Piece]:
    """`own` are the clauses that tell of the deed."""
    scores: dict[Piece, float] = {}
    for clause in clauses:
        for term in clause.mentions:
            if (
                term.piece
                and term.piece in story.units
                and term.piece not in (deed.actor, deed.onto)
            ):
                score = _as_mentioned(term, clause, deed, own) + _as_cast(story, term.piece, deed)
                scores[term.piece] = max(score, scores.get(term.piece, score))
    ranked = sorted(scores, key=lambda piece: -scores[piece])
    if not ranked:
        raise UnreadableError
    best = ranked[0]
    # "Mój Sztab jest w sieci, czy mogę zagrać Snajpera?" and "czy Medyk chroni?" name no target.
    is_held_hq = story.told("nets", b=best) and best.tiles[0].kind == "hq"
    if (is_held_hq and scores[best] < 2) or (best.is_module and not _is_singled_out(best, own)):
        raise UnreadableError
    terms = [(term, clause) for clause in clauses for term in clause.mentions if term.piece is best]
    is_aimed = any(clause in own or term.lead == "on" for term, clause in terms)
    is_told = is_aimed or (len(story.pieces) < 4 and not any(c.having("has") for c in own))
    is_close = deed.kind not in AREAS and len(ranked) > 1 and scores[best] - scores[ranked[1]] < 1
    rivals = [
        p
        for p in ranked[1:]
        if not p.tiles[0].is_vital and story.partners(p) == story.partners(best)
    ]
    is_close = is_close or (deed.kind not in AREAS and not is_aimed and bool(rivals))
    if (
        is_close
        or _only_names_them(clauses)
        or not (is_told or any(clause.having(*_TOLD_BY) for clause in clauses))
    ):
        story.doubts.append(say("hint.which_target"))
    if deed.kind not in AREAS:
        return [best]
    hit = [p for p in ranked if not story.partners(p) and scores[p] > (3 if p.is_module else 0)]
    # A Bomba takes in all six neighbours. Whether it takes in a linked module is played both ways.
    beside = story.partners(best, "near") if deed.kind == "bomb" else []
    hit += (p for p in beside if not (story.told("links", p) or faces.is_medic(p.tiles[0])))
    skipped = (*ADJECTIVES, "already", "link")
    hit += (
        t.piece for c in own for t in c.mentions if t.piece and is_a(c.before(t, *skipped), "and")
    )
    spared = [fact.b for fact in story.told("spares", deed.tool)]
    aimed = [piece for piece in ranked if piece not in spared][:1]
    return [piece for piece in dict.fromkeys([*aimed, *hit]) if piece not in spared] or ranked


def _only_names_them(clauses: list[Clause]) -> bool:
    """As in "czy Bomba i Klaun są z jednej armii?". A few bare words are a situation in short."""
    terms = [term for clause in clauses for term in clause.terms]
    verbs = (*_TOLD_BY, "strike", "blast", "nets", "fallout", "may")
    is_told = any(term.role in verbs or term.lead in ("on", "versus") for term in terms)
    return not is_told and terms[0].is_question and terms[-1].place - terms[0].place > _BARE


def _as_mentioned(term: Term, clause: Clause, deed: Deed, own: list[Clause]) -> float:
    is_arrival = deed.kind in ARRIVALS
    is_object = term.lead in ("on", "versus") or (term.is_oblique and not term.lead)
    is_aside = term.lead in _ASIDES or (
        term.lead == "on" and is_arrival and not clause.having("trap")
    )
    is_aside = is_aside or (
        is_arrival and is_a(clause.before(term, "on", "side", *ADJECTIVES), "strike")
    )
    is_own = clause in own or (
        not is_arrival and clause.having("play") and not clause.having("tool")
    )
    score = 2 * bool(is_object and clause.having("play", "harm", "tool", "trap")) + term.asks / 2
    score += any(each.terms[0].sentence == term.sentence for each in own) - is_aside
    # As in "na Sieciarza, który trzyma Mutka, zagrywam Snajpera".
    is_fronted = is_object and all(t.role in ("on", "unit", *ADJECTIVES) for t in clause.terms)
    is_own = is_own or (is_fronted and own[0].terms[0].sentence == term.sentence)
    if is_own and not is_aside:
        is_struck = clause.having("suffer", "enter") and not term.is_oblique and not term.lead
        score += 4 + (4 * bool(is_struck) + 1.5 * (term.lead == "on")) * (term.role == "unit")
    return score


def _as_cast(story: Story, piece: Piece, deed: Deed) -> float:
    serves = story.told("links", piece) or story.told("nets", piece) or piece.is_module
    is_friend = deed.tool and deed.kind not in AREAS and not faces.may_be_enemies(deed.tool, piece)
    return 2 * (piece in story.victims) - 1.5 * bool(serves) - bool(is_friend)


def _is_singled_out(module: Piece, own: list[Clause]) -> bool:
    """A lone Medic is mostly asked about as a rescuer, so it takes plain words to aim at one."""
    if not faces.is_medic(module.tiles[0]):
        return True
    for clause in own:
        for term in (term for term in clause.mentions if term.piece is module):
            is_placed = clause.having("on") and not clause.having("outcome")
            is_met = clause.having(*MOVEMENTS, "suffer") or is_placed or term.is_oblique
            is_rescuer = term.lead or clause.having("guard", "instead", "link")
            if term.lead in ("on", "versus") or (is_met and not is_rescuer):
                return True
            if term.is_oblique and not term.lead and clause.having("harm", "strike"):
                return True
            if term.is_oblique and not term.lead and is_a(clause.before(term), "tool"):
                return True
    return False


def is_bound(deed: Deed, clause: Clause) -> bool:
    """Whether a clause tells of the tool acting on the unit, and does not just name the two."""
    tools = [term for term in clause.having("tool", "trap") if term.piece is deed.tool]
    units = [term for term in clause.having("unit") if term.piece in deed.targets]
    if not tools:
        return True
    tool, is_met = tools[0], bool(clause.having("suffer", "outcome", "enter", "nets"))
    has_guard = clause.having("side") or any(t.piece and t.piece.is_module for t in clause.mentions)
    is_met = is_met or bool(clause.having("guard") and has_guard)
    if clause.having("outside"):
        return True
    is_passed = (
        clause.having("through") and clause.having("hex", "snare") and not clause.having("blocked")
    )
    if tool.lead == "near" and tool.role == "trap":
        return False
    if (is_passed or tool.lead in ("through", "near", "behind", "between")) and not is_met:
        return False
    if tool.lead == "from" and tool.role == "trap":
        return bool(clause.having("guard", "outcome", "suffer")) and not clause.having("self")
    if not units:
        return True
    unit = units[0]
    if unit.lead in ("from", "near", "behind") and tool.role == "trap":
        return False
    if not tool.lead and tool.role == "trap" and clause.having("guard", "has"):
        return bool(clause.having("enter")) or unit.lead == "on"
    if unit.lead or unit.is_oblique or unit.place > tool.place or tool.lead in ("on", "versus"):
        return True
    # The unit may be the subject, and then it must be the one to whom something is done.
    is_thing = unit.tiles[0].name.acc == unit.tiles[0].name.nom and not clause.having("self", "has")
    return (
        is_met
        or bool(clause.having("hex", "snare", "blast", "healthy"))
        or len(clause.terms) == 2
        or (is_thing and tool.role == "tool")
    )
