"""Nets, captured modules and bonuses, derived from the units that take part."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rozjemca_engine.hex.board import NEIGHBOURS
from rozjemca_engine.hex.holds import Holds, settle
from rozjemca_engine.hex.terms import NET, RABIES
from rozjemca_engine.hex.tiles import Effects
from rozjemca_engine.hex.unit import Unit

Units = Mapping[str, Unit]
# A module and what it does to one unit.
Grant = tuple[Unit, Effects]


@dataclass(slots=True)
class Influence:
    nets: Holds
    # Each captured module's Skoper, and the side that the module then serves.
    captors: dict[Unit, Unit] = field(default_factory=dict)
    served: dict[Unit, str] = field(default_factory=dict)
    bonuses: dict[Unit, list[Grant]] = field(default_factory=dict)
    penalties: dict[Unit, list[Grant]] = field(default_factory=dict)

    def is_netted(self, unit: Unit) -> bool:
        return unit in self.nets.holders

    def involves(self, unit: Unit) -> bool:
        """Whether it would differ for the other units without `unit`."""
        in_a_net = self.is_netted(unit) or any(unit in aim for aim in self.nets.aims)
        return in_a_net or unit.tile.is_module

    def side_served_by(self, module: Unit) -> str:
        return self.served.get(module, module.side)


def derive(units: Units) -> Influence:
    """`units` is in hex order, and lacks the one under a Sandstorm."""
    influence = Influence(_nets(units))
    netted = influence.nets.holders
    modules = [unit for unit in units.values() if unit.tile.is_module and unit not in netted]
    if scopers := [unit for unit in modules if unit.tile.captures_modules]:
        _capture(influence, scopers, units)
    for module in modules:
        side = influence.side_served_by(module)
        for unit, effects in reached_by(module, units):
            if unit.side == side:
                influence.bonuses.setdefault(unit, []).append((module, effects))
            elif effects.enemy_initiative:
                influence.penalties.setdefault(unit, []).append((module, effects))
    return influence


def reached_by(module: Unit, units: Units) -> Iterator[tuple[Unit, Effects]]:
    """The units of any side at a module's links, whether or not it works."""
    around = NEIGHBOURS[module.cell]
    for direction, effects in module.face.links:
        if (cell := around[direction]) and cell in units:
            yield units[cell], effects
    if module.tile.reaches_whole_board and module.tile.module:
        for unit in units.values():
            yield unit, module.tile.module


def _nets(units: Units) -> Holds:
    aims = []
    marked = []
    for unit in units.values():
        if NET in unit.markers:
            marked.append(unit)
        for direction in unit.face.nets:
            victim = units.get(NEIGHBOURS[unit.cell][direction] or "")
            if victim and (victim.side != unit.side or RABIES in unit.markers):
                aims.append((unit, victim))
    return settle(aims, marked)


def _capture(influence: Influence, scopers: list[Unit], units: Units) -> None:
    aims = [
        (scoper, unit)
        for scoper in scopers
        for unit, effects in reached_by(scoper, units)
        if effects.take_over_module and unit.tile.is_module and unit.tile.kind != "hq"
    ]
    # Skopers settle among themselves as nets do, before any of them captures another module.
    rivals = settle([(a, b) for a, b in aims if b in scopers and a.side != b.side])
    for scoper, captors in rivals.holders.items():
        influence.captors[scoper] = captors[0]
        influence.served[scoper] = captors[0].side
    for scoper, module in aims:
        side = influence.side_served_by(scoper)
        if module not in scopers and module.side != side:
            influence.captors.setdefault(module, scoper)
            influence.served.setdefault(module, side)
