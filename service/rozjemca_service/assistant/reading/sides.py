"""Which tile a name means and who plays the effect, from the armies and owners in the question."""

from dataclasses import dataclass

from rozjemca_engine.hex import ARMIES, FIRST_ARMIES, PARTISANS, TILES, Tile
from rozjemca_service.assistant.reading.cast import Cast
from rozjemca_service.assistant.reading.lexicon import Role
from rozjemca_service.assistant.reading.mentions import Mention, owners_of
from rozjemca_service.assistant.reading.terms import ARRIVALS, Term, Terms
from rozjemca_service.assistant.situation import (
    BOMB,
    CHARGE,
    GRENADE,
    MEDPACK,
    NET,
    PARALYSIS,
    PLAYERS,
    RABIES,
    SNIPER,
    TRAP_KINDS,
    UnclearSideError,
    UnsureError,
)

_WHOSE = "Dopisz, z której armii jest ten żeton: od tego zależy wynik."
_WHO_THROWS = "Granat ma tylko Borgo. Jeśli chodzi o jego własny żeton, dopisz „własny”."
# Plain tiles for a question that names none: one for each army that can be asked about.
_STAND_INS = (
    "moloch/bloker",
    "borgo/mutek",
    "hegemonia/ganger",
    "posterunek/komandos",
    "partyzanci/szalony-sid",
)


@dataclass(frozen=True, slots=True)
class Sides:
    player: str
    target: Tile
    # Tiles of other armies go by the same name and would fare the same.
    army_assumed: bool


def find_sides(terms: Terms, cast: Cast, effect: str, own: bool | None) -> Sides:
    player, army = _named_armies(terms, cast, effect)
    tiles = _candidates(cast, army)
    players = (player,) if player else PLAYERS[effect]
    own = _is_players_own(terms, cast.target, effect) if own is None else own
    ours = [tile for tile in tiles if tile.army in players]
    theirs = [tile for tile in tiles if any(tile.army != other for other in players)]
    if own is None and ours and theirs and _speaker_could_be_either(cast.target, effect, tiles):
        raise UnclearSideError(_WHOSE)
    if effect == BOMB and not own:
        # It wounds both sides alike.
        chosen = theirs or ours
    elif own is None:
        if not theirs and effect == GRENADE and not player and not cast.target.is_hq:
            raise UnsureError(_WHO_THROWS)
        chosen = theirs or ours
    else:
        chosen = ours if own else theirs or _despite_the_word(ours, effect, cast.target)
    if not chosen:
        raise UnsureError
    if cast.target.tiles and len({(tile.kind, tile.hit_points) for tile in chosen}) > 1:
        raise UnsureError(_WHOSE)
    target = _first_choice(chosen, cast)
    if not own:
        players = tuple(other for other in players if other != target.army) or players
    return Sides(target.army if own else players[0], target, len(chosen) > 1)


def _despite_the_word(ours: list[Tile], effect: str, target: Mention) -> list[Tile]:
    """Any Sid disarms a trap, whoever calls him an enemy; "mój Sid na wrogiej Minie" cannot be."""
    return ours if effect in TRAP_KINDS and target.owners == {Role.ENEMY} else []


def _speaker_could_be_either(target: Mention, effect: str, tiles: list[Tile]) -> bool:
    """A Partyzanci player says "mój Medyk wchodzi na Minę", and so does the opponent."""
    shared = len({tile.army for tile in tiles}) > 1
    partisan_effect = PLAYERS[effect] == (PARTISANS,)
    fares_alike = target.is_hq and effect not in (NET, PARALYSIS, RABIES)
    return shared and partisan_effect and not fares_alike and bool(target.owners - {Role.ENEMY})


def _first_choice(tiles: list[Tile], cast: Cast) -> Tile:
    """Prefer an army that has the Medic that the question needs, and the usual opponents."""
    order = [TILES[tile].army for tile in _STAND_INS]

    def rank(tile: Tile) -> tuple[bool, int]:
        lacks_medic = cast.medic is not None and all(m.army != tile.army for m in cast.medic.tiles)
        return lacks_medic, order.index(tile.army) if tile.army in order else len(order)

    return min(tiles, key=rank)


def _candidates(cast: Cast, army: str | None) -> list[Tile]:
    target = cast.target
    tiles = target.tiles or [TILES[tile] for tile in _STAND_INS]
    if army is None and cast.medic and cast.medic.army in {tile.army for tile in tiles}:
        army = cast.medic.army
    if army is None and MEDPACK in target.markers:
        army = PARTISANS if any(tile.army == PARTISANS for tile in tiles) else None
    if army is None:
        return tiles
    if found := [tile for tile in tiles if tile.army == army]:
        return found
    if target.is_hq:
        return [tile for tile in ARMIES[army].tiles if tile.is_vital]
    if not target.tiles or army not in FIRST_ARMIES:
        raise UnsureError
    raise UnsureError(f"Armia {ARMIES[army].name.gen} nie ma żetonu {tiles[0].name.nom}.")


def _named_armies(terms: Terms, cast: Cast, effect: str) -> tuple[str | None, str | None]:
    """The effect's player and the target's army, from the armies that no unit has claimed."""
    player, army = None, cast.target.army
    owning = {tile.army for tile in cast.target.tiles} or set(ARMIES)
    for term in terms.of(Role.ARMY):
        could_play = term.value in PLAYERS[effect]
        could_own = term.value in owning and army in (None, term.value)
        if could_own and (not could_play or _owns_the_target(terms, term, cast.target, effect)):
            army = term.value
        elif could_play or (effect in (SNIPER, BOMB) and _plays(terms, term)):
            player = term.value
        elif not terms.follows(term, Role.PLAYING, Role.WITH, Role.ONTO, Role.INTO):
            raise UnsureError
    return player, army


def _plays(terms: Terms, army: Term) -> bool:
    return terms.follows(army, Role.EFFECT) or terms.precedes(army, Role.PLAY, Role.SHOOT)


def _owns_the_target(terms: Terms, army: Term, target: Mention, effect: str) -> bool:
    """For an army that has both the effect and a tile of that name."""
    if terms.follows(army, Role.PLAYING, skip={Role.IF}):
        return Role.MINE in target.owners
    if terms.follows(army, Role.ANYONE):
        return True
    if terms.follows(army, Role.EFFECT, Role.TRAP) or terms.precedes(army, Role.EFFECT):
        return False
    if effect in TRAP_KINDS and terms.precedes(army, *ARRIVALS - {Role.PUSH}):
        return True
    if not army.plain and len({tile.army for tile in target.tiles}) > 1:
        raise UnsureError(_WHOSE)
    return False


def _is_players_own(terms: Terms, target: Mention, effect: str) -> bool | None:
    """Whether the target is on the side that plays the effect. None if that is not said."""
    holder = _effect_holder(terms, effect)
    pushed = bool(terms.of(Role.PUSH))
    if effect in TRAP_KINDS:
        armies = {tile.army for tile in target.tiles}
        if holder is Role.OWN:
            return not pushed and Role.ENEMY not in target.owners
        # Either player steps on a trap "swoją jednostką"; only the Partyzanci have "własną".
        if holder is None and armies == {PARTISANS}:
            return Role.OWN in target.owners or None
        if holder is None and any(term.text.startswith("wlasn") for term in terms.of(Role.OWN)):
            return (PARTISANS in armies or not armies) or None
        if holder is Role.ENEMY and not target.owners:
            return False
    elif Role.OWN in target.owners:
        return True
    speakers = {Role.MINE if owner is Role.OWN else owner for owner in target.owners}
    if len(speakers) != 1 or holder not in (Role.MINE, Role.ENEMY):
        return False if speakers == {Role.ENEMY} and effect not in TRAP_KINDS else None
    return holder in speakers


def _effect_holder(terms: Terms, effect: str) -> Role | None:
    """Whose the effect is: the speaker's (MINE), the opponent's (ENEMY) or the subject's (OWN)."""
    mentions = terms.of(Role.EFFECT, Role.TRAP)
    for term in mentions:
        if owners := owners_of(terms, term):
            return min(owners)
    if effect in TRAP_KINDS or effect == CHARGE:
        return None
    for term in mentions:
        clause = terms.clause(term)
        if any(t.role is Role.ENEMY and t.text in ("przeciwnik", "wrog", "rywal") for t in clause):
            return Role.ENEMY
        verbs = [t for t in clause if t.role in (Role.SHOOT, Role.HARM, Role.BLAST, Role.EFFECT)]
        speaks = any(t.text.endswith("am") for t in verbs)
        if speaks or terms.clause_has(term, Role.I_PLAY):
            return Role.MINE
    return None
