"""The instants that deal damage: Snajper, Granat, Bomba and Mała bomba."""

from dataclasses import dataclass, replace
from itertools import combinations

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.board import ADJACENT
from rozjemca_engine.hex.events import IllegalActionError, words
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.harm.hits import Harm, Hit, aim
from rozjemca_engine.hex.harm.wounds import strike
from rozjemca_engine.hex.ruling import Option
from rozjemca_engine.hex.scenario.actions import Bomb, Grenade, SmallBomb, Sniper
from rozjemca_engine.hex.summary import Rank
from rozjemca_engine.hex.terms import FOUNDATION_NAMES, PARALYSIS
from rozjemca_engine.hex.unit import Unit
from rozjemca_engine.hex.wording import all_of, army_name, noun


@dataclass(frozen=True, slots=True)
class Instant:
    # The key of its name among the catalogue's nouns.
    name: str
    rule: str
    harm: Harm
    enemies_only: bool


def _instant(
    name: str, cause: str, rule: str, destroys: bool = False, aimed: bool = False
) -> Instant:
    return Instant(name, rule, Harm(cause, destroys, spares_hq_by=rule), enemies_only=aimed)


_SNIPER = _instant("sniper", "cause.sniper", rules.SNIPER, aimed=True)
_GRENADE = _instant("grenade", "cause.grenade", rules.GRENADE, destroys=True, aimed=True)
_BOMB = _instant("bomb", "cause.bomb", rules.BOMB)
_SMALL_BOMB = _instant("small_bomb", "cause.bomb", rules.SMALL_BOMB)


def sniper(game: Game, action: Sniper) -> None:
    _require_target(game, _SNIPER, action.army, action.target)
    _play(game, _SNIPER, action.army, [action.target])


def grenade(game: Game, action: Grenade) -> None:
    table, army = game.table, action.army
    hqs = [unit for unit in table.units.values() if unit.side == army and unit.tile.is_vital]
    if not hqs:
        raise IllegalActionError("illegal.grenade_no_hq", rules.GRENADE, army=army_name(army))
    _require_target(game, _GRENADE, army, action.target)
    throwers = [hq for hq in hqs if action.target in ADJACENT[hq.cell]]
    if not throwers:
        raise IllegalActionError("illegal.grenade_far", rules.GRENADE, at=action.target)
    if all(map(table.influence.is_netted, throwers)):
        raise IllegalActionError("illegal.grenade_netted", rules.GRENADE, hq=throwers[0])
    if all(table.influence.is_netted(hq) or PARALYSIS in hq.markers for hq in throwers):
        hq = next(hq for hq in throwers if PARALYSIS in hq.markers)
        raise IllegalActionError("illegal.grenade_paralysed", rules.GRENADE, rules.PARALYSIS, hq=hq)
    _play(game, _GRENADE, army, [action.target])


def bomb(game: Game, action: Bomb) -> None:
    if len(ADJACENT[action.at]) < 6:
        raise IllegalActionError("illegal.bomb_off_board", rules.BOMB, at=action.at)
    _play(game, _BOMB, action.army, sorted([action.at, *ADJACENT[action.at]]))


def small_bomb(game: Game, action: SmallBomb) -> None:
    if not all(second in ADJACENT[first] for first, second in combinations(action.cells, 2)):
        raise IllegalActionError("illegal.small_bomb", rules.SMALL_BOMB, cells=all_of(action.cells))
    _play(game, _SMALL_BOMB, action.army, sorted(action.cells))


def _require_target(game: Game, instant: Instant, army: str, cell: str) -> None:
    if _can_hit_foundation(game, instant, army, cell):
        return
    name = noun(instant.name)
    if cell in game.table.foundations and cell not in game.table.units:
        raise IllegalActionError("illegal.own_foundation", rules.FOUNDATION_HIT, instant=name)
    unit = game.unit_at(cell, instant.rule, on_trap=rules.DISARMING_INSTANT)
    if unit.side == army:
        raise IllegalActionError("illegal.own_target", instant.rule, instant=name, unit=unit)
    if unit.tile.kind == "hq":
        raise IllegalActionError("illegal.hq_target", instant.rule, instant=name, unit=unit)


def _can_hit_foundation(game: Game, instant: Instant, army: str, cell: str) -> bool:
    foundation = game.table.foundations.get(cell)
    return foundation is not None and not (instant.enemies_only and foundation.army == army)


def _play(game: Game, instant: Instant, army: str, cells: list[str]) -> None:
    table, name = game.table, noun(instant.name)
    key = "instant.aimed" if instant.enemies_only else "instant.area"
    values = {"army": army_name(army), "instant": name, "cells": all_of(cells)}
    game.log.tell(key, instant.rule, **values).cells += cells
    game.summary.headline(Rank.ROUTINE, key, **values)
    hits: list[Hit] = []
    for cell in cells:
        unit = table.units.get(cell)
        if _can_hit_foundation(game, instant, army, cell) and _picks_foundation(
            game, instant, army, unit
        ):
            _destroy_foundation(game, instant, cell)
        elif unit:
            hits += _reach(game, instant, army, unit)
        elif cell in table.traps.laid:
            cited = (rules.TRAP_UNTOUCHABLE, rules.DISARMING_INSTANT)
            game.log.tell("instant.trap_stays", *cited, instant=name, at=cell)
    strike(game, hits)


def _picks_foundation(game: Game, instant: Instant, army: str, unit: Unit | None) -> bool:
    if unit is None or (instant.enemies_only and (unit.tile.kind == "hq" or unit.side == army)):
        return True
    name = FOUNDATION_NAMES[game.table.foundations[unit.cell].kind]
    options = [Option(value="unit", label=unit.name.nom), Option(value="foundation", label=name)]
    prompt = words("choice.target", army=army_name(army), instant=noun(instant.name), at=unit.cell)
    return game.chooser.choose(f"target.{unit.cell}", army, prompt, options, [unit.cell]) != "unit"


def _destroy_foundation(game: Game, instant: Instant, cell: str) -> None:
    name = FOUNDATION_NAMES[game.table.foundations.pop(cell).kind]
    values = {"instant": noun(instant.name), "name": name, "at": cell}
    event = game.log.tell("instant.foundation", rules.FOUNDATION_HIT, instant.rule, **values)
    game.summary.headline(Rank.NOTABLE, "instant.foundation", **values)
    if unit := game.table.units.get(cell):
        event.add("instant.unit_spared", unit=unit)
    else:
        event.removed.append(cell)


def _reach(game: Game, instant: Instant, army: str, unit: Unit) -> list[Hit]:
    event = game.log.tell("instant.reaches", instant.rule, instant=noun(instant.name), unit=unit)
    is_own = unit.side == army
    hits = aim(
        replace(instant.harm, medic_rule=rules.MEDIC_WIDER) if is_own else instant.harm, unit, event
    )
    if hits and not instant.harm.destroys and any(edge.armor for edge in unit.tile.edges):
        event.add("instant.through_armour", rules.ARMOUR)
    if not hits:
        game.summary.headline(
            Rank.NOTABLE, "summary.hq_unharmed", instant=noun(instant.name), hq=unit
        )
    return hits
