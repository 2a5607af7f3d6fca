"""Read a question as a situation."""

from dataclasses import replace

from rozjemca_corpus.search.question import Question
from rozjemca_engine.hex import ARMIES, PARTISANS, Tile
from rozjemca_engine.polish import plural
from rozjemca_service.assistant.reading.cast import Cast, find_cast, netter_dies
from rozjemca_service.assistant.reading.doubts import refuse_doubts
from rozjemca_service.assistant.reading.effect import find_effect
from rozjemca_service.assistant.reading.lexicon import Role
from rozjemca_service.assistant.reading.medic import (
    drop_denied_medic,
    medic_is_in_blast,
    refuse_odd_medic,
)
from rozjemca_service.assistant.reading.mentions import Mention
from rozjemca_service.assistant.reading.sides import Sides, find_sides
from rozjemca_service.assistant.reading.states import attach_states
from rozjemca_service.assistant.reading.terms import Terms
from rozjemca_service.assistant.situation import (
    BOMB,
    CHARGE,
    GRENADE,
    MEDPACK,
    NET,
    TRAP_KINDS,
    VENOM,
    Arrival,
    Piece,
    Situation,
    UnsureError,
)

# A longer text is a story with more in it than one situation.
MOST_CHARACTERS = 400

_UNMODELLED = "Nie rozgrywam tej sytuacji, bo nie umiem uwzględnić słowa „{}”."
_NETTED_CANNOT_ENTER = (
    "Jednostka w sieci nie może się ruszyć, więc sama nie wejdzie na pułapkę. "
    "Jeśli została wystawiona prosto w sieć, ustaw to na planszy."
)


def read_situation(question: Question, own: bool | None = None) -> Situation:
    """The situation that the question describes, or UnsureError.

    `own` settles an UnclearSideError: whether the target is on the side that plays the effect.
    """
    if len(question.text) > MOST_CHARACTERS:
        raise UnsureError
    terms = Terms(question)
    effect = find_effect(terms)
    if beyond := terms.of(Role.BEYOND):
        raise UnsureError(_UNMODELLED.format(beyond[0].written) if terms.of(Role.UNIT) else None)
    cast = find_cast(terms, effect)
    drop_denied_medic(terms, cast)
    refuse_odd_medic(terms, cast)
    attach_states(terms, cast, effect)
    released = effect == CHARGE and _is_released(terms, cast)
    if not cast.target.tiles and not _is_worth_a_stand_in(cast):
        raise UnsureError
    sides = find_sides(terms, cast, effect, own)
    in_blast = effect == BOMB and medic_is_in_blast(terms, cast)
    refuse_doubts(terms, cast, effect, sides.target, released)
    if effect == CHARGE and any(VENOM in unit.markers for unit in cast.bearers().values()):
        raise UnsureError
    return Situation(
        effect,
        sides.player,
        _target(cast.target, sides),
        source=_source(cast, effect, sides.player),
        medic=_medic(cast, sides.target),
        medic_in_blast=in_blast,
        netter=_netter(cast, sides),
        released=released,
        recipient=_recipient(cast, sides.target),
        arrival=_arrival(terms, cast.target, sides.target) if effect in TRAP_KINDS else "move",
        pusher=_pusher(cast, sides.target),
        armoured=effect == CHARGE and terms.speaks_of_armour,
        ignored=tuple(term.written for term in terms.of(Role.UNKNOWN)),
    )


def _is_worth_a_stand_in(cast: Cast) -> bool:
    """With no tile and no detail, the rule's own worked case says as much."""
    source_is_stopped = cast.source is not None and bool(cast.source.markers)
    target = cast.target
    described = target.markers or Role.OWN in target.owners
    return bool(source_is_stopped or cast.medic or cast.recipient or described)


def _is_released(terms: Terms, cast: Cast) -> bool:
    if cast.source is None or not (terms.of(Role.FREED) or netter_dies(terms, cast)):
        return False
    before_the_battle = terms.of(Role.EARLIER) or any(
        (word := terms.before(battle)) and word.text == "przed" for battle in terms.of(Role.BATTLE)
    )
    others = [unit for unit in (cast.target, cast.medic) if unit and NET in unit.markers]
    # "Uwolniony Dron" may have been freed turns ago.
    is_long_free = any(terms.precedes(word, Role.EFFECT) for word in terms.of(Role.FREED))
    if before_the_battle or others or (is_long_free and not terms.of(Role.DURING)):
        raise UnsureError
    if NET not in cast.source.markers:
        cast.source.markers.append(NET)
    return True


def _piece(unit: Mention, tile: Tile) -> Piece:
    wounds = max(1, min(unit.wounds, tile.hit_points - 1)) if unit.wounds_guessed else unit.wounds
    if wounds >= tile.hit_points:
        count = f"{tile.hit_points} {plural(tile.hit_points, 'ranie', 'ranach', 'ranach')}"
        raise UnsureError(f"{tile.name.nom} ginie już po {count}, więc taki układ nie powstanie.")
    if MEDPACK in unit.markers and tile.army != PARTISANS:
        raise UnsureError("Medpack mogą nosić tylko jednostki Partyzantów.")
    guessed = unit.wounds_guessed and tile.hit_points > 2
    return Piece(tile, tuple(unit.markers), wounds, wounds_assumed=guessed)


def _target(unit: Mention, sides: Sides) -> Piece:
    piece = _piece(unit, sides.target)
    if not unit.tiles:
        return replace(piece, assumed="tile")
    return replace(piece, assumed="army") if sides.army_assumed else piece


def _source(cast: Cast, effect: str, player: str) -> Piece | None:
    if effect == GRENADE:
        hq = next(tile for tile in ARMIES[player].tiles if tile.kind == "hq")
        return _piece(cast.source, hq) if cast.source else Piece(hq)
    return _piece(cast.source, cast.source.tiles[0]) if cast.source else None


def _medic(cast: Cast, target: Tile) -> Piece | None:
    """The Medic of the target's army. An army that has none is lent another's."""
    medic = cast.medic
    if medic is None:
        return None
    if target.kind == "object":
        raise UnsureError("Dancer nie ma Medyka, więc Obiektu nikt w ten sposób nie osłoni.")
    owners = medic.owners | cast.target.owners
    opposed = Role.ENEMY in owners and len(owners) > 1
    if (
        medic.army not in (None, target.army)
        or opposed
        or medic.owners - cast.target.owners == {Role.ENEMY}
    ):
        raise UnsureError("Medyk chroni tylko jednostki własnej armii. Dopisz, czyj to Medyk.")
    own = [tile for tile in medic.tiles if tile.army == target.army]
    return _piece(medic, (own or medic.tiles)[0])


def _netter(cast: Cast, sides: Sides) -> Tile | None:
    if cast.netter is None:
        return None
    held = [unit for unit in set(cast.bearers().values()) if NET in unit.markers]
    if len(held) != 1:
        raise UnsureError
    victims_army = sides.player if held[0] is cast.source else sides.target.army
    tiles = [
        tile
        for tile in cast.netter.tiles
        if tile.army != victims_army and cast.netter.army in (None, tile.army)
    ]
    if not tiles:
        raise UnsureError
    in_the_game = (sides.player, sides.target.army)
    return min(tiles, key=lambda tile: (tile.army not in in_the_game, bool(tile.initiative)))


def _recipient(cast: Cast, target: Tile) -> Piece | None:
    if cast.recipient is None:
        return None
    tiles = [tile for tile in cast.recipient.tiles if tile.army == PARTISANS]
    if not tiles or target.army == PARTISANS:
        raise UnsureError
    return _piece(cast.recipient, tiles[0])


def _pusher(cast: Cast, target: Tile) -> Tile | None:
    unit = cast.pusher
    if unit is None:
        return None
    tiles = [t for t in unit.tiles if t.army != target.army and unit.army in (None, t.army)]
    if not tiles or unit.markers or unit.wounds:
        raise UnsureError
    return min(tiles, key=lambda tile: tile.army != PARTISANS)


def _arrival(terms: Terms, unit: Mention, tile: Tile) -> Arrival:
    if terms.of(Role.PUSH):
        return "push"
    if NET in unit.markers:
        raise UnsureError(_NETTED_CANNOT_ENTER if unit.tiles else None)
    # An HQ is on the board from the start, and a tile from the hand has no wounds or markers.
    is_fresh = not (tile.is_vital or unit.markers or unit.wounds)
    return "place" if is_fresh and terms.of(Role.PLACE) else "move"
