"""Moduły dalekiego zasięgu: a link that also reaches the second hex of its line."""

from collections.abc import Iterator

from rozjemca_engine.hex.state import Ability, Game, Marks, Unit, cite
from rozjemca_engine.hex.state.board import RAYS
from rozjemca_engine.hex.state.influence import Influence


class LongRange(Ability):
    id = trait = "long-range"
    rule = cite("hex.doomsday-machine.daleki-zasieg", "base")
    icon = "M-7-8H7M0-8v3M0 0v1M0 6v3"

    def _far_links(self, influence: Influence) -> Iterator[tuple[Unit, Unit, Marks]]:
        """Each working module, a unit on the second hex, and what that unit gets."""
        for module in influence.table.bearers(self):
            side = influence.side_served_by(module)
            for direction, link in module.face.links:
                line = [cell for cell, _ in RAYS[module.cell][direction][:2]]
                if len(line) < 2 or influence.table.covered in line:
                    continue
                unit = influence.units.get(line[1])
                if unit is None or not side or influence.is_disabled(module):
                    continue
                if marks := link.friendly if influence.side_of(unit) == side else link.hostile:
                    yield module, unit, marks

    def grants(self, influence: Influence) -> None:
        for module, unit, marks in self._far_links(influence):
            influence.grants.setdefault(unit, []).append((module, marks))

    def explains(self, game: Game, before: Influence | None) -> None:
        for module, unit, marks in self._far_links(game.table.influence):
            if before is None or (module, marks) not in before.grants.get(unit, ()):
                game.tell("long-range.reaches", self.rule, module=module, unit=unit)
