"""A tile's face, drawn from its data. The edges turn with the facing; the writing stays upright."""

import textwrap
from functools import lru_cache

from markupsafe import Markup

from rozjemca_engine.hex import DIRECTIONS, Tile, army_name, describe_tile, printed_name
from rozjemca_service.drawing import armies, signs, tokens
from rozjemca_service.drawing.geometry import APOTHEM, RADIUS, hexagon
from rozjemca_service.drawing.icons import Sign, row
from rozjemca_service.drawing.svg import INK, PAPER, caption, element, picture, turned

_BODY = hexagon(48.5)
_HQ_PLATE = hexagon(40)
_NAME_SIZE = 11
_NAME_WIDTH = 60
# Letters that fit _NAME_WIDTH as they are, and squeezed.
_NAME_LETTERS, _MOST_LETTERS = 9, 12
_LATENT = "#5df06a"
_MOST_INITIATIVES = 4


def draw_tile(tile: Tile, *, described: bool = True) -> Markup:
    """One tile as an <svg>. Where the text beside it says the same, it need not be `described`."""
    if not described:
        return hex_picture(face(tile), class_="hex-tile", aria_hidden="true")
    label = f"{full_name(tile)}: {'; '.join(describe_tile(tile))}"
    return hex_picture(face(tile), class_="hex-tile", role="img", aria_label=label)


def full_name(tile: Tile) -> str:
    return f"{printed_name(tile)} ({army_name(tile.army).nom})"


def hex_picture(*children: Markup, **attributes: object) -> Markup:
    return picture(RADIUS, APOTHEM, *children, **attributes)


@lru_cache(maxsize=1024)
def face(tile: Tile, facing: str = "N") -> Markup:
    """The page turns a copy of a face by the transform of its "edges" group."""
    if tile.kind == "foundation" and tile.traits:
        return tokens.foundation(tile.traits[0].foundation, tile.army)
    degrees = 60 * DIRECTIONS.index(facing)
    edges = (_edge(tile, side, degrees) for side in range(6))
    return element(
        "g",
        element("path", d=_BODY, fill=armies.livery(tile.army).colour, stroke=INK),
        element("path", d=_HQ_PLATE, fill=INK, fill_opacity=0.85) if tile.is_vital else "",
        armies.imprint(tile.army, on_dark=tile.is_vital),
        turned(degrees, *edges, class_="edges", stroke=INK),
        _centre(tile),
        class_="face",
    )


def _edge(tile: Tile, side: int, tile_degrees: int) -> Markup:
    edge, degrees = tile.edges[side], tile_degrees + 60 * side
    found = list(signs.edge_signs(edge, degrees))
    if tile.links[side] not in ({}, tile.module):
        found += [signs.upright(sign, degrees) for sign in signs.effect_signs(tile.links[side])]
    layers = (signs.bands(edge), row(found, -34, room=42))
    return turned(60 * side, *layers) if any(layers) else Markup()


def _centre(tile: Tile) -> Markup:
    initiatives = [str(value) for value in tile.initiative]
    if len(initiatives) > _MOST_INITIATIVES:
        initiatives[_MOST_INITIATIVES - 1 :] = ["…"]
    above = [signs.initiative_sign(value) for value in initiatives]
    above += [signs.initiative_sign(str(value), _LATENT) for value in tile.latent_initiative]
    below = [] if tile.is_vital else signs.toughness_signs(tile.toughness)
    # What a tile with no initiative does takes the initiative's place, and is drawn larger.
    scale = 1 if above else 1.2
    (below if above else above).extend(_traits(tile))
    if tile.kind == "instant":
        return row(above, -15, room=62, scale=2.2) + _name(_lines(tile, 3), 17)
    lines = _lines(tile, 2)
    # A name of one line leaves room for larger signs under it.
    under = row(below, 21, room=42) if len(lines) > 1 else row(below, 19, room=50, scale=1.15)
    return row(above, -17, room=48, scale=scale) + _name(lines, 3) + under


def _traits(tile: Tile) -> list[Sign]:
    traits = [signs.icon_sign(trait) for trait in tile.traits if trait.icon]
    if all(link in ({}, tile.module) for link in tile.links):
        traits += signs.effect_signs(tile.module)
    return traits


def _lines(tile: Tile, most: int) -> list[str]:
    lines = textwrap.wrap(printed_name(tile), _MOST_LETTERS, break_long_words=not tile.id)
    if len(lines) > most:
        lines[most - 1 :] = [f"{lines[most - 1][: _MOST_LETTERS - 1]}…"]
    return lines


def _name(lines: list[str], y: float) -> Markup:
    top = y - (len(lines) - 1) * _NAME_SIZE / 2
    squeezed = {"textLength": _NAME_WIDTH, "lengthAdjust": "spacingAndGlyphs"}
    captions = (
        caption(
            words,
            _NAME_SIZE,
            PAPER,
            top + index * _NAME_SIZE,
            **(squeezed if len(words) > _NAME_LETTERS else {}),
        )
        for index, words in enumerate(lines)
    )
    return element("g", *captions, class_="name")
