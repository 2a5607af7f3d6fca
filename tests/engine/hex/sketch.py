"""A short notation for test positions.

A unit is "TILE HEX[>HEX,...] [WORD...]". TILE is a catalogue id, or an army's initial and a plain
piece that has one trait, on the edges that point at the hexes after ">":

    "m:gun3x2 c5>c4"    Moloch, shoots north from c5 at initiative 3 with strength 2
    "p:medic c2>c3,d2"  a Partyzanci Medic linked to c3 and d2

A word is a facing, "w2" for wounds, "t1" for toughness, "+siec" for a marker or "@vegas" for a
controller.
"""

import re
import sys
from types import SimpleNamespace

from rozjemca import outcomes, rule
from rozjemca_engine.hex import AROUND, CELLS, CITATIONS, DIRECTIONS, Ability
from rozjemca_engine.hex.base import rules

DEAD = "dead"
BATTLE = {"do": "battle"}
END_TURN = {"do": "end-turn"}

ARMIES = {"p": "partyzanci", "m": "moloch", "b": "borgo", "h": "hegemonia", "o": "posterunek"}
ATTACKS = {"fist": "melee", "gun": "ranged", "gauss": "gauss"}
EDGES = {"net": "net", "armour": "armor", "charge": "explosive"}
MODULES = {
    "medic": {"medic": True},
    "scout": {"initiative": 1},
    "saboteur": {"enemy_initiative": -1},
    "mother": {"extra_action": 1},
    "officer": {"melee": 1},
    "gunner": {"ranged": 1},
    "scoper": {"take_over_module": True},
    "quartermaster": {"convert_attack": True},
    "transport": {"mobility": True},
}


def _rule_ids():
    """Each cited rule, by the name of its constant or of its ability's class."""
    modules = [
        each for name, each in sys.modules.items() if name.startswith("rozjemca_engine.hex.")
    ]
    for name, value in (entry for module in modules for entry in vars(module).items()):
        if isinstance(value, str) and value in CITATIONS:
            yield name, value
        elif isinstance(value, type) and issubclass(value, Ability) and vars(value).get("rule"):
            yield re.sub("(?<=[a-z])(?=[A-Z])", "_", name).upper(), value.rule


# Where an ability shares a name with a base rule, the base rule keeps it.
r = SimpleNamespace(**dict(_rule_ids()) | vars(rules))


def piece(army, name, directions):
    tile = {"army": ARMIES[army]}
    edge = {}
    if attack := re.fullmatch(r"(fist|gun|gauss)(\d+)(?:x(\d))?", name):
        tile["initiative"] = [int(digit) for digit in attack[2]]
        edge = {ATTACKS[attack[1]]: int(attack[3] or 1)}
    elif name in MODULES:
        tile |= {"kind": "module", "module": MODULES[name]}
        edge = {"link": True}
    elif name == "hq":
        tile["kind"] = "hq"
    elif name not in ("wall", "pawn"):
        edge = {EDGES[name]: True}
    if name in ("wall", "armour"):
        tile["toughness"] = 9
    return tile | {"edges": dict.fromkeys(directions, edge)}


def unit(sketch):
    name, place, *words = sketch.split()
    at, _, aims = place.partition(">")
    directions = [DIRECTIONS[AROUND[at].index(aim)] for aim in aims.split(",") if aim]
    entry = {"tile": piece(*name.split(":"), directions) if ":" in name else name, "at": at}
    for word in words:
        if word in DIRECTIONS:
            entry["facing"] = word
        elif word[0] == "+":
            entry.setdefault("markers", []).append(word[1:])
        elif word[0] == "@":
            entry["controller"] = word[1:]
        elif word[0] == "w":
            entry["wounds"] = int(word[1:])
        else:
            entry["tile"]["toughness"] = int(word.removeprefix("t"))
    return entry


def scenario(units="", *actions, traps=None, **rest):
    """Units are parted by ";". With no action given, there is a Battle."""
    return {
        "units": [unit(sketch) for sketch in units.split(";") if sketch.strip()],
        "traps": [{"at": at, "kind": kind} for at, kind in (traps or {}).items()],
        "actions": list(actions) or [BATTLE],
        **rest,
    }


def play(*args, **kwargs):
    return rule(scenario(*args, **kwargs))


def place(sketch, **rest):
    return {"do": "place", **unit(sketch), **rest}


def move(origin, to=None, **rest):
    return {"do": "move", "from": origin, "to": to, **rest}


def push(origin, target, to=None):
    return {"do": "push", "from": origin, "target": target, "to": to}


def quicksand(at):
    return [{"at": at, "army": "sand-runners", "kind": "ruchome-piaski"}]


def foundation(at, army="sharrash"):
    return [{"at": at, "army": army}]


def crowd(units, *free):
    """Fill every other hex but `free` with harmless Moloch tiles."""
    taken = {unit(sketch)["at"] for sketch in units.split(";") if sketch.strip()} | set(free)
    return ";".join([units, *(f"m:pawn {cell}" for cell in CELLS if cell not in taken)])


def board(ruling):
    return {entry.at: entry for entry in ruling.after.units}


def losses(posted, ruling):
    """What the units that started on the board lost, by hex: DEAD or a number of wounds."""
    assert ruling.status == "resolved", ruling.summary
    after = board(ruling)
    lost = {
        entry["at"]: after[entry["at"]].wounds - entry.get("wounds", 0)
        if entry["at"] in after
        else DEAD
        for entry in posted["units"]
    }
    return {at: loss for at, loss in lost.items() if loss}


def cited(ruling):
    return {rule_id for step in ruling.steps for rule_id in step.rules}


def assert_costs(posted, expected, *rule_ids):
    ruling = rule(posted)
    assert losses(posted, ruling) == expected
    assert set(rule_ids) <= cited(ruling)


def assert_endings(posted, asks, *expected):
    assert rule(posted).choice.army == asks
    found = [losses(posted, outcome.ruling) for outcome in outcomes(posted).outcomes]
    assert {frozenset(ending.items()) for ending in found} == {
        frozenset(ending.items()) for ending in expected
    }


def assert_illegal(ruling, rule_id, action=0):
    assert ruling.status == "illegal"
    assert rule_id in ruling.steps[-1].rules
    assert ruling.steps[-1].action == action


def table(rows):
    """Parameters for a test from {title: row}."""
    return {"argvalues": list(rows.values()), "ids": list(rows)}
