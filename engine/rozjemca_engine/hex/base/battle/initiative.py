"""When each unit acts: one slot for each printed initiative and each extra one."""

from dataclasses import dataclass

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.battle.sums import module_rule, written_sum
from rozjemca_engine.hex.base.marks import EXTRA_INITIATIVE, INITIATIVE
from rozjemca_engine.hex.state import Game, Retiming, Unit
from rozjemca_engine.hex.state.events import Event, say
from rozjemca_engine.hex.state.influence import Influence, Term

HIGHEST_PRINTED = 3
NEVER = -1


@dataclass(slots=True)
class Slot:
    phase: int
    # Used or lost.
    is_done: bool = False
    # False for an extra initiative while its source is gone.
    is_granted: bool = True


class Clock:
    """One unit's slots in one Battle."""

    __slots__ = ("extra", "modifiers", "next", "printed", "retimings", "sources", "unit")

    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.printed = [*map(Slot, unit.tile.initiative)]
        self.extra: list[Slot] = []
        self.modifiers: list[Term] = []
        self.sources: list[Term] = []
        self.retimings: list[Retiming] = []
        # The first of the phases ahead.
        self.next = unit.tile.initiative[0]

    def ahead(self) -> list[int]:
        """The phases in which it is still to act."""
        slots = self.printed + self.extra
        return [slot.phase for slot in slots if slot.is_granted and not slot.is_done]

    def adjust(self, influence: Influence) -> bool:
        """Follow the modules that now reach the unit. True if they have changed."""
        modifiers = influence.given(self.unit, INITIATIVE)
        sources = influence.given(self.unit, EXTRA_INITIATIVE)
        hooks = influence.table.hooks.retimes
        retimings = [found for each in hooks if (found := each.retimes(influence, self.unit))]
        if (modifiers, sources, retimings) == (self.modifiers, self.sources, self.retimings):
            return False
        self.modifiers, self.sources, self.retimings = modifiers, sources, retimings
        shift = self.shift
        for slot, value in zip(self.printed, self.unit.tile.initiative, strict=True):
            slot.phase = max(0, value + shift)
        if sources or self.extra:
            self._place_extras(sum(count for _, count in sources))
        for fixed in [each.fixed for each in retimings if each.fixed is not None]:
            for slot in self.printed + self.extra:
                slot.phase = fixed
        self.next = max(self.ahead(), default=NEVER)
        return True

    @property
    def shift(self) -> int:
        return sum([n for _, n in self.modifiers] + [each.shift for each in self.retimings])

    def _place_extras(self, count: int) -> None:
        """Each takes the next phase below the unit's highest that it lacks."""
        held = {slot.phase for slot in self.printed}
        phases = [phase for phase in range(max(held) - 1, -1, -1) if phase not in held][:count]
        self.extra += [Slot(phase) for phase in phases[len(self.extra) :]]
        for index, slot in enumerate(self.extra):
            slot.is_granted = index < len(phases)
            if slot.is_granted:
                slot.phase = phases[index]

    def close(self, phase: int) -> None:
        """Slots in `phase` and above are used or lost."""
        self.next = NEVER
        for slot in self.printed + self.extra if self.extra else self.printed:
            if slot.phase >= phase:
                slot.is_done = True
            elif slot.is_granted and not slot.is_done and slot.phase > self.next:
                self.next = slot.phase

    def reason_for(self, phase: int) -> tuple[str, str] | None:
        """The message and rule that let the unit act in `phase`, unless it is its first."""
        first = self.printed[0]
        if first.phase == phase and not first.is_done:
            return None
        if any(slot.phase == phase and not slot.is_done for slot in self.printed[1:]):
            rule = self.unit.tile.data.get("later_initiative_rule", rules.INITIATIVE)
            return "attack.later_initiative", rule
        return "attack.extra_initiative", rules.EXTRA_INITIATIVE


class Schedule:
    """The clocks of all the units that can act in a Battle."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._clocks = [
            Clock(unit)
            for unit in game.table.active.values()
            if unit.tile.initiative
            if unit.face.arms or any(trait.acts_in_phase for trait in unit.tile.traits)
        ]
        self._influence = game.table.influence
        for clock in self._adjustable():
            if clock.adjust(self._influence):
                self._tell_start(clock)

    def _adjustable(self) -> list[Clock]:
        """Those whose phases anything may change now, or did when they were last adjusted."""
        if self._game.table.hooks.retimes:
            return self._clocks
        reached = {
            unit
            for unit, given in self._influence.grants.items()
            for _, marks in given
            if INITIATIVE in marks or EXTRA_INITIATIVE in marks
        }
        return [c for c in self._clocks if c.unit in reached or c.modifiers or c.sources]

    def next_phase(self) -> tuple[int, list[Clock]] | None:
        phase, due = NEVER, []
        for clock in self._clocks:
            if clock.next > phase:
                phase, due = clock.next, [clock]
            elif clock.next == phase:
                due.append(clock)
        return None if phase == NEVER else (phase, due)

    def end_phase(self, phase: int) -> None:
        """Called once the dead have left."""
        table, living, too_slow = self._game.table, [], []
        for clock in self._clocks:
            if clock.next == phase or clock.extra:
                clock.close(phase)
            if table.units.get(clock.unit.cell) is clock.unit:
                living.append(clock)
            elif not any(slot.is_done for slot in clock.printed):
                # One that struck out of its turn was not too slow.
                too_slow += [clock.unit] * ((clock.unit, "attack") not in self._game.spent)
        self._clocks = living
        if too_slow:
            self._game.tell("initiative.too_slow", rules.INITIATIVE, units=too_slow)
        if phase > 0 and table.influence is not self._influence:
            self._influence = table.influence
            for clock in self._adjustable():
                self._follow_modules(clock, phase)

    def _tell_start(self, clock: Clock) -> None:
        game, unit = self._game, clock.unit
        if clock.modifiers or clock.retimings:
            self._tell_value(clock, "initiative.modified")
        if not clock.sources or any(each.fixed is not None for each in clock.retimings):
            return
        sources = [module for module, _ in clock.sources]
        cited = (*map(module_rule, sources), rules.EXTRA_INITIATIVE)
        if clock.extra:
            values = [slot.phase for slot in clock.extra]
            game.tell("initiative.extra", *cited, unit=unit, sources=sources, values=values)
        else:
            game.tell("initiative.no_room", *cited, unit=unit, sources=sources)

    def _tell_value(self, clock: Clock, key: str) -> Event:
        unit = clock.unit
        phases = [slot.phase for slot in clock.printed]
        total = written_sum(list(unit.tile.initiative), clock.modifiers)
        for each in clock.retimings:
            total = say(each.words, before=total, sources=[*each.sources], amount=abs(each.shift))
            phases = phases if each.fixed is None else [each.fixed]
        event = self._game.tell(
            key if clock.modifiers or clock.retimings else "initiative.printed_again",
            *(each.rule for each in clock.retimings),
            *(module_rule(module) for module, _ in clock.modifiers),
            rules.INITIATIVE,
            unit=unit,
            values=phases,
            sum=total,
        )
        event.cells += [module.cell for module, _ in clock.modifiers]
        if unit.tile.initiative[-1] + clock.shift < 0:
            event.add("initiative.floor", rules.INITIATIVE_ZERO)
        if phases[0] > HIGHEST_PRINTED >= unit.tile.initiative[0]:
            event.add("initiative.above_three", rules.INITIATIVE_ABOVE_THREE)
        return event

    def _follow_modules(self, clock: Clock, phase: int) -> None:
        was_ahead = clock.ahead()
        first_phase, had_extra = clock.printed[0].phase, any(not s.is_done for s in clock.extra)
        if not clock.adjust(self._influence):
            return
        missed = any(value >= phase for value in clock.ahead())
        clock.close(phase)
        ahead = clock.ahead()
        repeated = any(
            s.is_done and s.phase < phase and s.phase not in ahead for s in clock.printed
        )
        moved = clock.printed[0].phase != first_phase
        if moved and (ahead or was_ahead or repeated):
            event = self._tell_value(clock, "initiative.changed")
        elif ahead != was_ahead:
            event = self._game.tell("initiative.extra_changed", unit=clock.unit)
            event.cite(rules.EXTRA_INITIATIVE)
        else:
            return
        if missed:
            event.add("initiative.missed", rules.INITIATIVE_MISSED)
        if repeated and moved:
            event.add("initiative.spent", rules.INITIATIVE_SPENT)
        if not ahead:
            event.add("initiative.nothing_ahead")
            return
        phases = sorted(set(ahead), reverse=True)
        key = "initiative.ahead" if len(phases) == 1 else "initiative.ahead_several"
        event.add(key, rules.INITIATIVE_LATER, phases=phases)
        if moved and had_extra:
            event.cite(rules.EXTRA_INITIATIVE_CHANGED)
