"""The Dziura: it pulls a neighbour in, and destroys the enemy on it as a Battle ends."""

from collections.abc import Iterator

from rozjemca_engine.hex.abilities.common.actions import ask_at, ask_target, using
from rozjemca_engine.hex.base.arrivals import arrive
from rozjemca_engine.hex.base.asking import require, spend_once, unit_at
from rozjemca_engine.hex.base.harm.medics import linked_medics
from rozjemca_engine.hex.base.harm.wounds import aim
from rozjemca_engine.hex.state import Ability, Arrival, Deed, Game, Rank, Table, Unit, cite, fresh
from rozjemca_engine.hex.state.blows import Harm, Hit
from rozjemca_engine.hex.state.board import TOUCHING
from rozjemca_engine.hex.state.events import IllegalActionError

HOLE_PULL = cite("hex.sharrash.dziura.wciaganie", "base")
HOLE_PULL_HQ = cite("hex.sharrash.dziura.wciaganie.sztab", "interpretation")
HOLE_VICTIMS = cite("hex.sharrash.dziura.ofiary", "base")

# The enemies that stood on a Hole as this turn began, and where.
_HELD = fresh(dict[Unit, str])


class Hole(Ability):
    id = foundation = "dziura"
    spellings = ("hole",)
    rule = cite("hex.sharrash.dziura", "base")
    icon = "M-22-8a22 12 0 1 0 44 0 22 12 0 1 0-44 0M-11-6a11 5 0 1 0 22 0 11 5 0 1 0-22 0"
    colour = "#b39a7d"
    harm = Harm("cause.hole", None, True, {"hq": HOLE_VICTIMS, "object": HOLE_VICTIMS})
    actions = (using("hole", ask_at("hole"), ask_target("pulled_in")),)

    def run(self, game: Game, deed: Deed) -> None:
        table, cell = game.table, deed.at
        hole = table.foundations.get(cell)
        if hole is None or hole.kind is not self:
            raise IllegalActionError("illegal.no_hole", HOLE_PULL, at=cell)
        if standing := table.units.get(cell):
            raise IllegalActionError("illegal.hole_taken", HOLE_PULL, unit=standing)
        spend_once(game, (cell, self), "illegal.hole_spent", HOLE_PULL)
        unit = unit_at(game, deed.targets[0], HOLE_PULL)
        if unit.side == hole.army or unit.cell not in TOUCHING[cell]:
            key = "illegal.hole_own" if unit.side == hole.army else "illegal.hole_far"
            raise IllegalActionError(key, HOLE_PULL, unit=unit, at=cell)
        require(game, unit, "be-moved", "illegal.cannot_be_pulled_in", HOLE_PULL)
        event = game.report(Rank.ROUTINE, "hole.pulls", HOLE_PULL, unit=unit, at=cell)
        if unit.is_hq:
            event.add("hole.pulls_hq", HOLE_PULL_HQ)
        if cell in table.memory(_HELD).values():
            event.add("hole.freed", HOLE_PULL_HQ)
            game.leave_out("gap.hole_freed")
        arrive(game, event.arrow(unit.cell, cell, "push"), (unit, cell, unit.facing))

    def _standing(self, table: Table) -> Iterator[tuple[Unit, bool]]:
        """Each unit on a Hole, and whether it is that Hole's enemy."""
        for cell, hole in table.foundations.items():
            if hole.kind is self and (unit := table.active.get(cell)):
                yield unit, unit.side != hole.army

    def at_close(self, game: Game) -> Iterator[Hit]:
        for unit, is_enemy in self._standing(game.table):
            if not is_enemy or unit.is_hq:
                key = "hole.spares_hq" if is_enemy else "hole.spares_own"
                game.tell(key, HOLE_VICTIMS, unit=unit)
                continue
            event = game.tell("hole.swallows", self.rule, unit=unit)
            if linked_medics(game, unit):
                event.add("hole.no_medic", HOLE_VICTIMS)
            yield from aim(self.harm, unit, event)

    def at_start(self, game: Game) -> None:
        held = game.table.memory(_HELD)
        held.clear()
        held.update({unit: unit.cell for unit, is_enemy in self._standing(game.table) if is_enemy})

    at_turn_end = at_start

    def on_arrival(self, game: Game, arrival: Arrival) -> None:
        # A unit that walks off does so in its own turn, so before Sharrash's begins.
        if arrival.unit and arrival.event.kind == "move":
            game.table.memory(_HELD).pop(arrival.unit, None)
