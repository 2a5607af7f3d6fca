"""What a question means and does not say: whom a module serves, whom a unit strikes, and when."""

from itertools import combinations

from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.clause import Clause
from rozjemca_service.assistant.hex.fights import Fights
from rozjemca_service.assistant.hex.postures import Postures
from rozjemca_service.assistant.hex.story import Fact, Piece, Story, UnreadableError
from rozjemca_service.assistant.hex.terms import Term
from rozjemca_service.assistant.hex.wording import say

_NEARER = {"przed", "najpierw", "bliżej", "blizej"}
_FARTHER = {"dalej", "potem", "następnie", "nastepnie"}
_IN_TURN = {"kolejno", "po kolei"}


def links(story: Story, clauses: list[Clause], beside: list[Piece]) -> None:
    """A module that is only said to be there serves the unit that it is mentioned with."""
    mentions = [term for clause in clauses for term in clause.mentions]
    # A few words, as in "Mutek na minie, obok medyk", mean a linked one. A story may not.
    is_story = any(not faces.carries(fact.a, faces.CHARGE) for fact in story.told("strikes"))
    is_story = is_story or story.is_long
    for module in (piece for piece in story.units if piece.is_module):
        term = next((term for term in mentions if term.piece is module), None)
        clause = next((clause for clause in clauses if term in clause.terms), None)
        if not term or not clause or story.told("links", module) or story.told("unlinked", module):
            continue
        is_beside = term.lead or module in beside or story.partners(module, "near")
        is_there = is_beside or clause.having("has", "guard") or len(module.tiles) > 1
        host = _host(story, module, term, mentions)
        is_there = is_there or (
            not clause.having("and", "is")
            and any(t.piece is host and not t.lead for t in clause.having("unit"))
        )
        is_struck_alone = module in story.victims and (
            host not in story.victims or term.lead == "on"
        )
        is_in_line = term.lead == "through" or clause.having("between", "behind")
        if host and is_there and not (is_struck_alone or is_in_line):
            link = story.tell("links", module, host)
            is_near = module in beside or story.partners(module, "near")
            if is_near and is_story and not all(all(tile.links) for tile in module.tiles):
                story.guessed_links.append(link)
            story.assumptions.append(
                say("assumed.linked", tile=module.tiles[0], other=host.tiles[0])
            )


def _host(story: Story, module: Piece, term: Term, mentions: list[Term]) -> Piece | None:
    def remoteness(other: Term) -> tuple[bool, bool, int]:
        return other.clause != term.clause, other.place > term.place, abs(other.place - term.place)

    named = (other.piece for other in sorted(mentions, key=remoteness))
    units = [
        piece
        for piece in (*story.partners(module, "near"), *named, *story.victims)
        if piece and piece in story.units and piece is not module
        if not story.told("nets", piece, module)
        if faces.is_medic(module.tiles[0])
        or not (piece.is_module or faces.carries(piece, faces.CHARGE))
    ]
    if all(other.clause != term.clause for other in mentions if other is not term):
        units.sort(key=lambda piece: piece not in story.victims)
    if faces.is_hostile(module.tiles[0]):
        return next((piece for piece in units if faces.may_be_enemies(module, piece)), None)
    if units and len(module.tiles) > 1 and (units[0] in story.victims or term.lead == "with"):
        return units[0]
    return next((piece for piece in units if faces.may_be_allies(module, piece)), None)


def blows(story: Story, fights: Fights, postures: Postures, *, is_stated: bool) -> None:
    """`is_stated`: the question tells of some unit's state, if only that it is free."""
    for fact in story.told("enemy"):
        is_charge = any(faces.carries(piece, faces.CHARGE) for piece in (fact.a, fact.b))
        if fact.b not in story.partners(fact.a, "strikes") and not (story.deeds or is_charge):
            story.tell("strikes", fact.a, fact.b)
            story.tell("strikes", fact.b, fact.a)
            story.doubts.append(say("hint.too_open"))
    _strike_neighbours(story)
    for piece in story.units:
        is_charge = faces.carries(piece, faces.CHARGE) and piece not in story.victims
        is_charge = is_charge and (piece in story.blasting or not story.blasting)
        if not story.told("strikes", piece) and (is_charge or piece in fights.aimless):
            is_only_beside = piece in postures.standing and piece not in fights.aimless
            _aim(
                story,
                piece,
                is_charge=is_charge,
                is_stated=is_stated,
                is_only_beside=is_only_beside,
            )
        if piece in story.blasting and not faces.carries(piece, faces.CHARGE):
            story.asked_about += story.partners(piece, "near")
        mark = next((each for each in story.victims if each is not piece), None)
        if piece in postures.beside and mark and not story.partners(piece):
            story.tell("near", piece, mark)
    for piece in fights.idle:
        for other in story.partners(piece, "strikes", "near", "screens"):
            story.tell("spares", piece, other)
    if any(story.told("strikes", fact.a, fact.b) for fact in story.told("spares")):
        story.doubts.append(say("hint.which_target"))
    fights.aimless, postures.beside = [], []


def _strike_neighbours(story: Story) -> None:
    """An HQ strikes all around, so asking what becomes of an enemy beside it tells of a blow."""
    if story.deeds or story.blasting or story.told("strikes") or len(story.units) != 2:
        return
    for piece in story.asked_about[:1]:
        for other in story.partners(piece, "near"):
            is_foe = not faces.may_be_allies(piece, other) and not faces.carries(
                piece, faces.CHARGE
            )
            if other.tiles[0].kind == "hq" and is_foe:
                story.tell("strikes", other, piece)


def _aim(
    story: Story, piece: Piece, *, is_charge: bool, is_stated: bool, is_only_beside: bool
) -> None:
    """It strikes, and the question does not say whom. `is_only_beside`: nor that it does."""
    aides = [fact.a for fact in (*story.told("links"), *story.told("nets"))]
    others = [p for p in story.units if p is not piece and p.is_named and p not in aides]
    others = [p for p in others if p not in story.victims or not story.told("nets")]
    near = [p for p in others if p in story.partners(piece, "near", "strikes", "far", "enemy")]
    foes = [p for p in others if faces.may_be_enemies(piece, p)]
    is_held = story.told("nets", b=piece) or (is_stated and "wscieklizna" not in piece.markers)
    if is_charge and not others and is_held:
        story.stand_ins = foes = [story.add(faces.plain_units())]
        story.asked_about.append(piece)
    victims = near or foes or others or [fact.b for fact in story.told("nets", piece)]
    is_clear = len(victims) == 1 or (victims and not near and not is_charge)
    if is_clear and not (is_charge and story.deeds):
        story.tell("strikes", piece, victims[0])
        is_unaimed = is_charge and piece.is_named and not (is_held or piece in story.blasting)
        if (victims[0].is_module and not (near or is_charge)) or (is_unaimed and is_only_beside):
            story.doubts.append(say("hint.which_target"))
    elif not story.deeds:
        raise UnreadableError


def confirm_guesses(terms: list[Term], told: list[tuple[int, Fact]]) -> None:
    """A blow that other words tell plainly, as in "ma przed sobą Mutka i go bije", is no guess."""
    guessed = {term.place: term for term in terms if term.is_guessed}
    plain = [fact for place, fact in told if place not in guessed]
    for place, term in guessed.items():
        blows = [fact for at, fact in told if at == place]
        term.is_guessed = not blows or any(fact not in plain for fact in blows)


def line_up(story: Story, terms: list[Term]) -> None:
    """Units with no part, told to be "przed" a shot's target or "dalej", are likely in its line."""
    shots = [fact for fact in story.told("strikes") if faces.can_shoot(fact.a)]
    idle = [p for p in story.units if not story.is_placed(p) and p not in story.victims]
    if len(shots) != 1 or not idle:
        return
    shot, told = shots[0], {term.written.lower() for term in terms}
    clauses = {term.clause for term in terms if term.piece in idle}
    words = {term.written.lower() for term in terms if term.clause in clauses}
    if is_listed := bool(told & _IN_TURN):
        row = [piece for piece in story.units if piece is shot.b or piece in idle]
    elif len(idle) == 1 and words & (_NEARER | _FARTHER):
        row = [*idle, shot.b] if words & _NEARER else [shot.b, *idle]
    else:
        return
    for nearer, farther in combinations(row, 2):
        story.tell("screens", nearer, farther).source = shot.a
    if not (is_listed or (told & _NEARER and told & _FARTHER)):
        story.doubts.append(say("hint.too_open"))
