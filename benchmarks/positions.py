"""Random Hex positions, for the benchmarks."""

import random
from collections.abc import Sequence
from typing import Any

from rozjemca_engine.hex import ARMIES, CELLS, DIRECTIONS, WATER

OPPONENTS = ("moloch", "borgo", "hegemonia", "posterunek")


def random_battle(rng: random.Random, tiles: int, armies: Sequence[str] = ()) -> dict[str, Any]:
    """The HQs and tiles drawn from two armies' piles, anywhere and facing anywhere.

    So many stand on land, and any boats drawn meanwhile on water. By default the Partyzanci play.
    """
    pair = armies or ("partyzanci", rng.choice(OPPONENTS))
    owned = [tile for army in pair for tile in ARMIES[army].tiles for _ in range(tile.count)]
    others = [
        tile for tile in owned if not (tile.is_vital or tile.kind in ("instant", "foundation"))
    ]
    land, water = rng.sample(CELLS, tiles), rng.sample(WATER, len(WATER))
    units = []
    for tile in [tile for tile in owned if tile.is_vital] + rng.sample(others, len(others)):
        free = water if tile.floats else land
        if land and free:
            units.append({"tile": tile.id, "at": free.pop(), "facing": rng.choice(DIRECTIONS)})
    return {"units": units, "actions": [{"do": "battle"}]}
