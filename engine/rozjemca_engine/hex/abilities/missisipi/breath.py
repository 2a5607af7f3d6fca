"""Oddech śmierci: its army wins when both HQs fall in one Battle."""

from collections.abc import Mapping, Sequence

from rozjemca_engine.hex.base.ending import leader
from rozjemca_engine.hex.state import Ability, Game, Unit, cite
from rozjemca_engine.hex.state.events import Event


class BreathOfDeath(Ability):
    id = trait = "breath-of-death"
    rule = cite("hex.missisipi.oddech-smierci", "base")
    icon = "M-4 8V4C-11 1-8-8 0-8S11 1 4 4V8zM-3-1v.2M3-1v.2"

    def breaks_draw(self, fallen: Sequence[Unit]) -> str | None:
        armies = {unit.tile.army for unit in fallen if self in unit.tile.traits}
        return armies.pop() if len(armies) == 1 else None

    def at_comparison(self, game: Game, compared: Mapping[str, Unit], event: Event) -> None:
        left = {army: game.table.toughness_left(unit) for army, unit in compared.items()}
        best = [unit for army, unit in compared.items() if left[army] == max(left.values())]
        if not leader(left) and any(self in unit.tile.traits for unit in best):
            event.add("end.breath_unsure", self.rule)
            game.leave_out("gap.breath_on_tie")
