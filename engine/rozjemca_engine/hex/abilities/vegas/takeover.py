"""Przejęcie kontroli: the unit at the marked edge changes sides for as long as they touch."""

from collections import Counter
from collections.abc import Mapping

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.arrivals import take_stock
from rozjemca_engine.hex.base.asking import choose_facing
from rozjemca_engine.hex.base.ending import leader
from rozjemca_engine.hex.state import (
    AROUND,
    Ability,
    Aim,
    Claims,
    Game,
    Influence,
    Rank,
    Shape,
    Table,
    Unit,
    cite,
    say,
)

TURNING = cite("hex.vegas.obrot-przejetej", "base")

# The side that has a taken unit, and the units that hold it for that side.
Grip = tuple[str, list[Unit]]


class _Memory:
    def __init__(self, _: Table) -> None:
        # The units whose control follows from the position, and no longer from the scenario.
        self.tracked: set[Unit] = set()
        self.grips: dict[Unit, Grip] = {}
        self.told: dict[Unit, Grip] = {}
        self.unturned: set[Unit] = set()


class Takeover(Ability):
    id = trait = edge = "takeover"
    rule = rules.TAKEOVER
    shape = Shape("M-8-8H8L4-1H8L0 9-8-1H-4z", "#ff8ad8")

    def _contacts(self, units: Mapping[str, Unit]) -> list[Aim]:
        """Each taker, with the unit at its edge."""
        return [
            (taker, unit)
            for taker in units.values()
            for direction in taker.face.marked.get(self, ())
            if (unit := units.get(AROUND[taker.cell][direction])) and not unit.is_hq
        ]

    def disables(self, influence: Influence, claims: Claims) -> None:
        influence.void.update((unit, taker) for taker, unit in self._contacts(influence.units))

    def controls(self, game: Game) -> Mapping[Unit, str | None]:
        table, memory = game.table, game.table.memory(_Memory)
        for taker, unit in self._contacts(table.units):
            if unit.controller in (None, taker.tile.army, table.influence.side_served_by(taker)):
                memory.tracked.add(unit)
        tracked = [unit for unit in table.units.values() if unit in memory.tracked]
        grips = self._settle(game, tracked)
        for unit, (side, takers) in grips.items():
            held_by, holders = memory.grips.get(unit, ("", []))
            # A unit in contact in the given position was taken, and turned, earlier.
            if game.action is not None and (held_by != side or set(holders).isdisjoint(takers)):
                memory.unturned.add(unit)
        memory.unturned &= grips.keys()
        memory.grips = grips
        return {unit: grips[unit][0] if unit in grips else None for unit in tracked}

    def _settle(self, game: Game, tracked: list[Unit]) -> dict[Unit, Grip]:
        """From every unit on its own side, until nets and takeovers agree."""
        tried = [{unit: unit.tile.army for unit in tracked}]
        while True:
            game.spend(1)
            grips = self._grips(Influence(game.table, tried[-1]))
            sides = tried[0] | {unit: side for unit, (side, _) in grips.items()}
            if sides in tried:
                if sides != tried[-1]:
                    game.leave_out("gap.takeover_circle")
                return grips
            tried.append(sides)

    def _grips(self, influence: Influence) -> dict[Unit, Grip]:
        contacts = self._contacts(influence.units)
        claims: dict[Unit, dict[str, list[Unit]]] = {}
        for taker, unit in contacts:
            side = influence.side_served_by(taker)
            is_own_captor = (unit, taker) in contacts and influence.side_of(
                taker
            ) != taker.tile.army
            if (
                unit in influence.sides
                and side
                and not (influence.is_disabled(taker) or is_own_captor)
            ):
                claims.setdefault(unit, {}).setdefault(side, []).append(taker)
        # Opposed takeovers cancel one for one.
        leaders = {
            u: leader({side: len(takers) for side, takers in by.items()})
            for u, by in claims.items()
        }
        return {
            u: (side, claims[u][side])
            for u, side in leaders.items()
            if side and side != u.tile.army
        }

    def explains(self, game: Game, before: Influence | None) -> None:
        memory = game.table.memory(_Memory)
        for unit in memory.told:
            if unit not in memory.grips and game.table.holds(unit):
                game.report(Rank.NOTABLE, "takeover.ends", self.rule, unit=unit, army=unit.side)
        for unit, (side, takers) in memory.grips.items():
            is_new = memory.told.get(unit, ("",))[0] != side
            values = {"takers": takers, "unit": unit, "army": side}
            if is_new or not before:
                game.tell("takeover.holds", self.rule, **values)
            if is_new:
                game.headline(Rank.NOTABLE, "takeover.holds", **values)
        memory.told = memory.grips

    def at_start(self, game: Game) -> None:
        memory = game.table.memory(_Memory)
        memory.told = memory.grips

    def after_action(self, game: Game) -> None:
        """Each newly taken unit may be turned, in hex order. A turn may take or free another."""
        table, unturned = game.table, game.table.memory(_Memory).unturned
        asked: Counter[str] = Counter()
        while unturned:
            unit = min(unturned, key=lambda unit: unit.cell)
            unturned.remove(unit)
            if not table.influence.is_disabled(unit):
                subject = "takeover" + "-again" * asked[unit.cell]
                asked[unit.cell] += 1
                prompt = say("choice.takeover", army=unit.side, unit=unit)
                facing = choose_facing(game, subject, unit.side, unit, prompt)
                key = "takeover.keeps" if facing == unit.facing else "takeover.turns"
                table.put((unit, unit.cell, facing))
                game.tell(key, TURNING, army=unit.side, unit=unit, facing=facing)
                take_stock(game)

    after_battle = after_action
