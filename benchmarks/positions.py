"""Random Hex positions, for the benchmarks."""

import random
from typing import Any

from rozjemca_engine.hex import ARMIES, CELLS, DIRECTIONS

OPPONENTS = ("moloch", "borgo", "hegemonia", "posterunek")


def random_battle(rng: random.Random, tiles: int) -> dict[str, Any]:
    """Both HQs and tiles drawn from the two armies' piles, anywhere and facing anywhere."""
    armies = [ARMIES["partyzanci"], ARMIES[rng.choice(OPPONENTS)]]
    owned = [tile for army in armies for tile in army.tiles for _ in range(tile.count)]
    hqs = [tile for tile in owned if tile.kind == "hq"]
    others = rng.sample(
        [tile for tile in owned if tile.kind not in ("hq", "instant", "foundation")], tiles - 2
    )
    units = [
        {"tile": tile.id, "at": cell, "facing": rng.choice(DIRECTIONS)}
        for tile, cell in zip(hqs + others, rng.sample(CELLS, tiles), strict=True)
    ]
    return {"units": units, "actions": [{"do": "battle"}]}
