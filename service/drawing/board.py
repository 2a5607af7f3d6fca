"""A position as a board. A scene is a list of pieces, so that many scenes can share them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from markupsafe import Markup

from engine.hex import terms
from engine.hex.ruling import Arrow, FoundationState, Position, TrapState, UnitState
from engine.hex.scenario import Scenario, tile_of
from engine.hex.scenario.model import FoundationEntry, TrapEntry, UnitEntry
from engine.hex.wording import army_name
from service.drawing import tokens
from service.drawing.arrows import draw_arrow
from service.drawing.description import WAYS, full_name, printed_name, wounds_phrase
from service.drawing.geometry import BOARD_HALF_HEIGHT, BOARD_HALF_WIDTH, CENTRES, hexagon
from service.drawing.svg import caption, element, joined, moved, picture
from service.drawing.tile import face

Unit = UnitState | UnitEntry
UNKNOWN_TRAP = "Zakryta pułapka"


@dataclass(frozen=True, slots=True)
class Scene:
    """A position, and what to point out on it."""

    position: Position | Scenario
    netted: Collection[str] = ()
    dying: Collection[str] = ()
    # Units that have left the board, shown faintly where they last stood.
    fallen: Sequence[Unit] = ()
    sandstorm: str | None = None
    highlighted: Sequence[str] = ()
    arrows: Sequence[Arrow] = ()


def draw_board(scene: Scene | Position | Scenario) -> Markup:
    """A whole board as an <svg> that needs no script and no stylesheet."""
    scene = scene if isinstance(scene, Scene) else Scene(scene)
    label = f"Plansza. {'; '.join(_contents(scene)) or 'Pusta'}."
    return board_picture(*pieces(scene), class_="hex-board", role="img", aria_label=label)


def board_picture(*children: Markup, **attributes: object) -> Markup:
    return picture(BOARD_HALF_WIDTH, BOARD_HALF_HEIGHT, _ground(), *children, **attributes)


def pieces(scene: Scene) -> Iterator[Markup]:
    """From the bottom up."""
    position = scene.position
    yield from map(_foundation, position.foundations)
    yield from map(_trap, position.traps)
    yield from map(_fallen, scene.fallen)
    occupied = {unit.at for unit in position.units}
    for cell in dict.fromkeys(scene.highlighted):
        if cell in CENTRES and cell not in occupied:
            yield moved(*CENTRES[cell], tokens.highlight(cell))
    yield from (_unit(unit, scene) for unit in position.units)
    if scene.sandstorm:
        yield _on(scene.sandstorm, "Burza Piaskowa", tokens.sandstorm())
    yield from filter(None, map(draw_arrow, dict.fromkeys(scene.arrows)))


def trap_name(kind: str) -> str:
    return UNKNOWN_TRAP if kind == terms.UNKNOWN else terms.NOUNS[kind].nom


@cache
def _ground() -> Markup:
    # The colour of the page's text, faintly: right on a light page and on a dark one.
    shape = element("path", d=hexagon(48), fill_opacity=0.09)
    hexes = (
        moved(x, y, shape, caption(cell, 15, "currentColor", opacity=0.6, font_weight=400))
        for cell, (x, y) in CENTRES.items()
    )
    return element("g", *hexes, fill="currentColor", aria_hidden="true")


def _on(cell: str, label: str, *children: str, **attributes: object) -> Markup:
    """The page finds a piece by its data attributes."""
    return moved(*CENTRES[cell], *children, data_at=cell, data_label=label, **attributes)


def _foundation(entry: FoundationState | FoundationEntry) -> Markup:
    return _on(
        entry.at,
        _foundation_label(entry),
        tokens.foundation(entry.kind, entry.army),
        data_list="foundations",
        data_name=terms.FOUNDATION_NAMES[entry.kind],
    )


def _trap(entry: TrapState | TrapEntry) -> Markup:
    name = trap_name(entry.kind)
    return _on(entry.at, name, tokens.trap(entry.kind), data_list="traps", data_name=name)


def _unit(unit: Unit, scene: Scene) -> Markup:
    tile = tile_of(unit.tile)
    is_netted, is_dying = unit.at in scene.netted, unit.at in scene.dying
    is_on_foundation = any(entry.at == unit.at for entry in scene.position.foundations)
    body = joined(
        [
            face(tile, unit.facing),
            tokens.mesh() if is_netted else "",
            tokens.takeover(unit.controller) if unit.controller else "",
        ]
    )
    return _on(
        unit.at,
        _unit_label(unit, is_netted, is_dying),
        moved(0, 0, body, scale=0.86 if is_on_foundation else 1),
        tokens.highlight(unit.at) if unit.at in scene.highlighted else "",
        tokens.cross() if is_dying else "",
        tokens.markers(unit.markers),
        tokens.wounds(unit.wounds) if unit.wounds else "",
        data_list="units",
        data_name=printed_name(tile),
        data_army=tile.army,
        data_facing=unit.facing,
        data_hq=tile.army if tile.kind == "hq" else None,
    )


def _fallen(unit: Unit) -> Markup:
    veil = element("path", d=hexagon(49), fill="#8b9491", opacity=0.72)
    faint = face(tile_of(unit.tile), unit.facing) + veil
    return _on(unit.at, _fallen_label(unit), faint, tokens.cross(), class_="fallen")


def _contents(scene: Scene) -> Iterator[str]:
    position = scene.position
    for unit in position.units:
        yield f"{unit.at}: {_unit_label(unit, unit.at in scene.netted, unit.at in scene.dying)}"
    yield from (f"{unit.at}: {_fallen_label(unit)}" for unit in scene.fallen)
    yield from (f"{trap.at}: {trap_name(trap.kind)}" for trap in position.traps)
    yield from (f"{entry.at}: {_foundation_label(entry)}" for entry in position.foundations)


def _unit_label(unit: Unit, is_netted: bool, is_dying: bool) -> str:
    parts = [
        full_name(tile_of(unit.tile)),
        f"zwrot {WAYS[unit.facing]}",
        wounds_phrase(unit.wounds) if unit.wounds else "",
        *(f"znacznik {terms.NOUNS[kind].gen}" for kind in unit.markers),
        f"pod kontrolą {army_name(unit.controller).gen}" if unit.controller else "",
        "w sieci" if is_netted else "",
        "ginie" if is_dying else "",
    ]
    return ", ".join(filter(None, parts))


def _fallen_label(unit: Unit) -> str:
    return f"{full_name(tile_of(unit.tile))} już tu nie stoi"


def _foundation_label(entry: FoundationState | FoundationEntry) -> str:
    return f"{terms.FOUNDATION_NAMES[entry.kind]} ({army_name(entry.army).nom})"
