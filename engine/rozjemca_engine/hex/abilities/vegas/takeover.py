"""Przejęcie kontroli: the unit at the marked edge changes sides for as long as they touch."""

from collections import Counter
from collections.abc import Mapping

from rozjemca_engine.hex.abilities.common.net import NET, is_netted
from rozjemca_engine.hex.abilities.partyzanci.pool import TRAP_MARKERS
from rozjemca_engine.hex.abilities.posterunek.scoper import SCOPER
from rozjemca_engine.hex.abilities.vegas.control import Grip, claims, contacts, settle_grips
from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.arrivals import take_stock
from rozjemca_engine.hex.base.asking import bar, choose_facing
from rozjemca_engine.hex.state import Ability, Game, Rank, Shape, Table, Unit, cite
from rozjemca_engine.hex.state.blows import Attack
from rozjemca_engine.hex.state.board import WATER
from rozjemca_engine.hex.state.events import Event, say
from rozjemca_engine.hex.state.holds import Claims
from rozjemca_engine.hex.state.influence import Influence

HQ = cite("hex.vegas.sztab", "base")
AGITATOR = cite("hex.vegas.agitator", "base")
SERVES = cite("hex.vegas.przejecie", "base")
ENDS = cite("hex.vegas.przejecie.koniec", "base")
IN_BATTLE = cite("hex.vegas.przejecie.bitwa", "interpretation")
BEATS_NET = cite("hex.vegas.przejecie.siec", "base")
SECOND_NETTER = cite("hex.vegas.przejecie.drugi-sieciarz", "base")
CAPTURED = cite("hex.vegas.przejecie.skoper", "base")
OPPOSED = cite("hex.vegas.przejecie.przeciwne", "base")
TURNING = cite("hex.vegas.obrot-przejetej", "base")
TURNING_LATER = cite("hex.vegas.obrot-przejetej.po-bitwie", "base")
TURNING_AGAIN = cite("hex.vegas.obrot-przejetej.ponownie", "base")
NO_TURNING = cite("hex.vegas.obrot-przejetej.wyjatki", "interpretation")


class _Memory:
    def __init__(self, _: Table) -> None:
        # The units whose control follows from the position, and no longer from the scenario.
        self.tracked: set[Unit] = set()
        self.grips: dict[Unit, Grip] = {}
        # The grips, and the takers with no effect, that the steps have explained.
        self.told: dict[Unit, Grip] = {}
        self.told_idle: set[tuple[Unit, Unit, str]] = set()
        # The units that may be turned, each with the rule that allows it.
        self.unturned: dict[Unit, str] = {}
        # Those that have lost one taker and kept another.
        self.half_freed: set[Unit] = set()


class Takeover(Ability):
    id = trait = edge = "takeover"
    rule = rules.TAKEOVER
    shape = Shape("M-8-8H8L4-1H8L0 9-8-1H-4z", "#6ff7e8", 20)

    def disables(self, influence: Influence, claims: Claims) -> None:
        touching = contacts(self, influence.units)
        influence.void.update((unit, taker) for taker, unit in touching if not unit.is_hq)

    def controls(self, game: Game) -> Mapping[Unit, str | None]:
        table, memory = game.table, game.table.memory(_Memory)
        for taker, unit in contacts(self, table.units):
            sides = None, taker.tile.army, table.influence.side_served_by(taker)
            if unit.controller in sides and not unit.is_hq:
                memory.tracked.add(unit)
        tracked = [unit for unit in table.units.values() if unit in memory.tracked]
        grips = settle_grips(self, game, tracked)
        # A unit in contact in the given position was taken, and turned, earlier.
        for unit, (side, takers) in () if game.action is None else grips.items():
            held_by, holders = memory.grips.get(unit, ("", []))
            if held_by != side or set(holders).isdisjoint(takers):
                memory.unturned[unit] = TURNING_AGAIN if held_by == side else TURNING
            elif not set(holders) <= set(takers):
                memory.half_freed.add(unit)
        memory.unturned = {unit: rule for unit, rule in memory.unturned.items() if unit in grips}
        memory.grips = grips
        return {unit: grips[unit].side if unit in grips else None for unit in tracked}

    def at_start(self, game: Game) -> None:
        memory = game.table.memory(_Memory)
        memory.told, memory.told_idle = memory.grips, set(self._idle(game))

    def explains(self, game: Game, before: Influence | None) -> None:
        memory = game.table.memory(_Memory)
        for unit in memory.told:
            if unit not in memory.grips and game.table.holds(unit):
                self._tell_end(game, unit)
        for unit, grip in memory.grips.items():
            told = memory.told.get(unit)
            is_new = not told or told.side != grip.side or set(told.takers).isdisjoint(grip.takers)
            if is_new or not before:
                self._tell_grip(game, unit, grip, is_new)
        idle = self._idle(game)
        for (taker, unit, key), rule in idle.items():
            if not before or (taker, unit, key) not in memory.told_idle:
                game.tell(key, rule, taker=taker, unit=unit)
        memory.told, memory.told_idle = memory.grips, set(idle)

    def _tell_end(self, game: Game, unit: Unit) -> None:
        values = {"unit": unit, "army": unit.side}
        event = game.report(Rank.NOTABLE, "takeover.ends", ENDS, self.rule, **values)
        _tell_of_battle(game, event, unit)
        if unit.tile.army == "partyzanci" and any(
            marker.expires and marker.marker in TRAP_MARKERS for marker in unit.markers
        ):
            game.leave_out("gap.marker_on_return", unit=unit)

    def _tell_grip(self, game: Game, unit: Unit, grip: Grip, is_new: bool) -> None:
        influence, values = game.table.influence, {**grip._asdict(), "unit": unit}
        values["army"] = values.pop("side")
        cited = (HQ if taker.is_hq else AGITATOR for taker in grip.takers)
        key = "takeover.takes" if is_new else "takeover.holds"
        event = game.tell(key, self.rule, SERVES, *cited, **values)
        for taker in grip.takers:
            if capture := influence.captured.get(taker):
                event.add("takeover.captured", CAPTURED, taker=taker, captor=capture.by)
            if taker.cell in unit.pointed_at(NET):
                event.add("takeover.beats_net", BEATS_NET, taker=taker, unit=unit)
            if SCOPER in unit.tile.effects and not taker.is_hq:
                event.add("takeover.beats_scoper", CAPTURED, taker=taker, unit=unit)
        if len(claims(self, influence).get(unit, ())) > 1:
            event.add("takeover.outnumbers", OPPOSED, army=grip.side)
        if is_new:
            game.headline(Rank.NOTABLE, key, **values)
            _tell_of_battle(game, event, unit)

    def _idle(self, game: Game) -> dict[tuple[Unit, Unit, str], str]:
        """Each taker that does not get the enemy at its edge, with the message and rule on why."""
        influence, idle = game.table.influence, {}
        for taker, unit in contacts(self, influence.units):
            if unit.side == influence.side_served_by(taker):
                continue
            if unit.is_hq:
                idle[taker, unit, "takeover.not_an_hq"] = HQ if taker.is_hq else AGITATOR
            elif netters := influence.holds.holders.get(taker):
                aimed_at = unit.pointed_at(NET)
                is_second = any(n.cell in aimed_at and n.side == unit.side for n in netters)
                key = "takeover.second_netter" if is_second else "takeover.netted"
                idle[taker, unit, key] = SECOND_NETTER if is_second else ENDS
            elif is_netted(influence, taker):
                idle[taker, unit, "takeover.netted"] = ENDS
            elif len(claims(self, influence).get(unit, ())) > 1:
                idle[taker, unit, "takeover.cancelled"] = OPPOSED
        return idle

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        for unit in dict.fromkeys((attack.attacker, attack.victim)):
            if unit in game.table.memory(_Memory).grips:
                event.add("takeover.side", SERVES, self.rule, unit=unit, army=unit.side)

    def after_action(self, game: Game) -> None:
        """Each newly taken unit may be turned, in hex order. A turn may take or free another."""
        memory = game.table.memory(_Memory)
        for unit in memory.grips:
            if unit in memory.half_freed and unit not in memory.unturned:
                game.leave_out("gap.one_taker_left", unit=unit)
        memory.half_freed.clear()
        asked: Counter[str] = Counter()
        while memory.unturned:
            unit = min(memory.unturned, key=lambda unit: unit.cell)
            self._offer_turn(game, unit, memory.unturned.pop(unit), asked[unit.cell])
            asked[unit.cell] += 1

    after_battle = after_action

    def after_verdict(self, game: Game, is_deadlock: bool) -> None:
        """A unit that has just drifted into contact is turned before any further Battle."""
        if not game.is_over:
            self.after_action(game)

    def _offer_turn(self, game: Game, unit: Unit, rule: str, times_asked: int) -> None:
        # Nothing else turns a unit on water, but being taken does.
        is_afloat = unit.cell in WATER and not game.table.influence.is_disabled(unit)
        if not is_afloat and (found := bar(game, unit, "move")):
            game.tell("takeover.no_turn", NO_TURNING, *found.rules, unit=unit, why=found.why)
            if is_netted(game.table.influence, unit):
                game.leave_out("gap.netted_when_taken")
            return
        prompt = say("choice.takeover", army=unit.side, unit=unit)
        facing = choose_facing(game, "takeover" + "-again" * times_asked, unit.side, unit, prompt)
        key = "takeover.keeps" if facing == unit.facing else "takeover.turns"
        game.table.turn(unit, facing)
        event = game.tell(key, TURNING, army=unit.side, unit=unit, facing=facing)
        if game.tally.battles:
            event.add("takeover.turn_waited", TURNING_LATER)
        if rule == TURNING_AGAIN:
            event.add("takeover.turn_again", rule)
        take_stock(game)


def _tell_of_battle(game: Game, event: Event, unit: Unit) -> None:
    if game.phase and unit.tile.initiative:
        event.add("takeover.in_battle", IN_BATTLE)


TAKEOVER = Takeover()
