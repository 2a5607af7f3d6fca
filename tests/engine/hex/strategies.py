"""Valid scenarios whose actions are mostly legal, and a way to turn one on the table."""

from rozjemca import InputError, rule
from rozjemca_engine.hex import (
    ADJACENT,
    ARMIES,
    AXIAL,
    CELLS,
    DIRECTIONS,
    EDGE_MARKS,
    FOUNDATIONS,
    LINK_EFFECTS,
    MARKERS,
    TILES,
    TRAP_MARKERS,
    WATER,
    common_offers,
    offers_of,
    placing_questions,
)

OFF_BOARD = ("instant", "foundation")
COMMON = common_offers()
EDGES = [{name: 1 if mark.amount != "flag" else True} for name, mark in EDGE_MARKS.items()]
EDGES += [{"melee": 1, "ranged": 2}, {"link": True}]
EFFECTS = [{name: 1 if each.amount != "flag" else True} for name, each in LINK_EFFECTS.items()]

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
        return rng.choice([tile.id for tile in ARMIES[army].tiles if tile.kind not in OFF_BOARD])
    return {
        "army": army,
        "initiative": rng.sample(range(4), rng.randint(0, 2)),
        "toughness": rng.randint(0, 2),
        "edges": {side: rng.choice(EDGES) for side in rng.sample(DIRECTIONS, 4)},
        "module": rng.choice(EFFECTS),
    }


def _unit(rng, armies, at):
    tile = _tile(rng, rng.choice(armies))
    if isinstance(tile, str) and TILES[tile].floats:
        at = WATER[CELLS.index(at) % len(WATER)]
    most = TILES[tile].hit_points - 1 if isinstance(tile, str) else 0
    return {
        "tile": tile,
        "at": at,
        "facing": rng.choice(DIRECTIONS),
        "wounds": rng.choice([0, 0, 0, most]),
        "markers": rng.choices([*MARKERS], k=rng.choice([0, 0, 0, 0, 1, 2])),
        "controller": rng.choice([None] * 20 + armies),
    }


def _offer(rng, armies, posted):
    """A declared action, and the hex from which it sets out."""
    placed = [
        (unit["tile"], unit["at"]) for unit in posted["units"] if isinstance(unit["tile"], str)
    ]
    loose = [
        (tile.id, None) for army in armies for tile in ARMIES[army].tiles if tile.kind in OFF_BOARD
    ]
    own = [(offer, at) for tile, at in placed + loose for offer in offers_of(TILES[tile])]
    if own and rng.random() < 0.4:
        return rng.choice(own)
    return rng.choice([offer for offer in COMMON if offer.fixed["do"] != "battle"]), None


def _action(rng, armies, posted):
    offer, start = _offer(rng, armies, posted)
    action, cell = dict(offer.fixed), None
    questions = list(offer.questions)
    for asked in questions:
        # A tile put down with no facing points N, however the board is turned.
        faces_a_new_tile = asked.kind == "facing" and any(q.kind == "tile" for q in questions)
        if asked.skip and not faces_a_new_tile and rng.random() < 0.5:
            continue
        if asked.kind == "hex":
            near = cell and rng.random() < 0.8
            cell = rng.choice(ADJACENT[cell] if near else CELLS) if cell or not start else start
        answer = {
            "hex": cell,
            "facing": rng.choice(DIRECTIONS),
            "flag": rng.random() < 0.5,
            "army": rng.choice(armies),
            "tile": _tile(rng, rng.choice(armies)),
            "option": rng.choice([*asked.options] or [None]),
            "edges": {rng.choice(ADJACENT[cell or "c3"]): rng.choice([*asked.options] or [None])},
            "moves": [{"from": cell, "facing": rng.choice(DIRECTIONS)}],
        }[asked.kind]
        action[asked.key] = [*action.get(asked.key, ()), answer] if asked.in_list else answer
        if asked.kind == "tile" and offer.id == "place" and isinstance(answer, str):
            questions += [question for _, question in placing_questions(TILES[answer])]
    return action


def _status(posted):
    try:
        return rule(posted).status
    except InputError:
        return "refused"


def random_scenario(rng, armies):
    """Of those two armies, with every declared mark, marker, Foundation and action."""
    cells = rng.sample(CELLS, len(CELLS))
    count = rng.choice([3, 6, 9, 12, 15, 18])
    kinds = rng.sample([*TRAP_MARKERS, "unknown"], rng.randint(0, 4))
    posted = {
        "units": [_unit(rng, armies, at) for at in cells[:count]],
        "traps": [{"at": at, "kind": k} for at, k in zip(cells[count:], kinds, strict=False)],
        "foundations": [
            {"at": at, "army": rng.choice(armies), "kind": rng.choice([*FOUNDATIONS])}
            for at in cells[: rng.choice([0, 0, 0, 2])]
        ],
        "actions": [],
    }
    while _status(posted) == "refused":
        posted["units"].pop(rng.randrange(len(posted["units"])))
    for _ in range(rng.randint(0, 8)):
        posted["actions"].append(_action(rng, armies, posted))
        status = _status(posted)
        if status == "refused" or (status == "illegal" and rng.random() < 0.95):
            posted["actions"].pop()
    battles = [{}, {}, {}, {"final": True}, {"sandstorm": rng.choice(CELLS)}]
    if rng.random() < 0.8:
        posted["actions"].append({"do": "battle", **rng.choice(battles)})
    return posted
