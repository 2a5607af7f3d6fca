"""The Shotgun: a shot that loses 1 with each hex that it crosses."""

from rozjemca_engine.hex.abilities.nowy_jork.shots import FixedShot
from rozjemca_engine.hex.base.marks import in_line
from rozjemca_engine.hex.state import Game, Shape, Table, Targets, Unit, cite
from rozjemca_engine.hex.state.blows import Attack
from rozjemca_engine.hex.state.board import RAYS
from rozjemca_engine.hex.state.events import Event


class Shotgun(FixedShot):
    id = edge = "shotgun"
    rule = cite("hex.nowy-jork.shotgun", "base")
    shape = Shape("M0 9-7.5-5-4-8.5-2-5 0-9.5 2-5 4-8.5 7.5-5z", "#ffb14a", 18)

    def targets(self, table: Table, unit: Unit, direction: int, strength: int) -> Targets:
        if not (first := next(in_line(table, unit, unit.cell, direction), None)):
            return ()
        crossed = [cell for cell, _ in RAYS[unit.cell][direction]].index(first[0].cell)
        return [(*first, strength - crossed)] if crossed < strength else ()

    def aims(self, game: Game, unit: Unit, attacks: list[Attack]) -> None:
        for direction in unit.face.marked.get(self, ()):
            first = next(in_line(game.table, unit, unit.cell, direction), None)
            if first and not any(self.fired(a) and a.direction == direction for a in attacks):
                game.tell("no-attack.shotgun_short", self.rule, unit=unit, victim=first[0])

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        if self.fired(attack) and not attack.event and (crossed := len(attack.passed)):
            event.add("attack.shotgun_spreads", self.rule, crossed=crossed)
        super().on_attack(game, attack, event)
