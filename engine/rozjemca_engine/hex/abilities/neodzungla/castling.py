"""Roszada: two adjacent units swap hexes, and neither turns."""

from collections.abc import Sequence

from rozjemca_engine.hex.abilities.common.actions import ask_target, playing
from rozjemca_engine.hex.base.arrivals import arrive
from rozjemca_engine.hex.base.asking import own_unit_at, tell_side
from rozjemca_engine.hex.base.moving import way_out
from rozjemca_engine.hex.state import Ability, Deed, Game, Rank, Unit, cite
from rozjemca_engine.hex.state.board import TOUCHING
from rozjemca_engine.hex.state.events import IllegalActionError

CASTLING_ARRIVAL = cite("hex.neodzungla.roszada.wejscie", "interpretation")
PAIR = (ask_target("swap_first"), ask_target("swap_second"))


def swap(game: Game, first: Unit, second: Unit, rule: str, by_tile: bool = True) -> None:
    """Swap any two units that can move. Only an HQ, and only by a tile, may tear free of a net."""
    try:
        prices = [way_out(game, unit, by_tile and unit.is_hq) for unit in (first, second)]
    except IllegalActionError as error:
        error.event.cite(rule)
        raise
    moves = [(first, second.cell, first.facing), (second, first.cell, second.facing)]
    for pay in filter(None, prices):
        pay()
    event = game.report(Rank.ROUTINE, "castling.swap", rule, first=first, second=second)
    tell_side(event, first, second)
    # A Medic may have died for the unit that tore free, which still takes its hex.
    moves = [move for move in moves if game.table.holds(move[0])]
    for unit, to, _ in moves:
        event.arrow(unit.cell, to, "move")
    if any(to in game.table.foundations for _, to, _ in moves):
        event.add("castling.onto_foundation", CASTLING_ARRIVAL)
    arrive(game, event, *moves)
    if any(game.table.influence.holds.holders.get(unit) for unit, _, _ in moves):
        event.add("castling.into_net", CASTLING_ARRIVAL)


def castle(game: Game, army: str, cells: Sequence[str], rule: str, by_tile: bool = True) -> None:
    """Swap two adjacent units of `army`."""
    first, second = (own_unit_at(game, cell, army, rule) for cell in cells)
    if second.cell not in TOUCHING[first.cell]:
        raise IllegalActionError("illegal.castling_apart", rule, cells=[*cells])
    swap(game, first, second, rule, by_tile)


class Castling(Ability):
    id = instant = "castling"
    rule = cite("hex.neodzungla.roszada", "base")
    icon = "M-4 8V-8M-8-4-4-8 0-4M4-8V8M0 4 4 8 8 4"
    actions = (playing(id, *PAIR),)

    def run(self, game: Game, deed: Deed) -> None:
        castle(game, deed.army, deed.targets, self.rule)


CASTLING = Castling()
