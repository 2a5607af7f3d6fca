"""Laying traps: by a tile as it is played, by Taktyka, and by the launcher."""

from collections.abc import Collection

from rozjemca_engine.hex.abilities.common.actions import ask_at
from rozjemca_engine.hex.abilities.partyzanci.pool import PARTISANS, UNKNOWN, TrapPool
from rozjemca_engine.hex.abilities.partyzanci.trap_kinds import TRAP_KINDS
from rozjemca_engine.hex.abilities.partyzanci.traps import ACTIVATION, TRAPS
from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.asking import require, require_room
from rozjemca_engine.hex.state import (
    Ability,
    Action,
    Arrival,
    Deed,
    Game,
    Key,
    Need,
    Rank,
    Shape,
    Unit,
    cite,
)
from rozjemca_engine.hex.state.board import RAYS, WATER
from rozjemca_engine.hex.state.events import Event, IllegalActionError

ARMING_NETTED = cite("hex.pulapki.uzbrojenie.siec", "interpretation", switch="arm_when_netted")
DISARMING_REARM = cite("hex.pulapki.rozbrojenie.ponowne-uzbrojenie", "interpretation")
LAUNCHER_NETTED = cite("hex.partyzanci.sztab.siec", "interpretation")
LAUNCHER_TURNED = cite("hex.partyzanci.sztab.obrot", "interpretation")
LAUNCHER_OVER_TILES = cite(
    "hex.partyzanci.sztab.ponad-zetonami", "interpretation", switch="launcher_over_tiles"
)
TRAP_WATER = cite("hex.pulapki.zasady.woda", "rulebook")
TRAP_EMPTY_HEX = cite("hex.pulapki.zasady.puste-pole", "rulebook")
TRAP_POOL = cite("hex.pulapki.zasady.pula", "rulebook")

_KINDS = (*TRAP_KINDS, UNKNOWN)
_NEEDS = (ask_at("where"), Need("trap", "option", "trap", options=_KINDS))


class Arming(Ability):
    id = trait = "arm-traps"
    edge = "trap"
    rule = cite("hex.pulapki.uzbrojenie", "rulebook")
    shape = Shape("M0-7 8 0 0 7-8 0z", "#ff9a4d", lines="M0 0v.1")
    keys = (
        Key("place", "arm", need=Need("arm", "edges", "arm", True, _KINDS)),
        Key("options", "arm_when_netted", bool, False),
    )

    def printed_on(self, kind: str, traits: Collection[Ability]) -> Ability:
        return LAUNCHER if kind == "hq" or LAUNCHER in traits else self

    def before_action(self, game: Game, deed: Deed) -> None:
        """Checked before the unit is put down, so that no trap is turned over for a lost cause."""
        if not deed.keys.get("arm"):
            return
        require_room(game, deed.at, rules.PLACING, deed.played)
        unit = Unit(deed.played, deed.at, deed.facing or 0)
        marked = unit.pointed_at(self)
        for cell in deed.keys["arm"]:
            _require_land(cell)
            if not marked:
                raise IllegalActionError("illegal.arms_nothing", self.rule, unit=unit)
            if cell not in marked:
                cited = (*unit.tile.leaflet_rules, self.rule)
                raise IllegalActionError("illegal.unmarked_hex", *cited, unit=unit, at=cell)

    def on_placed(self, game: Game, unit: Unit, deed: Deed) -> None:
        if unit.cell != deed.at or not (traps := deed.keys["arm"]):
            return
        if unit.is_taken_over:
            raise IllegalActionError("illegal.arms_when_taken", rules.TAKEOVER_SIDE, unit=unit)
        is_held = game.table.influence.is_disabled(unit)
        if is_held and not game.options["arm_when_netted"]:
            raise IllegalActionError("illegal.arms_in_net", ARMING_NETTED, unit=unit)
        for cell, kind in sorted(traps.items()):
            _require_empty(game, cell)
            event = _lay(game, cell, kind, "armed.by_unit", *unit.tile.leaflet_rules, unit=unit)
            event.arrow(unit.cell, cell, "arm")
            if is_held:
                event.add("armed.in_net", ARMING_NETTED)
        game.headline(Rank.NOTABLE, "summary.placed_and_armed", unit=unit, count=len(traps))
        # Said whatever the kinds are: saying it only of the same marker would give the trap away.
        if any(told.action == game.action and told.kind == "disarmed" for told in game.events):
            event.add("armed.after_disarming", DISARMING_REARM)


class Tactics(Ability):
    id = instant = "place-trap"
    rule = cite("hex.partyzanci.taktyka", "rulebook")
    icon = "M0-9 9 0 0 9-9 0zM0 0v.2"
    army = PARTISANS
    actions = (Action("tactics", {"do": "arm", "by": "tactics"}, _NEEDS, army=PARTISANS),)

    def run(self, game: Game, deed: Deed) -> None:
        _require_empty(game, deed.at)
        _lay(game, deed.at, deed.keys["trap"], "armed.by_tactics", self.rule)

    def on_arrival(self, game: Game, arrival: Arrival) -> None:
        if arrival.event.kind == "push" and arrival.moved_by and arrival.moved_by.side == PARTISANS:
            arrival.event.cite(self.rule)


class Launcher(Ability):
    id = trait = "trap-launcher"
    rule = cite("hex.partyzanci.sztab.wyrzutnia", "rulebook")
    shape = Shape("M0-8 8-2 4 1V8H-4V1L-8-2z", "#ff9a4d", lines="M0 0v.1")
    keys = (Key("options", "launcher_over_tiles", bool, True),)
    actions = (Action("launcher", {"do": "arm", "by": "launcher"}, _NEEDS, army=PARTISANS),)

    def run(self, game: Game, deed: Deed) -> None:
        table, cell = game.table, deed.at
        _require_empty(game, cell)
        lines = [
            (unit, [at for at, _ in RAYS[unit.cell][direction]])
            for unit in table.units.values()
            for direction in unit.face.marked.get(self, ())
            if unit.side == PARTISANS
        ]
        if not lines:
            raise IllegalActionError("illegal.no_launcher", self.rule)
        hq, line = max(lines, key=lambda launcher: cell in launcher[1])
        require(game, hq, "use", "illegal.launcher_off", LAUNCHER_NETTED)
        if (hq, self) in game.spent:
            turned = () if (hq, self, hq.facing) in game.spent else (LAUNCHER_TURNED,)
            raise IllegalActionError("illegal.launcher_spent", self.rule, *turned, hq=hq)
        if cell not in line:
            raise IllegalActionError("illegal.off_the_line", self.rule, hq=hq, at=cell)
        before = line[: line.index(cell)]
        passed = [table.units[at] for at in before if at in table.units]
        if passed and not game.options["launcher_over_tiles"]:
            raise IllegalActionError("illegal.line_blocked", LAUNCHER_OVER_TILES, unit=passed[0])
        game.spent |= {(hq, self), (hq, self, hq.facing)}
        event = _lay(game, cell, deed.keys["trap"], "armed.by_launcher", self.rule, hq=hq)
        event.arrow(hq.cell, cell, "arm")
        if passed:
            event.add("armed.over_units", LAUNCHER_OVER_TILES, units=passed)
        elif any(at in table.foundations for at in before):
            event.add("armed.over_foundation", LAUNCHER_OVER_TILES)


ARMING, LAUNCHER = Arming(), Launcher()


def _require_land(cell: str) -> None:
    if cell in WATER:
        raise IllegalActionError("illegal.trap_on_water", TRAP_WATER, at=cell)


def _require_empty(game: Game, cell: str) -> None:
    _require_land(cell)
    require_room(game, cell, TRAP_EMPTY_HEX)
    if cell in game.table.foundations:
        raise IllegalActionError("illegal.trap_on_foundation", TRAP_EMPTY_HEX, at=cell)
    if game.table.token_on(cell):
        raise IllegalActionError("illegal.trap_on_trap", TRAP_EMPTY_HEX, at=cell)


def _lay(game: Game, cell: str, kind: str, key: str, *cited: str, **values: object) -> Event:
    pool = game.table.memory(TrapPool)
    if not pool.has(kind):
        reason = "illegal.pool_empty" if kind == UNKNOWN else "illegal.not_in_pool"
        raise IllegalActionError(reason, TRAP_POOL, ACTIVATION, at=cell)
    pool.lay(cell, kind)
    game.table.hooks = game.table.hooks.admitting([TRAPS])
    game.headline(Rank.ROUTINE, "summary.armed", at=cell)
    return game.tell(key, *cited, ARMING.rule, at=cell, **values)
