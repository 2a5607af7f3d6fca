"""Steps that say who is netted or captured, and when that changes."""

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.holds import Holds
from rozjemca_engine.hex.influence import Influence, reached_by
from rozjemca_engine.hex.terms import NET, RABIES
from rozjemca_engine.hex.unit import Unit

_NOTHING = Influence(Holds([], {}))


def tell_influence(game: Game) -> None:
    """All that holds now."""
    influence = game.table.influence
    for unit in influence.nets.holders:
        if NET in unit.markers:
            game.log.tell("net.marker", rules.NET_TRAP, rules.NET, unit=unit)
            _tell_what_is_off(game, unit)
    tell_changes(game, _NOTHING)
    for scoper in game.table.active.values():
        if scoper.tile.captures_modules and not influence.is_netted(scoper):
            _tell_uncaptured_hqs(game, scoper)


def tell_changes(game: Game, before: Influence) -> None:
    table = game.table
    now = table.influence
    if now is before:
        return
    for unit in before.nets.holders:
        if table.holds(unit) and not now.is_netted(unit):
            rule = rules.NET_RELEASE if game.in_battle else rules.NET
            game.log.tell("net.released", rule, unit=unit)
    if now.nets.aims:
        _tell_nets(game, before.nets, now.nets)
        _tell_cancelled_nets(game, before.nets, now.nets)
    for module in before.captors:
        if table.holds(module) and module not in now.captors:
            game.log.tell("scoper.released", rules.SCOPER, module=module)
    for module, scoper in now.captors.items():
        if module not in before.captors:
            game.log.tell("scoper.captures", rules.SCOPER, scoper=scoper, module=module)
            if module.tile.captures_modules:
                game.log.warn("warning.scoper_on_scoper")


def _tell_nets(game: Game, before: Holds, now: Holds) -> None:
    log = game.log
    for unit, netters in now.holders.items():
        if netters and netters != before.holders.get(unit):
            event = log.tell("net.holds", rules.NET, netters=netters, unit=unit)
            for netter in netters:
                event.arrow(netter.cell, unit.cell, "net")
            if any(netter.side == unit.side and RABIES in netter.markers for netter in netters):
                event.add("net.spider", rules.RABIES_NET)
            if NET not in unit.markers:
                _tell_what_is_off(game, unit)


def _tell_cancelled_nets(game: Game, before: Holds, now: Holds) -> None:
    log = game.log
    for first, second in now.mutual:
        if first.cell < second.cell and (first, second) not in before.mutual:
            event = log.tell("net.mutual", rules.NET_MUTUAL, first=first, second=second)
            if any(_does_more(unit, now) for unit in (first, second)):
                event.add("net.mutual_rest", rules.NET_MUTUAL_REST)
    for cycle in now.cycles:
        if cycle not in before.cycles:
            log.tell("net.cycle", rules.NET_CYCLE, units=cycle)


def _does_more(netter: Unit, nets: Holds) -> bool:
    """Whether it is free to attack, or nets somebody else."""
    nets_another = any(netter in holders for holders in nets.holders.values())
    return nets_another or (bool(netter.face.attacks) and netter not in nets.holders)


def _tell_what_is_off(game: Game, unit: Unit) -> None:
    """Add to the step just told what the net takes from `unit`."""
    event = game.log.events[-1]
    nets = game.table.influence.nets
    if spared := [victim for netter, victim in nets.aims if netter is unit]:
        rule = rules.NET_TRAP_NETTER if NET in unit.markers else rules.NET_CHAIN
        event.add("net.own_nets_off", rule, unit=unit, spared=spared)
    if unit.tile.kind == "hq":
        event.add("net.hq_off", rules.NET_HQ)
    elif unit.tile.is_module:
        event.add("net.module_off", rules.NET, unit=unit)


def _tell_uncaptured_hqs(game: Game, scoper: Unit) -> None:
    for unit, effects in reached_by(scoper, game.table.active):
        is_enemy_hq = unit.tile.kind == "hq" and unit.side != scoper.side
        if effects.take_over_module and is_enemy_hq and unit.tile.is_module:
            game.log.tell("scoper.not_hq", rules.SCOPER_HQ, scoper=scoper, hq=unit)
