"""Stalowa Sieć: the one marker that the HQ throws anywhere, and the module that makes it free."""

from rozjemca_engine.hex.abilities.common.actions import ask_at, ask_target, using
from rozjemca_engine.hex.abilities.common.net import NetMarker, is_netted
from rozjemca_engine.hex.abilities.stalowa_policja.cost import pay
from rozjemca_engine.hex.base.asking import unit_at, user
from rozjemca_engine.hex.state import Ability, Bar, Deed, Game, Rank, Table, Unit, cite
from rozjemca_engine.hex.state.board import WATER
from rozjemca_engine.hex.state.events import Event, IllegalActionError, RefusedError, say

ONE_MARKER = cite("hex.stalowa-policja.stalowa-siec.znacznik", "base")
LAND_UNITS_ONLY = cite("hex.stalowa-policja.stalowa-siec.podloze", "base")
COMES_OFF = cite("hex.stalowa-policja.stalowa-siec.zdjecie", "base")
HQ_ABILITY = cite("hex.stalowa-policja.stalowa-siec.sztab-w-sieci", "interpretation")


class Launcher(Ability):
    id = link = "free_net_of_steel"
    rule = cite("hex.stalowa-policja.wyrzutnia-stalowej-sieci", "base")
    icon = "M-2-6H9M-2 0H9M1-9V3M6-9V3M-9 9-3 3"


LAUNCHER = Launcher()


class NetOfSteel(NetMarker):
    id = trait = "net-of-steel"
    marker = "stalowa-siec"
    spellings = ("net of steel",)
    rule = cite("hex.stalowa-policja.stalowa-siec", "base")
    netter_rule = HQ_ABILITY
    icon = "M0-9 9 0 0 9-9 0zM-4.5-4.5l9 9M4.5-4.5l-9 9"
    colour = "#aebfe8"
    actions = (using(id, ask_at("which_unit"), ask_target("whom")),)

    def _thrower(self, table: Table) -> Unit | None:
        return next((unit for unit in table.units.values() if self in unit.tile.traits), None)

    def at_start(self, game: Game) -> None:
        if extra := self.entries(game.table)[1:]:
            raise RefusedError(extra[-1], say("error.one_steel_net"))

    def run(self, game: Game, deed: Deed) -> None:
        table, hq = game.table, user(game, deed)
        if caught := self.caught(table):
            raise IllegalActionError("illegal.steel_net_is_out", ONE_MARKER, unit=caught[0])
        victim = self._victim(game, hq, deed.targets[0])
        if (hq, self) in game.spent:
            game.leave_out("gap.second_throw")
        game.spent.add((hq, self))
        event = game.report(Rank.ROUTINE, "net-of-steel.thrown", self.rule, hq=hq, unit=victim)
        # The price is that of the position before the net lands.
        self._charge(game, hq, event.arrow(hq.cell, victim.cell, "net"))
        table.mark(victim, self)
        game.look_again(event.add("net-of-steel.stays", ONE_MARKER, unit=victim))

    def _victim(self, game: Game, hq: Unit, cell: str) -> Unit:
        victim = unit_at(game, cell, LAND_UNITS_ONLY)
        if victim.side == hq.side or victim.is_hq:
            key = "illegal.own_target" if victim.side == hq.side else "illegal.hq_target"
            raise IllegalActionError(key, self.rule, instant=self.name, unit=victim)
        if cell in WATER:
            raise IllegalActionError("illegal.steel_net_on_water", LAND_UNITS_ONLY, unit=victim)
        return victim

    def _charge(self, game: Game, hq: Unit, event: Event) -> None:
        if launchers := game.table.influence.given(hq, LAUNCHER):
            event.add("net-of-steel.free", LAUNCHER.rule, launcher=launchers[0][0])
            return
        for unit in game.table.bearers(LAUNCHER):
            if unit.tile.army == hq.tile.army:
                event.add("net-of-steel.launcher_off", LAUNCHER.rule, launcher=unit)
        pay(game, hq, event, HQ_ABILITY)

    def _is_in_doubt(self, table: Table) -> bool:
        hq = self._thrower(table)
        return bool(hq and is_netted(table.influence, hq))

    def frees(self, game: Game, unit: Unit, bar: Bar, by_tile: bool) -> None:
        if self in unit.markers and self._is_in_doubt(game.table):
            bar.gap = say("gap.thrower_netted")

    def on_change(self, game: Game) -> None:
        table = game.table
        for unit in self.caught(table):
            hq = self._thrower(table)
            if unit.side == unit.tile.army == (hq.side if hq else "stalowa-policja"):
                self._take_off(game, unit, "net-of-steel.back_home", COMES_OFF)
            elif hq and hq.cell == table.covered:
                self._take_off(game, unit, "net-of-steel.hq_covered", table.cover.rule)
            elif self._is_in_doubt(table) and (game.in_battle or _works_outside_battle(unit)):
                game.leave_out("gap.thrower_netted")

    def _take_off(self, game: Game, unit: Unit, key: str, rule: str) -> None:
        game.table.unmark(unit, self)
        game.tell(key, rule, unit=unit)


def _works_outside_battle(unit: Unit) -> bool:
    return any("disables" in ability.hooks for ability in unit.tile.abilities)
