"""Siedlisko: Cerber lives only beside his HQ."""

from rozjemca_engine.hex.abilities.common.damage import perish
from rozjemca_engine.hex.abilities.common.net import is_netted
from rozjemca_engine.hex.base.harm.medics import linked_medics
from rozjemca_engine.hex.base.harm.wounds import strike
from rozjemca_engine.hex.state import Ability, Arrival, Game, Rank, Table, Unit, cite, fresh
from rozjemca_engine.hex.state.board import TOUCHING
from rozjemca_engine.hex.state.events import RefusedError, say
from rozjemca_engine.hex.state.influence import Influence

LAIR_NETS = cite("hex.bestie.siedlisko.siec", "base")
LAIR_TAKEN_OVER = cite("hex.bestie.siedlisko.przejecie", "base")
LAIR_SANDSTORM = cite("hex.bestie.siedlisko.burza", "base")
LAIR_MINE = cite("hex.bestie.siedlisko.mina", "base")
LAIR_TRAPS = cite("hex.bestie.siedlisko.pulapki", "interpretation")
LAIR_NO_RESCUE = cite("hex.bestie.siedlisko.ratunek", "interpretation")

# Those whose HQ has been on the board: one that the scenario leaves out has not fallen.
_ARMIES_WITH_LAIRS = fresh(set[str])


class Lair(Ability):
    id = trait = "lair"
    rule = cite("hex.bestie.siedlisko", "base")
    icon = "M-9 8V1a9 9 0 0 1 18 0V8zM-3 8V3a3 3 0 0 1 6 0V8"

    def _dwellers(self, table: Table) -> list[Unit]:
        return [unit for unit in table.bearers(self) if not unit.is_hq]

    def _lairs(self, table: Table, unit: Unit) -> list[Unit]:
        return [u for u in table.units.values() if u.is_hq and u.tile.army == unit.tile.army]

    def _home(self, table: Table, unit: Unit) -> Unit | None:
        near = (hq for hq in self._lairs(table, unit) if hq.cell in TOUCHING[unit.cell])
        return next((hq for hq in near if hq.cell != table.covered), None)

    def is_astray(self, table: Table, unit: Unit) -> bool:
        """Whether it cannot live where it stands."""
        if self not in unit.tile.traits or unit.is_hq or self._home(table, unit):
            return False
        return bool(self._lairs(table, unit)) or unit.tile.army in table.memory(_ARMIES_WITH_LAIRS)

    def at_start(self, game: Game) -> None:
        for unit in self._dwellers(game.table):
            if self.is_astray(game.table, unit):
                raise RefusedError(("units", unit.index, "at"), say("error.lair", unit=unit))

    def on_arrival(self, game: Game, arrival: Arrival) -> None:
        if arrival.unit and self.is_astray(game.table, arrival.unit):
            if game.table.token_on(arrival.cell):
                arrival.event.add("lair.trap_first", LAIR_TRAPS)
            elif arrival.cell in game.table.foundations:
                arrival.event.add("lair.foundation_first", LAIR_MINE)

    def explains(self, game: Game, before: Influence | None) -> None:
        table = game.table
        for unit in () if before else self._dwellers(table):
            if not (hq := self._home(table, unit)):
                continue
            if is_netted(table.influence, hq):
                game.tell("lair.despite_net", LAIR_NETS, unit=unit, hq=hq)
            if unit.is_taken_over:
                game.tell("lair.despite_takeover", LAIR_TAKEN_OVER, unit=unit, hq=hq)

    def on_change(self, game: Game) -> None:
        table = game.table
        known = table.memory(_ARMIES_WITH_LAIRS)
        known.update(unit.tile.army for unit in table.units.values() if unit.is_hq)
        for unit in self._dwellers(table):
            if unit.tile.army not in known:
                game.warn("warning.no_lair", tile=unit.tile, army=unit.tile.army)
            elif table.holds(unit) and self.is_astray(table, unit):
                self._perish(game, unit)

    def _perish(self, game: Game, unit: Unit) -> None:
        table, lairs = game.table, self._lairs(game.table, unit)
        if not lairs:
            key, cited = "lair.fallen", [LAIR_NO_RESCUE]
        elif lairs[0].cell == table.covered:
            key, cited = "lair.covered", [LAIR_SANDSTORM]
        else:
            key, cited = "lair.astray", [LAIR_TAKEN_OVER] * unit.is_taken_over
        event = perish(game, unit, Rank.SURPRISING, key, self.rule, *cited, army=unit.tile.army)
        if is_netted(table.influence, unit):
            event.add("lair.netted", LAIR_NETS)
        if linked_medics(game, unit):
            event.add("lair.no_medic", LAIR_NO_RESCUE)
        strike(game, [])
        game.look_again(event)


LAIR = Lair()
