"""A position as a board. A scene is a list of pieces, so that many scenes can share them."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from rozjemca_engine.hex import (
    DIRECTIONS,
    FOUNDATIONS,
    MARKERS,
    UNKNOWN,
    Arrow,
    Cover,
    Position,
    Scenario,
    Tile,
    UnitEntry,
    UnitState,
    army_name,
    name_of,
    printed_name,
    tile_of,
    way_name,
)
from rozjemca_engine.polish import plural
from rozjemca_service.drawing import tokens
from rozjemca_service.drawing.arrows import draw_arrow
from rozjemca_service.drawing.geometry import CENTRES, PLACES
from rozjemca_service.drawing.ground import board_picture, brings_water
from rozjemca_service.drawing.svg import element, moved, transform
from rozjemca_service.drawing.tile import face, full_name

Unit = UnitState | UnitEntry


@dataclass(frozen=True, slots=True)
class Scene:
    """A position, and what to point out on it."""

    position: Position | Scenario
    netted: Collection[str] = ()
    dying: Collection[str] = ()
    # Units that have left the board, shown faintly where they last stood.
    fallen: Sequence[Unit] = ()
    covered: str | None = None
    highlighted: Sequence[str] = ()
    arrows: Sequence[Arrow] = ()
    # Hexes that the text beside the board names. Whatever lies on one hides its printed name.
    named: Collection[str] = ()


class _Look(NamedTuple):
    is_netted: bool
    is_dying: bool
    is_highlighted: bool = False
    is_on_foundation: bool = False


def draw_board(scene: Scene | Position | Scenario, *, has_water: bool = False) -> Markup:
    """A whole board as an <svg> that needs no script and no stylesheet."""
    scene = scene if isinstance(scene, Scene) else Scene(scene)
    label = f"Plansza. {'; '.join(_contents(scene)) or 'Pusta'}."
    has_water = has_water or brings_water(tile_of(unit.tile) for unit in scene.position.units)
    pieces = Painter(has_water=has_water).pieces(scene)
    return board_picture(
        *pieces, has_water=has_water, class_="hex-board", role="img", aria_label=label
    )


class Painter:
    """Draws scenes. The scenes of one ruling differ little, so it draws each unit's state once."""

    def __init__(self, *, has_water: bool = False) -> None:
        self._places = PLACES if has_water else CENTRES
        self._units: dict[Hashable, Markup] = {}

    def pieces(self, scene: Scene) -> Iterator[Markup]:
        """From the bottom up."""
        position = scene.position
        occupied = {unit.at for unit in position.units}
        founded = {entry.at for entry in position.foundations}
        yield from (_foundation(entry.at, entry.kind, entry.army) for entry in position.foundations)
        yield from (_trap(entry.at, entry.kind) for entry in position.traps)
        yield from (_fallen(unit, tile_of(unit.tile)) for unit in scene.fallen)
        for cell in dict.fromkeys(scene.highlighted):
            if cell in self._places and cell not in occupied:
                yield moved(*PLACES[cell], tokens.highlight(cell))
        for unit in position.units:
            at = unit.at
            look = _Look(
                at in scene.netted, at in scene.dying, at in scene.highlighted, at in founded
            )
            yield self._unit(unit, look)
        if scene.covered:
            yield _on(scene.covered, name_of(Cover.id).nom, tokens.cover(Cover.icon))
        arrows = (each for each in scene.arrows if {each.origin, each.to} <= self._places.keys())
        yield from filter(None, map(draw_arrow, dict.fromkeys(arrows)))
        yield from _name_tags(scene)

    def _unit(self, unit: Unit, look: _Look) -> Markup:
        tile = tile_of(unit.tile)
        key = (tile, unit.at, unit.facing, unit.wounds, *unit.markers, unit.controller, look)
        if key not in self._units:
            self._units[key] = _unit(unit, tile, look)
        return self._units[key]


def _on(cell: str, label: str, *children: str, **attributes: object) -> Markup:
    """The page finds a piece by its data attributes."""
    place = transform(*PLACES[cell])
    return element("g", *children, transform=place, data_at=cell, data_label=label, **attributes)


@lru_cache(maxsize=256)
def _foundation(cell: str, kind: str, army: str) -> Markup:
    label, name = _foundation_label(kind, army), name_of(FOUNDATIONS[kind].id).nom
    return _on(cell, label, tokens.foundation(kind, army), data_list="foundations", data_name=name)


@cache
def _trap(cell: str, kind: str) -> Markup:
    name = name_of(kind).nom
    plate = "" if kind == UNKNOWN else tokens.name_plate(name)
    return _on(cell, name, tokens.trap(kind), plate, data_list="traps", data_name=name)


def _unit(unit: Unit, tile: Tile, look: _Look) -> Markup:
    # A marker may turn a tile over, or change what it shows.
    for marker in unit.markers:
        tile = MARKERS[marker].reshaped(tile)
    body = (
        face(tile, unit.facing),
        tokens.mesh() if look.is_netted else "",
        tokens.takeover(unit.controller) if unit.controller else "",
    )
    return _on(
        unit.at,
        _unit_label(unit, tile, look),
        moved(0, 0, *body, scale=0.86 if look.is_on_foundation else 1),
        tokens.highlight(unit.at) if look.is_highlighted else "",
        tokens.cross() if look.is_dying else "",
        tokens.markers(unit.markers),
        tokens.wounds(unit.wounds) if unit.wounds else "",
        data_list="units",
        data_name=printed_name(tile),
        data_army=tile.army,
        data_facing=unit.facing,
        data_hq=tile.army if tile.kind == "hq" else None,
    )


def _name_tags(scene: Scene) -> Iterator[Markup]:
    position = scene.position
    layers = position.units, position.traps, position.foundations, scene.fallen
    covered = {piece.at for layer in layers for piece in layer}
    for cell, centre in PLACES.items():
        if cell in scene.named and cell in covered and cell not in scene.highlighted:
            yield moved(*centre, tokens.name_tag(cell), data_tag=cell)


def _fallen(unit: Unit, tile: Tile) -> Markup:
    return _on(unit.at, _fallen_label(tile), face(tile, unit.facing), tokens.veil(), tokens.cross())


def _contents(scene: Scene) -> Iterator[str]:
    position = scene.position
    for unit in position.units:
        look = _Look(unit.at in scene.netted, unit.at in scene.dying)
        yield f"{unit.at}: {_unit_label(unit, tile_of(unit.tile), look)}"
    yield from (f"{unit.at}: {_fallen_label(tile_of(unit.tile))}" for unit in scene.fallen)
    yield from (f"{trap.at}: {name_of(trap.kind).nom}" for trap in position.traps)
    for entry in position.foundations:
        yield f"{entry.at}: {_foundation_label(entry.kind, entry.army)}"


def _unit_label(unit: Unit, tile: Tile, look: _Look) -> str:
    parts = [
        full_name(tile),
        f"przodem {way_name(DIRECTIONS.index(unit.facing))}",
        f"{unit.wounds} {plural(unit.wounds, 'rana', 'rany', 'ran')}" if unit.wounds else "",
        *(f"znacznik {name_of(MARKERS[kind].id).gen}" for kind in unit.markers),
        f"pod kontrolą {army_name(unit.controller).gen}" if unit.controller else "",
        "w sieci" if look.is_netted else "",
        "ginie" if look.is_dying else "",
    ]
    return ", ".join(filter(None, parts))


def _fallen_label(tile: Tile) -> str:
    return f"{full_name(tile)} już tu nie stoi"


def _foundation_label(kind: str, army: str) -> str:
    return f"{name_of(FOUNDATIONS[kind].id).nom} ({army_name(army).nom})"
