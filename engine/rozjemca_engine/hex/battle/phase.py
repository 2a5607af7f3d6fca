"""One initiative phase: choices, then attacks, then wounds, all at once."""

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.battle import clown, quartermaster
from rozjemca_engine.hex.battle.attack_steps import declare
from rozjemca_engine.hex.battle.attacks import Swap, attacks_of
from rozjemca_engine.hex.battle.initiative import Clock
from rozjemca_engine.hex.board import LINES
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.harm.hits import Hit
from rozjemca_engine.hex.harm.wounds import strike
from rozjemca_engine.hex.terms import NET, PARALYSIS
from rozjemca_engine.hex.tiles import CLOWN_EXPLOSION
from rozjemca_engine.hex.unit import Unit


def play_phase(game: Game, phase: int, due: list[Clock], swapped: set[Unit]) -> None:
    """`swapped` holds the units that have used a Kwatermistrz in this Battle."""
    acting = [clock for clock in due if _is_able(game, clock.unit)]
    exploding: list[Unit] = []
    swaps: dict[Unit, Swap] = {}
    for unit in (clock.unit for clock in acting):
        if CLOWN_EXPLOSION in unit.tile.abilities and clown.chooses_to_explode(game, unit, phase):
            exploding.append(unit)
        elif unit not in swapped and (swap := quartermaster.choose_swap(game, unit, phase)):
            swaps[unit] = swap
            swapped.add(unit)
    hits: list[Hit] = []
    idle = []
    for clock in acting:
        unit = clock.unit
        if unit in exploding:
            hits += clown.explode(game, unit)
        elif attacks := attacks_of(game.table, unit, swaps.get(unit)):
            timing = clock.reason_for(phase)
            hits += filter(None, [declare(game, attack, timing) for attack in attacks])
        else:
            idle.append(unit)
    if idle:
        _tell_idle(game, idle)
    if hits or exploding:
        strike(game, hits)
        _tell_dead_attackers(game, [hit for hit in hits if hit.source not in exploding])


def _is_able(game: Game, unit: Unit) -> bool:
    if game.table.influence.is_netted(unit):
        rule = rules.NET_HQ_ATTACK if unit.tile.kind == "hq" else rules.NET
        event = game.log.tell("no-attack.netted", rule, unit=unit)
        if NET in unit.markers:
            event.cite(rules.NET_TRAP)
        return False
    if PARALYSIS in unit.markers:
        event = game.log.tell("no-attack.paralysed", rules.PARALYSIS, unit=unit)
        if CLOWN_EXPLOSION in unit.tile.abilities:
            event.add("no-attack.no_blast", rules.PARALYSIS_CLOWN)
        return False
    return True


def _tell_idle(game: Game, units: list[Unit]) -> None:
    event = game.log.tell("no-attack.no_target", rules.BATTLE, units=units)
    if (storm := game.table.sandstorm) and any(_aims_at(unit, storm) for unit in units):
        event.add("no-attack.sandstorm", rules.SANDSTORM, at=storm)


def _aims_at(unit: Unit, cell: str) -> bool:
    edges, lines = unit.face.edges, LINES[unit.cell]
    return any(
        cell in (lines[d] if edges[d].ranged or edges[d].gauss else lines[d][:1])
        for d in unit.face.attacks
    )


def _tell_dead_attackers(game: Game, hits: list[Hit]) -> None:
    last_hits = {hit.source: hit for hit in hits}
    for attacker, hit in last_hits.items():
        if attacker and not game.table.holds(attacker):
            hit.event.add("attack.while_dying", rules.BATTLE_SIMULTANEOUS, attacker=attacker)
