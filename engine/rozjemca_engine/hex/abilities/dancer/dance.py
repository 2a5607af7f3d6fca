"""Taniec: the Objects swap hexes and turn, all at one instant."""

from rozjemca_engine.hex.abilities.common.actions import ask_at
from rozjemca_engine.hex.abilities.common.net import is_netted
from rozjemca_engine.hex.abilities.dancer.freeing import defy_taker, netters_of, shed_nets
from rozjemca_engine.hex.abilities.smart.terror import TERROR
from rozjemca_engine.hex.base.arrivals import arrive
from rozjemca_engine.hex.base.asking import spend_once, unit_at
from rozjemca_engine.hex.base.harm.wounds import strike
from rozjemca_engine.hex.state import Action, Deed, Game, Need, Rank, Unit, cite
from rozjemca_engine.hex.state.board import DIRECTIONS
from rozjemca_engine.hex.state.events import Event, IllegalActionError, say

DANCE_RULE = cite("hex.dancer.taniec", "base")
DANCE_AT_ONCE = cite("hex.dancer.taniec.jednoczesnosc", "base")
DANCE_FIGURES = cite("hex.dancer.taniec.uklad", "interpretation")
DANCE_ONCE = cite("hex.dancer.taniec.raz", "interpretation")
FREE_FOR_AN_INSTANT = cite("hex.dancer.obiekty.uwolnienie.chwila", "base")

Stride = tuple[Unit, str, int]


def object_at(game: Game, cell: str, rule: str) -> Unit:
    unit = unit_at(game, cell, rule)
    if unit.tile.kind != "object":
        raise IllegalActionError("illegal.not_an_object", rule, unit=unit)
    return unit


def _dance(game: Game, deed: Deed) -> None:
    table, army = game.table, object_at(game, deed.at, DANCE_RULE).tile.army
    TERROR.forbid(game, army, "illegal.terror_dance")
    spend_once(game, (army, DANCE.id), "illegal.second_dance", DANCE_ONCE)
    strides = _strides(game, deed, army)
    netters = {unit: netters_of(game, unit) for unit, _, _ in strides}
    event = _announce(game, army, strides)
    hits = [
        hit
        for unit, its_netters in netters.items()
        for hit in (*defy_taker(game, unit), *shed_nets(game, unit, its_netters))
    ]
    game.headline(Rank.NOTABLE, "summary.danced", units=[*netters])
    swaps = [stride for stride in strides if stride[0].cell != stride[1]]
    table.put(*(stride for stride in strides if stride not in swaps))
    arrive(game, event, *swaps)
    strike(game, hits)
    for unit in netters:
        if table.holds(unit) and is_netted(table.influence, unit):
            game.tell("dance.ends_netted", FREE_FOR_AN_INSTANT, unit=unit)


def _strides(game: Game, deed: Deed, army: str) -> list[Stride]:
    strides = []
    for move in sorted(deed.keys["moves"], key=lambda move: move.origin):
        unit = object_at(game, move.origin, DANCE_RULE)
        if unit.tile.army != army:
            raise IllegalActionError("illegal.not_own", DANCE_RULE, unit=unit, army=army)
        facing = DIRECTIONS.index(move.facing) if move.facing else unit.facing
        strides.append((unit, move.to or unit.cell, facing))
    left, entered = {unit.cell for unit, _, _ in strides}, {to for _, to, _ in strides}
    if left != entered or len(left) < len(strides):
        strays = entered - left
        is_open = strays and len(entered) == len(strides) and strays.isdisjoint(game.table.units)
        gap = say("gap.dance_to_free_hex") if is_open else None
        raise IllegalActionError("illegal.dance_not_a_swap", DANCE_FIGURES, gap=gap)
    return strides


def _announce(game: Game, army: str, strides: list[Stride]) -> Event:
    event = game.tell("dance.begins", DANCE_RULE, army=army)
    for unit, to, facing in strides:
        if to == unit.cell:
            key = "dance.full_turn" if facing == unit.facing else "dance.turns"
            event.add(key, unit=unit, facing=facing)
        else:
            key = "dance.steps" if facing == unit.facing else "dance.steps_and_turns"
            event.add(key, unit=unit, to=to, facing=facing).arrow(unit.cell, to, "move")
    if len(strides) > 1:
        event.add("dance.at_once", DANCE_AT_ONCE)
    if not event.arrows:
        event.add("dance.turns_alone", DANCE_FIGURES)
    return event


DANCE = Action(
    "dance",
    {"do": "use", "ability": "dance"},
    (ask_at("which_object"), Need("moves", "moves", "dance")),
    _dance,
)
