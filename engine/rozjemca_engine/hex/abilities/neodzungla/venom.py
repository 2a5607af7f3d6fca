"""Jad: each marker deals a wound as a Battle starts."""

from collections.abc import Iterator

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.state import Ability, Game, Harm, Hit, cite

_HARM = Harm("cause.venom", rules.MEDIC_WIDER)


class Venom(Ability):
    id = marker = "jad"
    spellings = ("venom",)
    rule = cite("hex.inne.jad", "base")
    icon = "M0-9C3-4 6-1 6 3A6 6 0 0 1-6 3C-6-1-3-4 0-9z"
    colour = "#d3f261"

    def at_opening(self, game: Game) -> Iterator[Hit]:
        for unit in game.table.bearers(self):
            for _ in range(unit.markers.count(self)):
                yield Hit(_HARM, unit, game.tell("venom.wounds", self.rule, unit=unit))
