"""Lawina: it sweeps five hexes along one side of the board. What it does to units is not known."""

from rozjemca_engine.hex.abilities.common.actions import ask_target, playing
from rozjemca_engine.hex.abilities.common.damage import DISARMING_INSTANT
from rozjemca_engine.hex.state import Ability, Deed, Game, Rank, cite
from rozjemca_engine.hex.state.board import ADJACENT, CELLS
from rozjemca_engine.hex.state.events import IllegalActionError

# The middle hex of a side has four neighbours: two corners, and two hexes of the inner ring.
_AREAS = {
    frozenset([middle, *(at for at in near if len(ADJACENT[at]) == 3)]): sorted([middle, *near])
    for middle in CELLS
    if len(near := ADJACENT[middle]) == 4
}


class Avalanche(Ability):
    id = instant = "avalanche"
    rule = cite("hex.troglodyci.lawina", "base")
    icon = "M-9-9V8H9zM2-7h.2M7-2h.2M8-8h.2"
    actions = (playing(id, *(ask_target(f"of_side_{n}") for n in "123")),)

    def run(self, game: Game, deed: Deed) -> None:
        table, area = game.table, _AREAS.get(frozenset(deed.targets))
        if not area:
            raise IllegalActionError("illegal.avalanche", self.rule, cells=deed.targets)
        game.report(Rank.ROUTINE, "avalanche.falls", self.rule, cells=area)
        for cell in area:
            if cell in table.foundations:
                values = {"instant": self.name, "name": table.lift(cell).kind.name, "at": cell}
                event = game.report(Rank.NOTABLE, "instant.foundation", self.rule, **values)
                event.removed += [cell] * (cell not in table.units)
            elif token := table.token_on(cell):
                cited = (token.is_untouchable, DISARMING_INSTANT)
                game.tell("instant.trap_stays", *cited, instant=self.name, at=cell)
        if units := [table.units[cell] for cell in area if cell in table.units]:
            game.tell("avalanche.units", self.rule, units=units)
            game.leave_out("gap.avalanche")
