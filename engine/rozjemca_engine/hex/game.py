"""One run of a scenario: the table, and all that is kept beside it."""

from collections.abc import Hashable, Mapping

from rozjemca_engine.hex.choices import Chooser
from rozjemca_engine.hex.events import IllegalActionError
from rozjemca_engine.hex.log import Log
from rozjemca_engine.hex.rules import FOUNDATION, TRAP_UNTOUCHABLE
from rozjemca_engine.hex.ruling import Result
from rozjemca_engine.hex.scenario import Scenario
from rozjemca_engine.hex.summary import Summary
from rozjemca_engine.hex.table import Table
from rozjemca_engine.hex.unit import Unit


class Game:
    def __init__(self, scenario: Scenario, answers: Mapping[str, str], positions: bool) -> None:
        self.scenario = scenario
        self.options = scenario.options
        self.table = Table(scenario)
        self.log = Log(self.table, positions)
        self.chooser = Chooser(answers)
        self.summary = Summary()
        # One for each action that has been carried out.
        self.summaries: list[str] = []
        # The once-a-turn abilities used in this turn.
        self.spent: set[Hashable] = set()
        self.battles_begun = 0
        self.in_battle = False
        # HQs and Objects destroyed since the end of the game was last looked for.
        self.fallen: list[Unit] = []
        self.beaten: set[str] = set()
        self.is_over = False
        self.result: Result | None = None

    def unit_at(self, cell: str, rule: str, on_trap: str = TRAP_UNTOUCHABLE) -> Unit:
        """The unit that an action names; `rule` is the one that needs a unit there."""
        if unit := self.table.units.get(cell):
            return unit
        if cell in self.table.traps.laid:
            raise IllegalActionError(
                "illegal.only_a_trap", TRAP_UNTOUCHABLE, on_trap, rule, at=cell
            )
        if cell in self.table.foundations:
            raise IllegalActionError("illegal.only_a_foundation", FOUNDATION, rule, at=cell)
        raise IllegalActionError("illegal.no_unit", rule, at=cell)

    def require_no_unit(self, cell: str, rule: str) -> None:
        if unit := self.table.units.get(cell):
            raise IllegalActionError("illegal.occupied", rule, at=cell, unit=unit)
