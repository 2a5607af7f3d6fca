"""Laying traps: by Taktyka, by the launcher, and by a tile as it is played."""

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.board import LINES, NEIGHBOURS, WATER
from rozjemca_engine.hex.events import Event, IllegalActionError
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.scenario.actions import Arm
from rozjemca_engine.hex.summary import Rank
from rozjemca_engine.hex.terms import PARTISANS, UNKNOWN
from rozjemca_engine.hex.unit import Unit


def arm(game: Game, action: Arm) -> None:
    _require_room(game, action.at)
    if action.by == "launcher":
        _launch(game, action)
    else:
        _lay(game, action.at, action.trap, "armed.by_tactics", rules.TACTICS)
    game.summary.headline(Rank.ROUTINE, "summary.armed", at=action.at)


def require_arming_edges(unit: Unit, traps: dict[str, str]) -> None:
    """Checked before the unit is put down, so that no trap is turned over for a lost cause."""
    around = NEIGHBOURS[unit.cell]
    marked = [around[direction] for direction in unit.face.traps]
    for cell in traps:
        if cell in WATER:
            raise IllegalActionError("illegal.trap_on_water", rules.TRAP_WATER, at=cell)
        if unit.tile.launches_traps or not marked:
            raise IllegalActionError("illegal.arms_nothing", rules.ARMING, unit=unit)
        if cell not in marked:
            cited = (*unit.tile.leaflet_rules, rules.ARMING)
            raise IllegalActionError("illegal.unmarked_hex", *cited, unit=unit, at=cell)


def arm_on_placing(game: Game, unit: Unit, traps: dict[str, str], disarmed: bool) -> None:
    is_netted = game.table.influence.is_netted(unit)
    if traps and is_netted and not game.options.arm_when_netted:
        raise IllegalActionError("illegal.arms_in_net", rules.ARMING_NETTED, unit=unit)
    for cell, kind in sorted(traps.items()):
        _require_room(game, cell)
        event = _lay(game, cell, kind, "armed.by_unit", *unit.tile.leaflet_rules, unit=unit)
        event.arrow(unit.cell, cell, "arm")
        if is_netted:
            event.add("armed.in_net", rules.ARMING_NETTED)
    if traps:
        game.summary.headline(Rank.NOTABLE, "summary.placed_and_armed", unit=unit, count=len(traps))
    # Said whatever the kinds are: saying it only of the same marker would give the trap away.
    if traps and disarmed:
        game.log.events[-1].add("armed.after_disarming", rules.DISARMING_REARM)


def _launch(game: Game, action: Arm) -> None:
    table, cell = game.table, action.at
    hq, line = _launcher_facing(game, cell)
    if table.influence.is_netted(hq):
        raise IllegalActionError("illegal.launcher_netted", rules.LAUNCHER_NETTED, hq=hq)
    if (hq, "launcher") in game.spent:
        turned = () if (hq, "launcher", hq.facing) in game.spent else (rules.LAUNCHER_TURNED,)
        raise IllegalActionError("illegal.launcher_spent", rules.LAUNCHER, *turned, hq=hq)
    if not line:
        raise IllegalActionError("illegal.off_the_line", rules.LAUNCHER, hq=hq, at=cell)
    before = line[: line.index(cell)]
    passed = [table.units[at] for at in before if at in table.units]
    if passed and not game.options.launcher_over_tiles:
        raise IllegalActionError("illegal.line_blocked", rules.LAUNCHER_OVER_TILES, unit=passed[0])
    game.spent |= {(hq, "launcher"), (hq, "launcher", hq.facing)}
    event = _lay(game, cell, action.trap, "armed.by_launcher", rules.LAUNCHER, hq=hq)
    event.arrow(hq.cell, cell, "arm")
    if passed:
        event.add("armed.over_units", rules.LAUNCHER_OVER_TILES, units=passed)
    elif any(at in table.foundations for at in before):
        event.add("armed.over_foundation", rules.LAUNCHER_OVER_TILES)


def _launcher_facing(game: Game, cell: str) -> tuple[Unit, tuple[str, ...]]:
    """The Partyzanci's launcher, with its line through `cell` if it has one."""
    launchers = [
        (unit, line if cell in line else ())
        for unit in game.table.units.values()
        if unit.side == PARTISANS and unit.tile.launches_traps
        for line in (LINES[unit.cell][direction] for direction in unit.face.traps)
    ]
    if not launchers:
        raise IllegalActionError("illegal.no_launcher", rules.LAUNCHER)
    return max(launchers, key=lambda launcher: bool(launcher[1]))


def _require_room(game: Game, cell: str) -> None:
    if cell in WATER:
        raise IllegalActionError("illegal.trap_on_water", rules.TRAP_WATER, at=cell)
    game.require_no_unit(cell, rules.TRAP_EMPTY_HEX)
    if cell in game.table.foundations:
        raise IllegalActionError("illegal.trap_on_foundation", rules.TRAP_EMPTY_HEX, at=cell)
    if cell in game.table.traps.laid:
        raise IllegalActionError("illegal.trap_on_trap", rules.TRAP_EMPTY_HEX, at=cell)


def _lay(game: Game, cell: str, kind: str, key: str, *cited: str, **values: object) -> Event:
    if not game.table.traps.has(kind):
        reason = "illegal.pool_empty" if kind == UNKNOWN else "illegal.not_in_pool"
        raise IllegalActionError(reason, rules.TRAP_POOL, rules.ACTIVATION, at=cell)
    game.table.traps.lay(cell, kind)
    return game.log.tell(key, *cited, rules.ARMING, at=cell, **values)
