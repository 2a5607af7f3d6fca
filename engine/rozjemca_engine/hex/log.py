"""The steps and warnings of one run, and the limit on its length."""

from rozjemca_engine.hex.events import Event, View, fill, words
from rozjemca_engine.hex.table import Table
from rozjemca_engine.pacing import checkpoint
from rozjemca_engine.validation import Fault, InputError

# Work is counted in steps and in what else costs as much, so the limit is the same on any machine.
MOST_WORK = 20_000
BYTES_PER_WORK = 250


class Log:
    def __init__(self, table: Table, positions: bool) -> None:
        self.events: list[Event] = []
        # A set that keeps its order.
        self.warnings: dict[str, None] = {}
        self.action: int | None = None
        self.work = 0
        self._table = table
        self._positions = positions
        self._phase: int | None = None
        self._heading = ""

    def enter(self, heading: str = "", phase: int | None = None) -> None:
        """Open the following steps with `heading`."""
        self._heading = heading
        self._phase = phase

    def tell(self, key: str, *rules: str, **values: object) -> Event:
        """Start a step with the message `key`."""
        event = Event(key.partition(".")[0], self.action, self._phase)
        event.sentences.append(self._heading + fill(key, values, event.cells))
        self.append(event.cite(*rules) if rules else event)
        return event

    def append(self, event: Event) -> None:
        self.events.append(event)
        self.spend(1)
        if self._positions:
            self.look_again(event)

    def look_again(self, since: Event) -> None:
        """Show the board as it now stands at `since` and the steps after it."""
        if not self._positions:
            return
        table = self._table
        position = table.position()
        self.spend(1 + len(position.model_dump_json()) // BYTES_PER_WORK)
        view = View(
            position,
            sorted(unit.cell for unit in table.influence.nets.holders),
            sorted(unit.cell for unit in table.dying),
            table.sandstorm,
        )
        for event in reversed(self.events):
            event.view = view
            if event is since:
                break

    def warn(self, key: str, **values: object) -> None:
        self.warnings[words(key, **values)] = None

    def spend(self, work: int) -> None:
        checkpoint()
        self.work += work
        if self.work > MOST_WORK:
            raise InputError([Fault(f"/actions/{self.action or 0}", words("error.too_long"))])
