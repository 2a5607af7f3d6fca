"""The smallest scenario that shows a situation. Tiles that it adds harm nothing."""

from dataclasses import dataclass
from typing import Any

from rozjemca_engine.hex import (
    ARMIES,
    AROUND,
    CELLS,
    DIRECTIONS,
    EDGE_MARKS,
    PARTISANS,
    RAYS,
    TILES,
    Face,
    Tile,
)
from rozjemca_service.assistant.situation import (
    BOMB,
    CHARGE,
    GRENADE,
    NET,
    SNIPER,
    TRAP_KINDS,
    WITHDRAWAL,
    Piece,
    Situation,
    is_a_netter,
)

NEIGHBOURS = {cell: [at if at in CELLS else None for at in AROUND[cell]] for cell in CELLS}
LINES = {cell: [[at for at, _ in ray if at in CELLS] for ray in RAYS[cell]] for cell in CELLS}

Json = dict[str, Any]

# Where the effect meets its target. The other hexes are chosen around it.
CENTRE = "c3"
_FRONT, _BACK = "c2", "c4"
_NETTER_BESIDE = {CENTRE: "d3", _FRONT: "c1", _BACK: "c5"}
_BESIDE_THE_TRAP = "d2"
_BEHIND_THE_PUSHED = "c5"
# In line with the Dron's netter, and out of every line from the centre.
_RESCUER_AT = "b1"

RESCUER = TILES["partyzanci/szalony-sid"]
_SPARE_NETTER = TILES["moloch/sieciarz"]
_PARTISAN_PUSHER, _OTHER_PUSHER = TILES["partyzanci/zwiadowca"], TILES["moloch/bloker"]


@dataclass(slots=True)
class _Unit:
    tile: Tile
    at: str
    markers: tuple[str, ...] = ()
    wounds: int = 0
    # The hex at which its charge, net, link or shot must point.
    aims_at: str | None = None
    # The army that it serves, if the catalogue has the tile only in another.
    lent_to: str | None = None
    shows_armour: bool = False


def compose(situation: Situation) -> Json:
    is_trap = situation.effect in TRAP_KINDS
    target, *others = units = _units(situation, is_trap)
    taken = {unit.at for unit in units}
    entries = [_entry(unit, taken) for unit in units]
    if not is_trap:
        return {"units": entries, "actions": [_action(situation, alone=not others)]}
    action: Json = {"do": "move", "from": target.at, "to": CENTRE}
    if situation.arrival == "place":
        action = {"do": "place", **entries.pop(0), "at": CENTRE}
    elif situation.arrival == "push":
        action = {"do": "push", "from": _BEHIND_THE_PUSHED, "target": target.at, "to": CENTRE}
    traps = [{"at": CENTRE, "kind": situation.effect}]
    return {"units": entries, "traps": traps, "actions": [action]}


def _action(situation: Situation, alone: bool) -> Json:
    army = situation.player
    actions: dict[str, Json] = {
        WITHDRAWAL: {"do": "withdraw", "target": CENTRE},
        CHARGE: {"do": "battle"},
        SNIPER: {"do": "sniper", "army": army, "target": CENTRE},
        GRENADE: {"do": "grenade", "army": army, "target": CENTRE},
        # Off centre, the Bomba misses whatever stands behind its target.
        BOMB: {"do": "bomb", "army": army, "at": CENTRE if alone else _FRONT},
    }
    return actions[situation.effect]


def _units(situation: Situation, is_trap: bool) -> list[_Unit]:
    """The target comes first."""
    army = situation.target.tile.army
    units = [_unit(situation.target, _BACK if is_trap else CENTRE)]
    units[0].shows_armour = situation.armoured
    # An army has one HQ, even if it is to throw the Granat at itself.
    if situation.source and situation.source.tile is not situation.target.tile:
        aim = CENTRE if situation.effect == CHARGE else None
        units.append(_unit(situation.source, _FRONT, aim))
    if situation.medic:
        at = _FRONT if is_trap or situation.medic_in_blast else _BACK
        units.append(medic := _unit(situation.medic, at, CENTRE))
        medic.lent_to = army if medic.tile.army != army else None
    for unit in list(units):
        if NET in unit.markers and (netter := _netter_for(unit, situation)):
            unit.markers = tuple(marker for marker in unit.markers if marker != NET)
            units.append(_Unit(netter, _NETTER_BESIDE[unit.at], aims_at=unit.at))
    if situation.released:
        units.append(_Unit(RESCUER, _RESCUER_AT, aims_at=_NETTER_BESIDE[_FRONT]))
    if situation.recipient:
        units.append(_unit(situation.recipient, _BESIDE_THE_TRAP))
    if situation.arrival == "push":
        pusher = _OTHER_PUSHER if army == PARTISANS else _PARTISAN_PUSHER
        units.append(_Unit(situation.pusher or pusher, _BEHIND_THE_PUSHED))
    return units


def _unit(piece: Piece, at: str, aims_at: str | None = None) -> _Unit:
    return _Unit(piece.tile, at, piece.markers, piece.wounds, aims_at)


def _netter_for(unit: _Unit, situation: Situation) -> Tile | None:
    """A netter of the other side, if one fits. Otherwise a Sieć marker holds the unit."""
    if situation.arrival == "push" or (situation.medic_in_blast and unit.at == _FRONT):
        return None
    if situation.netter:
        return situation.netter
    target = situation.target.tile
    side = unit.lent_to or unit.tile.army
    other = situation.player if side == target.army else target.army
    netters = filter(is_a_netter, ARMIES[other].tiles)
    harmless = [tile for tile in netters if situation.effect != CHARGE or not tile.initiative]
    # A second netter on the board would blur which one the question is about.
    if harmless and other != side and not is_a_netter(target):
        return harmless[0]
    return _SPARE_NETTER if situation.released else None


def _entry(unit: _Unit, taken: set[str]) -> Json:
    facing = min(range(6), key=lambda facing: _unfitness(unit, unit.tile.faces[facing], taken))
    entry = {
        "tile": _lent_medic(unit.tile, unit.lent_to) if unit.lent_to else unit.tile.id,
        "at": unit.at,
        "facing": DIRECTIONS[facing],
        "wounds": unit.wounds,
        "markers": list(unit.markers),
    }
    return {key: value for key, value in entry.items() if value}


def _unfitness(unit: _Unit, face: Face, taken: set[str]) -> tuple[int, ...]:
    """Aim where the unit must; then net, blow up and hit as few others as the tile allows."""
    around = NEIGHBOURS[unit.at]
    others = taken - {unit.aims_at}
    aiming = (
        face.marked.get(EDGE_MARKS["explosive"], ())
        or face.marked.get(EDGE_MARKS["net"], ())
        or [*dict.fromkeys(side for side, _, _ in face.arms)]
        or [side for side, _ in face.links]
    )
    misses = unit.aims_at is not None and all(around[side] != unit.aims_at for side in aiming)
    harmless = [EDGE_MARKS[name] for name in ("armor", "link", "trap", "melee", "ranged", "gauss")]
    reaching = [way for mark, ways in face.marked.items() if mark not in harmless for way in ways]
    netted = sum(around[side] in others for side in reaching)
    struck = sum(
        around[side] in others for side in [*dict.fromkeys(side for side, _, _ in face.arms)]
    )
    shooting = (side for side, weapon, _ in face.arms if weapon.is_shot)
    shot = sum(not others.isdisjoint(LINES[unit.at][side]) for side in shooting)
    # Armour to the front would bring in a rule that nobody asked about.
    armour_unfit = unit.at == CENTRE and (EDGE_MARKS["armor"] in face.edges[0]) != unit.shows_armour
    return misses, netted, armour_unfit and unit.shows_armour, struck, shot, armour_unfit


def _lent_medic(tile: Tile, army: str) -> Json:
    links = (DIRECTIONS[side] for side, _ in tile.faces[0].links)
    return {
        "army": army,
        "kind": tile.kind,
        "name": tile.name.nom,
        "edges": {side: {"link": True} for side in links},
        "module": {"medic": True},
    }
