"""What the reader must know of tiles, all of it worked out from the engine's declarations."""

from collections.abc import Callable
from functools import cache
from typing import Protocol

from rozjemca_engine.hex import ARMIES, EDGE_MARKS, FIRST_ARMIES, TILES, Ability, Tile

ARMOUR, NET, MELEE = (EDGE_MARKS[name] for name in ("armor", "net", "melee"))
CHARGE = EDGE_MARKS["explosive"]
EDGES = frozenset(range(6))
Reach = frozenset[tuple[Ability, int]]


class Piece(Protocol):
    tiles: tuple[Tile, ...]
    """All that it may be."""


@cache
def blows(tile: Tile, edge: int, *, is_adjacent: bool) -> Reach:
    """What harm an edge does to a unit that it points at."""
    arms = {(mark, n) for way, mark, n in tile.faces[0].arms if way == edge}
    if not is_adjacent:
        return frozenset(arm for arm in arms if arm[0].arrow != "melee")
    return frozenset(arms | {(CHARGE, 1)} if CHARGE in tile.edges[edge] else arms)


@cache
def grips(tile: Tile, edge: int) -> bool:
    """Whether an edge nets an adjacent enemy, or does something else to it that is no blow."""
    link = dict(tile.faces[0].links).get(edge)
    takes = any("controls" in mark.hooks for mark in tile.edges[edge])
    return NET in tile.edges[edge] or takes or bool(link and link.hostile)


@cache
def shields(tile: Tile, edge: int) -> frozenset[Ability]:
    """The marks on an edge that can change an attack that comes through it."""
    marks = tile.edges[edge]
    return frozenset(m for m in marks if m is ARMOUR or {"redirects", "on_hit"} & set(m.hooks))


@cache
def side(tile: Tile, name: str) -> frozenset[int]:
    """The edges that a player would call by this name."""
    weights = [
        sum(n for _, n in blows(tile, edge, is_adjacent=True))
        + len(shields(tile, edge))
        + grips(tile, edge)
        for edge in range(6)
    ]
    armoured = frozenset(edge for edge in EDGES if ARMOUR in tile.edges[edge])
    if name in ("armour", "bare"):
        return armoured if name == "armour" else EDGES - armoured
    if name == "top":
        return frozenset({0})
    if name == "weakest":
        armed = [edge for edge in EDGES if blows(tile, edge, is_adjacent=True)]
        strengths = {edge: sum(n for _, n in blows(tile, edge, is_adjacent=True)) for edge in armed}
        return frozenset(edge for edge in armed if strengths[edge] == min(strengths.values()))
    wanted = max(weights) if name == "front" else min(weights)
    return frozenset(edge for edge in EDGES if weights[edge] == wanted)


@cache
def is_armed(tile: Tile) -> bool:
    return any(blows(tile, edge, is_adjacent=True) for edge in EDGES)


def can_strike(piece: Piece) -> bool:
    return any(map(is_armed, piece.tiles))


def can_shoot(piece: Piece) -> bool:
    return any(blows(tile, edge, is_adjacent=False) for tile in piece.tiles for edge in EDGES)


def can_explode(piece: Piece) -> bool:
    return any("explosi" in ability.id for tile in piece.tiles for ability in tile.abilities)


def has_two_arms(piece: Piece) -> bool:
    arms = ({mark is MELEE for _, mark, _ in tile.faces[0].arms} for tile in piece.tiles)
    return any(len(kinds) > 1 for kinds in arms)


def works_from_afar(piece: Piece) -> bool:
    return all(tile.kind in ("module", "implant") and not any(tile.links) for tile in piece.tiles)


def may_serve(module: Piece, unit: Piece) -> bool:
    pairs = ((a, b) for a in module.tiles for b in unit.tiles if any(a.links) and a.kind != "hq")
    return any((a.army == b.army) != is_hostile(a) for a, b in pairs)


def can_link(piece: Piece) -> bool:
    return any(any(tile.links) for tile in piece.tiles)


def carries(piece: Piece, mark: Ability) -> bool:
    return any(mark in tile.abilities for tile in piece.tiles)


def is_common(tile: Tile) -> bool:
    """Whether it is an instant such as the first armies have, or a Mała Bomba."""
    return any(trait.id in _common_traits() for trait in tile.traits)


@cache
def _common_traits() -> frozenset[str]:
    first = (each for army in FIRST_ARMIES for each in ARMIES[army].tiles if each.kind == "instant")
    return frozenset({"small-bomb", *(trait.id for each in first for trait in each.traits)})


def is_medic(tile: Tile) -> bool:
    return any(effect.link == "medic" for effect in tile.effects)


def is_hostile(tile: Tile) -> bool:
    return bool(tile.effects) and all(effect.is_hostile for effect in tile.effects)


@cache
def bearers(ability: str, *, is_instant: bool) -> tuple[Tile, ...]:
    return tuple(
        tile
        for tile in TILES.values()
        if (tile.kind == "instant") == is_instant
        and any(ability in (each.id, each.instant) for each in tile.abilities)
    )


@cache
def charges() -> tuple[Tile, ...]:
    return tuple(t for t in bearers(CHARGE.id, is_instant=False) if t.army in FIRST_ARMIES)


def _extras(fits: Callable[[Tile], bool], rank: Callable[[Tile], object]) -> tuple[Tile, ...]:
    tiles = (tile for army in FIRST_ARMIES for tile in ARMIES[army].tiles)
    warriors = [tile for tile in tiles if tile.kind == "warrior" and fits(tile)]
    return tuple(sorted(warriors, key=rank))  # type: ignore[arg-type]


@cache
def plain_units() -> tuple[Tile, ...]:
    """Stand-ins for a unit that the question does not name, the most harmless first."""
    return _extras(
        lambda t: not t.traits and NET not in t.abilities, lambda t: len(t.faces[0].arms)
    )


@cache
def netters() -> tuple[Tile, ...]:
    return _extras(lambda t: NET in t.abilities and not is_armed(t), lambda t: t.army != "moloch")


@cache
def shooters() -> tuple[Tile, ...]:
    def only_shoots(tile: Tile) -> bool:
        return [mark.edge for _, mark, _ in tile.faces[0].arms] == ["ranged"]

    return _extras(only_shoots, lambda tile: -max(tile.initiative))


@cache
def headquarters() -> tuple[Tile, ...]:
    return tuple(tile for tile in TILES.values() if tile.kind == "hq")
