"""Each piece must play the part that the words give it, and a target must be told to be one."""

from rozjemca_corpus.search.words import stems
from rozjemca_engine.hex import ARMIES, FIRST_ARMIES
from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.clause import Clause, is_a
from rozjemca_service.assistant.hex.roles import ASKING, MOVEMENTS
from rozjemca_service.assistant.hex.story import ARRIVALS, Deed, Story
from rozjemca_service.assistant.hex.terms import Term
from rozjemca_service.assistant.hex.unread import unread_hint
from rozjemca_service.assistant.hex.wording import say


def check(story: Story, terms: list[Term], clauses: list[Clause]) -> None:
    aimed = (deed for deed in story.deeds if deed.tool and deed.targets)
    is_aimed = all(any(_shows_target(deed, each, terms) for each in clauses) for deed in aimed)
    if not is_aimed:
        story.doubts.append(say("hint.which_target"))
    story.doubts += (
        say("hint.which_one", word=t.written) for t in terms if _has_namesake(story, t)
    )
    for clause in clauses:
        miscast = [term for term in clause.having("unit") if _is_miscast(story, term, clause)]
        story.doubts += (say("hint.no_part", tile=term.tiles[0]) for term in miscast)
        if numbers := [
            term for term in clause.having("number") if _is_unborne(story, term, clause)
        ]:
            story.doubts.append(unread_hint(numbers))


def _has_namesake(story: Story, term: Term) -> bool:
    """A later army in the question has its own Mina or Ładunek. A trap that is entered is ours."""
    if term.value != "explosive-charge" and (term.role != "trap" or term.lead == "on"):
        return False
    armies = {*story.armies, *(p.tiles[0].army for p in story.units if len(p.tiles) == 1)}
    tiles = (tile for army in armies - {*FIRST_ARMIES} for tile in ARMIES[army].tiles)
    return any(stems(tile.name.nom)[0] == stems(term.written)[0] for tile in tiles)


def _is_miscast(story: Story, term: Term, clause: Clause) -> bool:
    """Whether its case or preposition gives it a part that no fact does."""
    if not (piece := term.piece) or piece not in story.pieces:
        return False
    if term.lead in ("from", "through"):
        acts = any(story.told(kind, piece) for kind in ("strikes", "nets", "links", "screens"))
        is_placed = story.partners(piece, "near", "far", "screens") or piece in story.blasting
        moves = (deed.targets for deed in story.deeds if deed.kind in ARRIVALS)
        is_actor = any(deed.actor is piece for deed in story.deeds) or [piece] in moves
        is_blasted = any(faces.carries(f.a, faces.CHARGE) for f in story.told("strikes", b=piece))
        return not (acts or is_placed or is_actor or is_blasted)
    if term.lead == "near":
        # "Strzela obok Mutka" tells of no shot at him.
        word = clause.before(term, "near")
        return is_a(word, "strike") and bool(story.told("strikes", b=piece))
    if (verb := clause.after(term, "army")) and verb.value == "lets":
        # "Szofer pozwala się ruszyć" is about another unit's move.
        return piece in story.victims
    is_pushed = any(deed.kind == "push" and piece in deed.targets for deed in story.deeds)
    return is_pushed and term.is_instrumental and bool(clause.having("push"))


def _is_unborne(story: Story, number: Term, clause: Clause) -> bool:
    """Wounds that are told to be dealt, as in "gdyby zadawał dwie rany", and that no piece has."""
    is_told = (not number.asks or clause.is_condition) and bool(clause.having("harm", "suffer"))
    is_borne = any(str(piece.wounds) == number.value for piece in story.pieces)
    return is_told and is_a(clause.after(number), "wounded") and not is_borne


def _shows_target(deed: Deed, clause: Clause, terms: list[Term]) -> bool:
    has_tool = any(term.piece is deed.tool for term in clause.terms)
    if deed.kind in ("enter", "tactics", "launcher") and _is_only_beside(clause, terms):
        return False
    if not clause.mentions:
        return bool(clause.having("suffer", "outcome"))
    if deed.kind not in ARRIVALS and not (has_tool or _is_a_trap(deed)) and _only_moves(clause):
        return False
    is_met = clause.having(*ASKING, *MOVEMENTS, "strike")
    # "On ma Blokera" and "gdy Sztab jest w sieci" only set the scene.
    is_scene = clause.having("has") or (clause.is_condition and clause.having("netted"))
    for term in (term for term in clause.mentions if term.piece in deed.targets):
        verb = clause.after(term, "army", "not", "may", "self", "already")
        is_player = not (term.lead or term.is_oblique) and is_a(verb, "play")
        is_means = term.role == "unit" and term.is_instrumental
        is_actor = is_player or (is_means and not clause.having("guard", "outcome"))
        if is_actor and not _is_a_trap(deed):
            continue
        if has_tool or is_met or term.lead in ("on", "versus") or not is_scene:
            return True
    return False


def _is_a_trap(deed: Deed) -> bool:
    return bool(deed.tool and deed.tool.trap)


def _only_moves(clause: Clause) -> bool:
    """A unit that is placed or moved is not thereby an instant's target."""
    return bool(clause.having(*MOVEMENTS)) and not clause.having("outcome", "harm", "suffer")


def _is_only_beside(clause: Clause, terms: list[Term]) -> bool:
    """As in "stoi na polu obok": with no other unit, it is the trap that it stands by."""
    here = [term for term in terms if term.sentence == clause.terms[0].sentence]
    is_beside = any(term.role == "near" or term.value == "beside" for term in here)
    return is_beside and len({term.piece for term in terms if term.role == "unit"}) < 2
