"""Valid scenarios whose actions are mostly legal, and a way to turn one on the table."""

from hypothesis import strategies as st

from rozjemca import rule
from rozjemca_engine.hex.board import ADJACENT, AXIAL, CELLS, DIRECTIONS
from rozjemca_engine.hex.catalogue import ARMIES, TILES
from rozjemca_engine.hex.terms import TRAP_MARKERS

MARKERS = ["siec", "paraliz", "wscieklizna", "medpack", "jad"]
TRAITS = [{"melee": 1}, {"ranged": 2}, {"gauss": 1}, {"melee": 1, "ranged": 1}, {"net": True}]
TRAITS += [{"armor": True}, {"link": True}, {"link": True}, {"explosive": True}, {"trap": True}]
EFFECTS = [{"medic": True}, {"initiative": 1}, {"extra_action": 1}, {"enemy_initiative": -1}]
EFFECTS += [{"take_over_module": True}, {"convert_attack": True}, {"mobility": True}]

_BY_AXIAL = {axial: cell for cell, axial in AXIAL.items()}
_TURNED = {cell: _BY_AXIAL[-r, q + r] for cell, (q, r) in AXIAL.items()}
_TURNED |= dict(zip(DIRECTIONS, DIRECTIONS[1:] + DIRECTIONS[:1], strict=True))


def turned(value):
    """A scenario or a position, a sixth of a turn clockwise."""
    if isinstance(value, dict):
        unturned = ("tile", "draw_piles")
        return {turned(k): v if k in unturned else turned(v) for k, v in value.items()}
    if isinstance(value, list):
        return [turned(entry) for entry in value]
    return _TURNED.get(value, value)


def _tile(rng, army):
    if rng.random() < 0.85:
        return rng.choice([tile.id for tile in ARMIES[army].tiles if tile.kind != "instant"])
    return {
        "army": army,
        "initiative": rng.sample(range(4), rng.randint(0, 2)),
        "toughness": rng.randint(0, 2),
        "edges": {side: rng.choice(TRAITS) for side in rng.sample(DIRECTIONS, 4)},
        "module": rng.choice(EFFECTS),
    }


def _unit(rng, armies, at):
    tile = _tile(rng, rng.choice(armies))
    most = TILES[tile].hit_points - 1 if isinstance(tile, str) else 0
    return {
        "tile": tile,
        "at": at,
        "facing": rng.choice(DIRECTIONS),
        "wounds": rng.choice([0, 0, 0, most]),
        "markers": rng.choices(MARKERS, k=rng.choice([0, 0, 0, 0, 1, 2])),
        "controller": rng.choice([None] * 20 + armies),
    }


def _action(rng, armies):
    here, army, facing = rng.choice(CELLS), rng.choice(armies), rng.choice(DIRECTIONS)
    near = rng.choice(ADJACENT[here])
    beyond = rng.choice(ADJACENT[near])
    trap = rng.choice([*TRAP_MARKERS, "unknown"])
    by = rng.choice(["tile", "ability"])
    arm = rng.choice([{}, {}, {near: trap}])
    return rng.choice(
        [
            {"do": "place", "tile": _tile(rng, army), "at": here, "facing": facing, "arm": arm},
            {"do": "move", "from": here, "to": near, "facing": facing, "by": by},
            {"do": "move", "from": here, "facing": facing, "by": by},
            {"do": "move", "from": here, "via": near, "to": beyond, "by": by},
            {"do": "push", "from": here, "target": near, "to": rng.choice([None, beyond])},
            {"do": "arm", "at": here, "trap": trap, "by": rng.choice(["tactics", "launcher"])},
            {"do": "implant", "at": here, "facing": facing},
            {"do": "withdraw", "target": here},
            {"do": rng.choice(["sniper", "grenade"]), "army": army, "target": here},
            {"do": "bomb", "army": army, "at": here},
            {"do": "small-bomb", "army": army, "cells": [here, near, beyond]},
            {"do": "foundation", "army": army, "at": here, "kind": "ruchome-piaski"},
            {"do": "shift", "from": here, "to": near},
            {"do": "end-turn"},
        ]
    )


def random_scenario(rng):
    armies = ["partyzanci", rng.choice([army for army in ARMIES if army != "partyzanci"])]
    cells = rng.sample(CELLS, len(CELLS))
    count = rng.choice([3, 6, 9, 12, 15, 18])
    kinds = rng.sample([*TRAP_MARKERS, "unknown"], rng.randint(0, 4))
    posted = {
        "units": [_unit(rng, armies, at) for at in cells[:count]],
        "traps": [{"at": at, "kind": k} for at, k in zip(cells[count:], kinds, strict=False)],
        "foundations": [
            {"at": at, "army": rng.choice(armies), "kind": rng.choice(["podloze", "quicksand"])}
            for at in cells[: rng.choice([0, 0, 0, 2])]
        ],
        "actions": [],
    }
    for _ in range(rng.randint(0, 8)):
        posted["actions"].append(_action(rng, armies))
        if rng.random() < 0.95 and rule(posted).status == "illegal":
            posted["actions"].pop()
    battles = [{}, {}, {}, {"final": True}, {"sandstorm": rng.choice(CELLS)}]
    if rng.random() < 0.8:
        posted["actions"].append({"do": "battle", **rng.choice(battles)})
    return posted


scenarios = st.randoms(use_true_random=True).map(random_scenario)
