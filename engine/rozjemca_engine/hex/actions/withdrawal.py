"""Wycofanie."""

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.events import IllegalActionError
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.harm.hits import Harm, Hit
from rozjemca_engine.hex.harm.medics import linked_medics
from rozjemca_engine.hex.harm.wounds import strike
from rozjemca_engine.hex.scenario.actions import Withdraw
from rozjemca_engine.hex.summary import Rank
from rozjemca_engine.hex.terms import PARTISANS
from rozjemca_engine.hex.unit import Unit
from rozjemca_engine.hex.wording import army_name

_WITHDRAWAL = Harm("cause.withdrawal", medic_rule=None)


def withdraw(game: Game, action: Withdraw) -> None:
    table, cell = game.table, action.target
    if cell in table.foundations and cell not in table.units:
        raise IllegalActionError("illegal.only_a_foundation", rules.WITHDRAWAL_FOUNDATION, at=cell)
    unit = game.unit_at(cell, rules.WITHDRAWAL, on_trap=rules.DISARMING_INSTANT)
    if unit.tile.kind == "hq":
        raise IllegalActionError("illegal.withdraw_hq", rules.WITHDRAWAL_HQ, unit=unit)
    if unit.side == PARTISANS:
        error = IllegalActionError("illegal.withdraw_own", rules.WITHDRAWAL, unit=unit)
        error.event.add_takeover(unit)
        raise error
    if unit.tile.kind == "object":
        _wound_object(game, unit)
    else:
        _send_back(game, unit)


def _wound_object(game: Game, unit: Unit) -> None:
    event = game.log.tell("withdrawal.object", rules.WITHDRAWAL_OBJECT, unit=unit)
    strike(game, [Hit(_WITHDRAWAL, unit, event)])
    game.summary.headline(Rank.SURPRISING, "summary.withdrawal_object", unit=unit)


def _send_back(game: Game, unit: Unit) -> None:
    table, owner = game.table, army_name(unit.tile.army)
    event = game.log.tell("withdrawal.unit", rules.WITHDRAWAL, unit=unit, army=owner)
    event.removed.append(unit.cell)
    if unit.is_taken_over:
        event.add("withdrawal.first_owner", rules.WITHDRAWAL_TAKEN)
    if table.influence.is_netted(unit):
        event.add("withdrawal.netted", rules.WITHDRAWAL_NETTED)
    if linked_medics(game, unit):
        event.add("withdrawal.no_medic", rules.WITHDRAWAL_MEDIC)
    table.remove(unit)
    table.piles.setdefault(unit.tile.army, []).insert(0, unit.entry)
    if unit.wounds or unit.markers:
        game.log.tell("withdrawal.markers", rules.WITHDRAWAL_MARKERS, unit=unit)
    if table.last_tile_drawn:
        game.log.tell("withdrawal.last_turn", rules.WITHDRAWAL_LAST_TURN)
    else:
        game.log.tell("withdrawal.drawn_first", rules.WITHDRAWAL, army=owner)
    game.summary.headline(Rank.NOTABLE, "withdrawal.unit", unit=unit, army=owner)
