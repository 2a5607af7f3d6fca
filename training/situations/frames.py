"""The plainest questions, with tiles put in at random, so that no tile makes one unsure.

In frames.txt, U is any unit, W a masculine warrior, T a tough one and A an armoured one. S and R
shoot, M and N strike blows, P is of the Partyzanci, and `english` is a unit's English name.
"""

import random
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from rozjemca_engine.hex import ARMIES, FIRST_ARMIES, PARTISANS, TILES, Tile
from rozjemca_service.assistant.hex import faces

_COPIES = 18
_OF_LATER_ARMIES, _WITH_ARMY = 0.15, 0.3
_SLOT = re.compile(r"{(\w+)(?:\.(\w+))?}")


def _arms(tile: Tile) -> set[str | None]:
    return {mark.edge for _, mark, _ in tile.faces[0].arms if tile.kind == "warrior"}


_FITS: dict[str, Callable[[Tile], object]] = {
    "W": lambda tile: tile.kind == "warrior" and tile.name.gender == "m",
    "T": lambda tile: tile.kind == "warrior" and tile.toughness,
    "A": lambda tile: faces.ARMOUR in tile.abilities,
    "P": lambda tile: tile.army == PARTISANS and tile.name.gender == "m",
    **dict.fromkeys("SR", lambda tile: _arms(tile) == {"ranged"}),
    **dict.fromkeys("MN", lambda tile: _arms(tile) == {"melee"}),
}


def filled(chance: random.Random) -> Iterator[str]:
    frames = Path(__file__).with_name("frames.txt").read_text(encoding="utf-8").splitlines()
    return (_filled(frame, chance) for frame in frames for _ in range(_COPIES))


def _filled(frame: str, chance: random.Random) -> str:
    cast: dict[str, tuple[Tile, bool]] = {}
    for slot in dict.fromkeys(match[1] for match in _SLOT.finditer(frame)):
        tile = _picked(slot, frame, [each for each, _ in cast.values()], chance)
        cast[slot] = tile, tile.army not in FIRST_ARMIES or chance.random() < _WITH_ARMY

    def word(match: re.Match[str]) -> str:
        (tile, has_army), army = cast[match[1]], ARMIES[cast[match[1]][0].army]
        if match[1] == "english" and not match[2]:
            return f"{army.name_en} {tile.name_en}" if has_army else tile.name_en
        if match[2] in (None, "id"):
            return tile.id if has_army else tile.id.partition("/")[2]
        name = f"{getattr(tile.name, match[2])} {army.name.gen * has_army}".strip()
        return name.lower() if frame[0].islower() and chance.random() < 0.5 else name

    return _SLOT.sub(word, frame)


def _picked(slot: str, frame: str, taken: list[Tile], chance: random.Random) -> Tile:
    """Of another army than those taken, and with a name that the frame does not have."""
    is_later = slot != "P" and chance.random() < _OF_LATER_ARMIES
    tiles = [
        tile
        for tile in TILES.values()
        if tile.kind not in ("instant", "foundation") and (tile.army in FIRST_ARMIES) != is_later
        if _FITS.get(slot, bool)(tile) and tile.id.partition("/")[2][:4] not in frame
        if all(tile.army != other.army and tile.name != other.name for other in taken)
    ]
    return chance.choice(tiles)
