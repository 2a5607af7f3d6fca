"""Playing a unit or a Foundation, and shifting Ruchome piaski."""

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.board import ADJACENT, CELLS, DIRECTIONS
from rozjemca_engine.hex.events import IllegalActionError
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.scenario.actions import LayFoundation, Place, Shift
from rozjemca_engine.hex.summary import Rank
from rozjemca_engine.hex.table import Foundation
from rozjemca_engine.hex.terms import FOUNDATION_NAMES, PARTISANS, QUICKSAND
from rozjemca_engine.hex.traps.arming import arm_on_placing, require_arming_edges
from rozjemca_engine.hex.traps.arrival import arrive, arrive_foundation
from rozjemca_engine.hex.unit import Unit
from rozjemca_engine.hex.wording import army_name, facing_name


def place(game: Game, action: Place) -> None:
    table, cell = game.table, action.at
    game.require_no_unit(cell, rules.PLACING)
    unit = Unit(action.tile, cell, DIRECTIONS.index(action.facing))
    require_arming_edges(unit, action.arm)
    has_trap = cell in table.traps.laid
    is_last_hex = len(table.units) == len(CELLS) - 1
    values = {"unit": unit, "army": army_name(unit.side), "facing": facing_name(action.facing)}
    event = game.log.tell("place.unit", rules.PLACING, **values)
    game.summary.headline(Rank.ROUTINE, "summary.placed", unit=unit)
    if cell in table.foundations:
        event.add("place.on_foundation", rules.FOUNDATION)
    if is_last_hex and has_trap:
        event.add("place.trap_first", rules.ACTIVATION_LAST_HEX)
    arrive(game, unit, cell, unit.facing, event)
    if table.units.get(cell) is unit:
        arm_on_placing(game, unit, action.arm, disarmed=has_trap and unit.side == PARTISANS)
    if not table.is_full and not any(map(table.is_empty, CELLS)):
        rule = rules.TRAP_FULL_BOARD if table.traps.laid else rules.FULL_BOARD
        game.log.tell("place.not_full", rule)
    elif is_last_hex and not table.is_full:
        game.log.tell("place.room_again", rules.FULL_BOARD)


def lay_foundation(game: Game, action: LayFoundation) -> None:
    _require_room(game, action.at)
    values = {"at": action.at, "name": FOUNDATION_NAMES[action.kind]}
    event = game.log.tell(
        "foundation.laid", rules.FOUNDATION, army=army_name(action.army), **values
    )
    game.summary.headline(Rank.ROUTINE, "foundation.laid", army=army_name(action.army), **values)
    arrive_foundation(game, Foundation(action.army, action.kind), action.at, event)


def shift(game: Game, action: Shift) -> None:
    table, origin, to = game.table, action.origin, action.to
    foundation = table.foundations.get(origin)
    if foundation is None or foundation.kind != QUICKSAND:
        raise IllegalActionError("illegal.no_quicksand", rules.QUICKSAND, at=origin)
    if unit := table.units.get(origin):
        raise IllegalActionError("illegal.quicksand_under", rules.QUICKSAND_DETAILS, unit=unit)
    if to not in ADJACENT[origin]:
        raise IllegalActionError("illegal.not_adjacent", rules.QUICKSAND, origin=origin, to=to)
    _require_room(game, to)
    del table.foundations[origin]
    event = game.log.tell("shift.quicksand", rules.QUICKSAND, origin=origin, to=to)
    game.summary.headline(Rank.ROUTINE, "shift.quicksand", origin=origin, to=to)
    arrive_foundation(game, foundation, to, event.arrow(origin, to, "move"))


def _require_room(game: Game, cell: str) -> None:
    game.require_no_unit(cell, rules.FOUNDATION)
    if cell in game.table.foundations:
        raise IllegalActionError("illegal.foundation_on_foundation", rules.FOUNDATION, at=cell)
