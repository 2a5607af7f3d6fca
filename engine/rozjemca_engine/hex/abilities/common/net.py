"""The net on an edge, and the markers that hold a unit as it does."""

from rozjemca_engine.hex.state import Ability, Act, Bar, Game, Shape, Table, Unit, cite
from rozjemca_engine.hex.state.blows import Hit
from rozjemca_engine.hex.state.board import AROUND
from rozjemca_engine.hex.state.events import Event, say
from rozjemca_engine.hex.state.holds import Claims, Holds
from rozjemca_engine.hex.state.influence import Influence

MEDIC_NETTED = cite("hex.podstawy.medyk.siec", "base")
NET_MOVEMENT = cite("hex.podstawy.siec.ruch", "base")
NET_HQ_ATTACK = cite("hex.podstawy.siec.atak-sztabu", "base")
MEDIC_NETTED_PATIENT = cite("hex.podstawy.medyk.chroniony-w-sieci", "base", unconfirmed=True)
NET_RELEASE = cite("hex.podstawy.siec.uwolnienie", "base")
NET_CHAIN = cite("hex.podstawy.siec.lancuch", "base")
NET_HQ = cite("hex.podstawy.siec.sztab", "base")
NET_MUTUAL = cite("hex.podstawy.siec.wzajemna", "base")
NET_MUTUAL_REST = cite("hex.podstawy.siec.wzajemna.pozostale", "base")
NET_CYCLE = cite("hex.podstawy.siec.petla", "interpretation")

_RULES: dict[Act, str] = {
    "protect": MEDIC_NETTED,
    **dict.fromkeys(("move", "be-moved", "push"), NET_MOVEMENT),
}
_NOTHING = Holds(Claims(), {}, [], [])


class Net(Ability):
    id = edge = "net"
    rule = cite("hex.podstawy.siec", "base")
    shape = Shape(
        "M-20-41H20L13-27H-13z",
        "#122",
        lines="M-20-41H20L13-27H-13zM-16-34H16M-10-41-6.5-27M0-41v14M10-41 6.5-27",
        line_colour="#c9d1d8",
        line_width=1.5,
        is_band=True,
    )

    def disables(self, influence: Influence, claims: Claims) -> None:
        for unit in [unit for unit in influence.units.values() if self in unit.face.marked]:
            for direction in unit.face.marked[self]:
                victim = influence.units.get(AROUND[unit.cell][direction])
                is_enemy = victim and influence.side_of(victim) != influence.side_of(unit)
                if victim and (is_enemy or influence.table.harms_friends(unit, direction)):
                    claims.aims.append((unit, victim))

    def forbids(self, game: Game, unit: Unit, act: Act) -> Bar | None:
        influence = game.table.influence
        if (
            unit not in influence.holds.holders
            or act == "be-targeted"
            or not is_netted(influence, unit)
        ):
            return None
        rule = NET_HQ_ATTACK if act == "attack" and unit.is_hq else _RULES.get(act, self.rule)
        return Bar(say("state.netted"), [rule, *(marker.rule for marker in net_markers(unit))])

    def on_rescue(self, game: Game, hit: Hit) -> None:
        if is_netted(game.table.influence, hit.victim):
            hit.event.add("medic.netted_patient", MEDIC_NETTED_PATIENT)

    def explains(self, game: Game, before: Influence | None) -> None:
        influence = game.table.influence
        was, now = before.holds if before else _NOTHING, influence.holds
        for unit in () if before else now.claims.marked:
            for marker in net_markers(unit)[:1]:
                event = game.tell(
                    "net.marker", marker.rule, self.rule, unit=unit, marker=marker.name
                )
                self._tell_what_is_off(now, unit, event)
        for unit in was.holders:
            had_net = was.holders[unit] or any(map(_is_net, was.claims.marked[unit]))
            if had_net and game.table.holds(unit) and not is_netted(influence, unit):
                game.tell("net.released", NET_RELEASE if game.in_battle else self.rule, unit=unit)
        for unit, netters in now.holders.items():
            if netters and netters != was.holders.get(unit):
                self._tell_hold(game, now, unit, netters)
        if now.claims.aims:
            _tell_cancelled(game, was, now)

    def _tell_hold(self, game: Game, now: Holds, unit: Unit, netters: list[Unit]) -> None:
        event = game.tell("net.holds", self.rule, netters=netters, unit=unit)
        for netter in netters:
            event.arrow(netter.cell, unit.cell, "net")
        for friend in (netter for netter in netters if netter.side == unit.side):
            for cause in (each for each in friend.markers if isinstance(each, Wild)):
                event.add("net.spider", cause.net_rule, cause=cause.name)
        if not net_markers(unit):
            self._tell_what_is_off(now, unit, event)

    def _tell_what_is_off(self, now: Holds, unit: Unit, event: Event) -> None:
        if spared := [victim for netter, victim in now.claims.aims if netter is unit]:
            cited = [marker.netter_rule for marker in net_markers(unit)] or [NET_CHAIN]
            event.add("net.own_nets_off", *cited, unit=unit, spared=spared)
        if unit.is_hq:
            event.add("net.hq_off", NET_HQ)
        elif unit.tile.is_module:
            event.add("net.module_off", self.rule)


NET = Net()


class NetMarker(Ability):
    """Its bearer is netted, and no net of its own cancels that."""

    brings = (NET,)
    netter_rule = NET_CHAIN

    def disables(self, influence: Influence, claims: Claims) -> None:
        for unit in influence.units.values():
            if self in unit.markers:
                claims.marked.setdefault(unit, []).append(self)

    def caught(self, table: Table) -> list[Unit]:
        """The bearer of each of these markers on the board, a covered one too."""
        return [unit for unit in table.units.values() for marker in unit.markers if marker is self]

    def entries(self, table: Table) -> list[tuple[str, int, str]]:
        """The path to each of them in the scenario, in its order."""
        return sorted(("units", unit.index, "markers") for unit in self.caught(table))


class Wild(Ability):
    """A marker whose bearer attacks and nets its own side too."""

    net_rule: str

    def harms_friends(self, unit: Unit, direction: int) -> bool:
        return self in unit.markers


def _is_net(marker: Ability) -> bool:
    return isinstance(marker, NetMarker)


def net_markers(unit: Unit) -> list[NetMarker]:
    return [marker for marker in unit.markers if isinstance(marker, NetMarker)]


def is_netted(influence: Influence, unit: Unit) -> bool:
    """A unit may also be switched off in other ways."""
    holders = influence.holds.holders.get(unit)
    return holders is not None and bool(holders or net_markers(unit))


def _tell_cancelled(game: Game, was: Holds, now: Holds) -> None:
    for first, second in now.mutual:
        if first.cell < second.cell and (first, second) not in was.mutual:
            event = game.tell("net.mutual", NET_MUTUAL, first=first, second=second)
            netting = {netter for holders in now.holders.values() for netter in holders}
            if any(u in netting or (u.face.arms and u not in now.holders) for u in (first, second)):
                event.add("net.mutual_rest", NET_MUTUAL_REST)
    for cycle in now.cycles:
        if cycle not in was.cycles:
            game.tell("net.cycle", NET_CYCLE, units=cycle)
