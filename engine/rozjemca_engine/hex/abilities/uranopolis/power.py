"""Zasilanie: a machine with no working source beside it is off, as if netted."""

from collections.abc import Iterator

from rozjemca_engine.hex.abilities.common.net import NET, is_netted
from rozjemca_engine.hex.abilities.uranopolis.takeover_circle import circling_nets
from rozjemca_engine.hex.state import Ability, Act, Arrival, Bar, Game, Shape, Unit, cite
from rozjemca_engine.hex.state.board import AROUND
from rozjemca_engine.hex.state.events import say
from rozjemca_engine.hex.state.holds import Aim, Claims
from rozjemca_engine.hex.state.influence import Influence, reached_by

NO_POWER = cite("hex.uranopolis.zasilanie.brak", "base")
POWER_SOURCE_OFF = cite("hex.uranopolis.zasilanie.zrodlo", "base")
POWER_LEFT = cite("hex.uranopolis.zasilanie.ruch", "interpretation")
POWER_SCOPER = cite("hex.uranopolis.zasilanie.skoper", "base")
POWER_TAKEN_OVER = cite("hex.uranopolis.zasilanie.przejecie", "interpretation")
POWER_NETTER = cite("hex.uranopolis.zasilanie.sieciarz", "base")
POWER_CIRCLE = cite("hex.uranopolis.zasilanie.petla-przejecia", "base")

_BOLT = "M3-9-6 2H-1L-3 9 6-2H1z"


class Power(Ability):
    id = edge = link = "power"
    rule = cite("hex.uranopolis.zasilanie", "base")
    icon = _BOLT
    shape = Shape(_BOLT, "#ffe95e", 14)

    def disables(self, influence: Influence, claims: Claims) -> None:
        for machine in _machines(influence):
            if influence.side_of(machine) == machine.tile.army:
                claims.marked.setdefault(machine, []).append(self)

    def restores(self, influence: Influence, claims: Claims) -> None:
        """Start the machines from cold, so that none can keep its own source free by its nets."""
        for net, answering in _circles(influence, claims):
            influence.void.update([net, *answering])
            influence.settle(claims)
        tried: list[set[Unit]] = [set()]
        while (running := self._supplied(influence, claims)) not in tried:
            tried.append(running)
            self._start(influence, claims, running)
        if running != tried[-1]:
            # Some cut their own supply by running. Those stay off.
            self._start(influence, claims, running.intersection(*tried[tried.index(running) :]))

    def _supplied(self, influence: Influence, claims: Claims) -> set[Unit]:
        machines = (unit for unit, causes in claims.marked.items() if self in causes)
        return {machine for machine in machines if working_sources(influence, machine)}

    def _start(self, influence: Influence, claims: Claims, running: set[Unit]) -> None:
        marked = {
            unit: left
            for unit, causes in claims.marked.items()
            if (left := [each for each in causes if each is not self or unit not in running])
        }
        influence.settle(Claims(claims.aims, marked))


POWER = Power()


class NeedsPower(Ability):
    id = trait = "needs-power"
    rule = POWER.rule
    icon = "M-3-9v5M3-9v5M-6-4H6V0A6 5 0 0 1-6 0zM0 5v5"
    brings = (POWER,)

    def forbids(self, game: Game, unit: Unit, act: Act) -> Bar | None:
        if act == "be-targeted" or not _is_off(game.table.influence, unit):
            return None
        return Bar(say("state.unpowered"), [NO_POWER])

    def on_arrival(self, game: Game, arrival: Arrival) -> None:
        if arrival.unit and arrival.event.arrows and _is_off(game.table.influence, arrival.unit):
            arrival.event.add("power.stuck", POWER_LEFT)

    def explains(self, game: Game, before: Influence | None) -> None:
        influence = game.table.influence
        if not before:
            for (machine, taker), ((taken, _), *_) in _circles(influence, _all_claims(influence)):
                game.tell("power.circle", POWER_CIRCLE, unit=machine, taker=taker, taken=taken)
        for machine in _machines(influence):
            is_off = _is_off(influence, machine)
            if before and machine in before.units.values() and is_off == _is_off(before, machine):
                continue
            if is_off:
                self._tell_off(game, machine)
            elif machine.is_taken_over:
                game.tell("power.taken_over", POWER_TAKEN_OVER, unit=machine)
            else:
                sources = working_sources(influence, machine)
                game.tell("power.on", self.rule, unit=machine, sources=sources)

    def _tell_off(self, game: Game, machine: Unit) -> None:
        influence, units = game.table.influence, game.table.units
        event = game.tell("power.off", self.rule, NO_POWER, unit=machine)
        prey = [victim for netter, victim in influence.holds.claims.aims if netter is machine]
        for source in (unit for unit in _wired(machine, units) if unit.side == machine.side):
            if source.cell == game.table.covered:
                event.add("power.source_covered", POWER_SOURCE_OFF, source=source)
            elif is_netted(influence, source):
                event.add("power.source_netted", POWER_SOURCE_OFF, source=source)
                if set(prey) & set(influence.holds.holders[source]):
                    event.add("power.netter_wins", POWER_NETTER, unit=machine)
            elif capture := influence.captured.get(source):
                cited = POWER_SCOPER if capture.side else capture.rule
                event.add("power.source_captured", cited, source=source, captor=capture.by)
            elif source in prey:
                event.cite(POWER_NETTER)
                game.leave_out("gap.own_source", unit=machine)


NEEDS_POWER = NeedsPower()


def _machines(influence: Influence) -> list[Unit]:
    return [unit for unit in influence.units.values() if NEEDS_POWER in unit.tile.traits]


def _is_off(influence: Influence, unit: Unit) -> bool:
    return POWER in influence.holds.claims.marked.get(unit, ())


def _all_claims(influence: Influence) -> Claims:
    """The nets as they are aimed, void ones too."""
    claims = Claims()
    NET.disables(influence, claims)
    return claims


def _circles(influence: Influence, claims: Claims) -> Iterator[tuple[Aim, list[Aim]]]:
    def sources_of(unit: Unit) -> list[Unit]:
        is_machine = NEEDS_POWER in unit.tile.traits and influence.side_of(unit) == unit.tile.army
        wired = _wired(unit, influence.units) if is_machine else []
        return [source for source in wired if influence.side_of(source) == unit.tile.army]

    return circling_nets(influence, claims, sources_of)


def _by_edge(source: Unit, machine: Unit) -> bool:
    return machine.cell in source.pointed_at(POWER)


def _by_link(source: Unit, machine: Unit) -> bool:
    return any(POWER in link.printed for _, link in reached_by(source, {machine.cell: machine}))


def _wired(machine: Unit, units: dict[str, Unit]) -> list[Unit]:
    """The sources of any side that touch it, working or not."""
    near = (units[cell] for cell in sorted(AROUND[machine.cell]) if cell in units)
    sources = (unit for unit in near if POWER in unit.tile.abilities)
    return [unit for unit in sources if _by_edge(unit, machine) or _by_link(unit, machine)]


def working_sources(influence: Influence, machine: Unit) -> list[Unit]:
    """An edge is no module feature, so it serves its own side even beside a Skoper."""
    side = influence.side_of(machine)
    return [
        source
        for source in _wired(machine, influence.units)
        if not influence.is_disabled(source)
        if side
        == (influence.side_of if _by_edge(source, machine) else influence.side_served_by)(source)
    ]
