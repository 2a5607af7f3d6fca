"""Which tiles make up an HQ's Macierz, and which modules work on all of them."""

from collections.abc import Collection
from typing import NamedTuple

from rozjemca_engine.hex.abilities.neodzungla.roots import ROOTS
from rozjemca_engine.hex.state import Marks, Unit
from rozjemca_engine.hex.state.board import TOUCHING
from rozjemca_engine.hex.state.influence import Influence, reached_by


class Network(NamedTuple):
    # Its units that take part, in hex order.
    members: list[Unit]
    # The hexes that pass it on, and those of them where only Korzenie do.
    cells: Collection[str]
    roots: list[str]
    spread: dict[Unit, Marks]

    def gifts(self) -> set[tuple[Unit, Unit]]:
        """Each module with each unit that it reaches."""
        return {(module, unit) for module in self.spread for unit in self.members}


def network_of(influence: Influence, hq: Unit, without: Collection[str] = ()) -> Network:
    """What it is while `hq` works, with the hexes in `without` passing nothing on."""
    table, army = influence.table, hq.tile.army
    # A Sandstorm suspends a takeover.
    own = {
        cell
        for cell, unit in table.units.items()
        if unit.tile.army == army and (influence.side_of(unit) == army or cell == table.covered)
    }
    rooted = {cell for cell, laid in table.foundations.items() if laid == (army, ROOTS)} - own
    unreached, cells = (own | rooted).difference(without, [hq.cell]), [hq.cell]
    for cell in cells:
        found = unreached.intersection(TOUCHING[cell])
        unreached -= found
        cells += found
    members = {at: unit for at, unit in influence.units.items() if at in own and at in cells}
    spread = {}
    for module in members.values():
        side = influence.side_served_by(module)
        if module.tile.effects and side and not influence.is_disabled(module):
            for _, link in reached_by(module, members):
                if marks := link.friendly if side == army else link.hostile:
                    spread[module] = marks
    return Network([*members.values()], cells, sorted(rooted.intersection(cells)), spread)
