"""One initiative phase: choices, then attacks, then wounds, all at once."""

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.asking import bar
from rozjemca_engine.hex.base.battle.attacks import aimed, declare
from rozjemca_engine.hex.base.battle.initiative import Clock
from rozjemca_engine.hex.base.harm.wounds import strike
from rozjemca_engine.hex.state import Arms, Game, Instead, Unit
from rozjemca_engine.hex.state.blows import Hit
from rozjemca_engine.hex.state.board import RAYS


def play_phase(game: Game, phase: int, due: list[Clock]) -> None:
    hooks = game.table.hooks
    if hooks.forbids:
        due = [clock for clock in due if _is_able(game, clock.unit)]
    # All decide before any acts.
    may_decide = hooks.instead_of_attack or hooks.rearms
    plans = {clock: _plan(game, clock.unit) for clock in due} if may_decide else {}
    hits: list[Hit] = []
    idle = []
    for clock in due:
        plan = plans[clock] if plans else clock.unit.face.arms
        if callable(plan):
            hits += plan()
        elif attacks := aimed(game, clock.unit, plan):
            hits += declare(game, attacks, clock.reason_for(phase))
        else:
            idle.append(clock.unit)
    if idle:
        _tell_idle(game, idle)
    if hits or game.table.dying:
        strike(game, hits)
        if game.tally.dead:
            _tell_last_blows(game, hits)


def _tell_last_blows(game: Game, hits: list[Hit]) -> None:
    fallen = {hit.source: hit for hit in hits if hit.attack and hit.source in game.tally.dead}
    for attacker, hit in fallen.items():
        if attacker is not hit.victim:
            hit.event.add("attack.while_dying", rules.BATTLE_SIMULTANEOUS, attacker=attacker)


def _is_able(game: Game, unit: Unit) -> bool:
    if found := bar(game, unit, "attack"):
        event = game.tell("no-attack.barred", *found.rules, unit=unit, why=found.why)
        if found.remark:
            event.add(*found.remark)
    return not found


def _plan(game: Game, unit: Unit) -> Instead | Arms:
    for ability in game.table.hooks.instead_of_attack:
        if instead := ability.instead_of_attack(game, unit):
            return instead
    arms = unit.face.arms
    for ability in game.table.hooks.rearms:
        arms = ability.rearms(game, unit, arms)
    return arms


def _tell_idle(game: Game, units: list[Unit]) -> None:
    table, event = game.table, game.tell("no-attack.no_target", rules.BATTLE, units=units)
    if table.covered and any(
        cell == table.covered
        for unit in units
        for direction, weapon, _ in unit.face.arms
        if weapon.is_shot or weapon.arrow == "melee"
        for cell, _ in RAYS[unit.cell][direction][: None if weapon.is_shot else 1]
    ):
        event.add("no-attack.covered", table.cover.rule, at=table.covered, cover=table.cover.name)
