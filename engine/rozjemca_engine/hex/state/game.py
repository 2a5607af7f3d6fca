"""One run of a scenario: the table, the steps told so far and the choices made."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from rozjemca_engine.hex.state.ability import Ability
from rozjemca_engine.hex.state.events import Event, OpenChoiceError, Pick, RefusedError, say
from rozjemca_engine.hex.state.influence import Influence
from rozjemca_engine.hex.state.table import Table
from rozjemca_engine.hex.state.tiles import Tile
from rozjemca_engine.hex.state.unit import Unit
from rozjemca_engine.pacing import checkpoint
from rozjemca_engine.phrases import Phrase

# Work is counted in steps and in what else costs as much, so the limit is the same on any machine.
MOST_WORK = 20_000


class Rank(IntEnum):
    """The latest headline of the highest rank is the one read out."""

    ROUTINE = 0
    NOTABLE = 1
    SURPRISING = 2


@dataclass(slots=True)
class Tally:
    """What stood out in one action, and what it cost."""

    wounds: dict[Unit, int] = field(default_factory=dict)
    dead: list[Unit] = field(default_factory=list)
    # By a Medic; and by a marker, which is named.
    saved: list[Unit] = field(default_factory=list)
    shielded: dict[Unit, Ability] = field(default_factory=dict)
    battles: int = 0
    headline: Phrase | None = None
    rank: Rank = Rank.ROUTINE
    # The fate that the headline gives, so that the toll need not.
    told: Hashable = None
    # How the game ended, or why it has not.
    ending: Phrase | None = None

    def fate(self, unit: Unit) -> Hashable:
        return unit, self.wounds.get(unit, 0), unit in self.dead


@dataclass(slots=True, eq=False)
class Game:
    table: Table
    options: Mapping[str, bool]
    # Every army that the scenario names.
    armies: set[str]
    answers: Mapping[str, str]
    # The tile that a position's entry stands for.
    tile_of: Callable[[Any], Tile]
    # If steps carry the board: gives what they show of it, and the work that this took.
    look: Callable[[Table], tuple[object, int]] | None

    events: list[Event] = field(default_factory=list)
    warnings: list[Phrase] = field(default_factory=list)
    # With its action, each thing unknown that could have changed the result.
    gaps: list[tuple[int | None, Phrase]] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    taken: dict[str, str] = field(default_factory=dict)
    work: int = 0

    action: int | None = None
    phase: int | None = None
    # The key of the message that opens each step.
    heading: str = ""
    # When a choice falls, as in "action-2.phase-3". Links store ids, so their form is fixed.
    moment: str = ""
    in_battle: bool = False
    battles_begun: int = 0
    # What may be used once in a turn or in a Battle, and has been.
    spent: set[Hashable] = field(default_factory=set)
    # The influence that the steps so far have explained.
    explained: Influence | None = None
    # The units whose `controller` was given, and is not worked out from the position.
    given_control: set[Unit] = field(default_factory=set)

    # Vital units destroyed since the end of the game was last looked for.
    fallen: list[Unit] = field(default_factory=list)
    beaten: set[str] = field(default_factory=set)
    is_over: bool = False
    # The winner, None for a draw; and what each army had left, if that was compared.
    result: tuple[str | None, dict[str, int] | None] | None = None

    def tell(self, key: str, /, *rules: str, **values: object) -> Event:
        """Start a step with the message `key`."""
        return self.append(Event(key, rules, values))

    def report(self, rank: Rank, key: str, /, *rules: str, **values: object) -> Event:
        """Start a step whose message is also a headline."""
        self.headline(rank, key, **values)
        return self.tell(key, *rules, **values)

    def headline(self, rank: Rank, key: str, of: Unit | None = None, /, **values: object) -> None:
        """`of` is a unit whose fate so far the headline gives."""
        if rank >= self.tally.rank:
            self.tally.rank, self.tally.headline = rank, say(key, **values)
            self.tally.told = of and self.tally.fate(of)

    def append(self, event: Event) -> Event:
        event.action, event.phase, event.heading = self.action, self.phase, self.heading
        self.events.append(event)
        # The limit is checked whenever work is spent, which each action and each phase does.
        self.work += 1
        if self.look:
            self.look_again(event)
        return event

    def look_again(self, since: Event) -> None:
        """Show the board as it now stands at `since` and the steps after it."""
        if self.look:
            view, work = self.look(self.table)
            self.spend(work)
            for event in reversed(self.events):
                event.view = view
                if event is since:
                    break

    def warn(self, key: str, /, **values: object) -> None:
        if (warning := say(key, **values)) not in self.warnings:
            self.warnings.append(warning)

    def leave_out(self, key: str, /, **values: object) -> None:
        """Make the ruling incomplete. The message is a sentence on what is not known."""
        self.gaps.append((self.action, say(key, **values)))

    def spend(self, work: int) -> None:
        checkpoint()
        self.work += work
        if self.work > MOST_WORK:
            raise RefusedError(("actions", self.action or 0), say("error.too_long"))

    def choose(
        self,
        subject: str,
        army: str | None,
        prompt: Phrase,
        options: Sequence[Pick],
        cells: list[str],
    ) -> str:
        """The value chosen. `subject` ends the choice's id. One option is no choice."""
        if len(options) == 1:
            return options[0].value
        choice_id = f"{self.moment}.{subject}"
        answer = self.answers.get(choice_id)
        if answer is None or all(option.value != answer for option in options):
            raise OpenChoiceError(choice_id, army, prompt, options, cells)
        self.taken[choice_id] = answer
        return answer

    def ask(
        self, unit: Unit, subject: str, key: str, options: Sequence[Pick], **values: object
    ) -> str:
        """What its player chooses for `unit`. The prompt `key` takes `army`, `unit` and `phase`."""
        prompt = say(key, army=unit.side, unit=unit, phase=self.phase, **values)
        return self.choose(f"{subject}.{unit.cell}", unit.side, prompt, options, [unit.cell])
