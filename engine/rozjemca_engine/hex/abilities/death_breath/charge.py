"""Szarża: at the end of a phase, a unit may step onto the hex of an enemy that it has killed."""

from rozjemca_engine.hex.abilities.death_breath.kills import KILLS, killers
from rozjemca_engine.hex.base.arrivals import arrive
from rozjemca_engine.hex.base.asking import bar, hex_option
from rozjemca_engine.hex.state import Ability, Game, Rank, Unit, cite, fresh
from rozjemca_engine.hex.state.board import CELLS
from rozjemca_engine.hex.state.events import Pick, say

CHARGE_TERMS = cite("hex.death-breath.szarza.warunki", "interpretation")
CHARGE_NEW_HEX = cite("hex.death-breath.szarza.nowe-pole", "base")

# By a killer and the side that it killed for, its victims' hexes.
_EARNED = fresh(dict[tuple[Unit, str], list[str]])


class Charge(Ability):
    id = trait = "charge"
    rule = cite("hex.death-breath.szarza", "base")
    icon = "M0 9V-8M-6-2 0-8 6-2M-6 4v5M6 4v5"
    brings = (KILLS,)

    def on_death(self, game: Game, unit: Unit) -> None:
        for killer in killers(game, unit):
            if self in killer.tile.traits and killer.side != unit.side and unit.cell in CELLS:
                game.table.memory(_EARNED).setdefault((killer, killer.side), []).append(unit.cell)

    def on_change(self, game: Game) -> None:
        table, earned = game.table, game.table.memory(_EARNED)
        if not earned:
            return
        chargers = {
            unit: sorted(cells)
            for (unit, side), cells in earned.items()
            if table.holds(unit) and unit.side == side and self._is_free(game, unit)
        }
        earned.clear()
        for unit in sorted(chargers, key=lambda unit: unit.cell):
            free = [cell for cell in chargers[unit] if cell not in table.units]
            if free and table.holds(unit):
                self._offer(game, unit, free)

    def _is_free(self, game: Game, unit: Unit) -> bool:
        if found := bar(game, unit, "move"):
            game.tell("rush.barred", CHARGE_TERMS, *found.rules, unit=unit, why=found.why)
        return not found

    def _offer(self, game: Game, unit: Unit, cells: list[str]) -> None:
        options = [Pick("none", say("choice.no_rush")), *(hex_option(game, at) for at in cells)]
        to = game.ask(unit, "charge", "choice.rush", options)
        if to not in cells:
            game.tell("rush.declined", self.rule, CHARGE_TERMS, unit=unit)
            return
        event = game.report(Rank.NOTABLE, "rush.made", self.rule, CHARGE_TERMS, unit=unit, to=to)
        if game.phase:
            event.add("rush.new_hex", CHARGE_NEW_HEX)
        arrive(game, event.arrow(unit.cell, to, "move"), (unit, to, unit.facing))
