"""Strzał snajperski: its player picks any one enemy on the line of fire."""

from dataclasses import replace

from rozjemca_engine.hex.abilities.nowy_jork.shots import RABID_SHOT
from rozjemca_engine.hex.base.marks import ARMOUR, RANGED, in_line
from rozjemca_engine.hex.state import Ability, Game, Unit, cite
from rozjemca_engine.hex.state.blows import Attack
from rozjemca_engine.hex.state.board import DIRECTIONS, opposite
from rozjemca_engine.hex.state.events import Event, Pick, say

SHARPSHOOTER_BONUSES = cite("hex.nowy-jork.strzal-snajperski.premie", "interpretation")


class Sharpshooter(Ability):
    id = trait = "sharpshooter"
    rule = cite("hex.nowy-jork.strzal-snajperski", "base")
    icon = "M-7 0a7 7 0 1 0 14 0 7 7 0 1 0-14 0M0-10V10M-10 0H10"

    def aims(self, game: Game, unit: Unit, attacks: list[Attack]) -> None:
        if game.table.influence.has(unit, self):
            attacks[:] = [aimed for attack in attacks for aimed in self.aim(game, attack)]

    def aim(self, game: Game, attack: Attack) -> list[Attack]:
        """The shot goes to the unit picked; a blow from the same edge stays where it was."""
        unit, shot = attack.attacker, [part for part in attack.parts if part.weapon is RANGED]
        line = dict(in_line(game.table, unit, attack.origin, attack.direction))
        if not shot or len(line) < 2:
            return [attack]
        victim = self._pick(game, attack, line)
        if victim is attack.victim:
            return [attack]
        rest = [part for part in attack.parts if part.weapon is not RANGED]
        further = replace(attack, victim=victim, parts=shot, way=line[victim])
        return [replace(attack, parts=rest), further] if rest else [further]

    def _pick(self, game: Game, attack: Attack, line: dict[Unit, int]) -> Unit:
        unit = attack.attacker
        options = [
            Pick(victim.cell, say(_label(victim, way), victim=victim), [victim.cell])
            for victim, way in line.items()
        ]
        subject = f"sharpshooter.{attack.origin}.{DIRECTIONS[attack.direction]}"
        prompt = say("choice.sharpshooter", army=unit.side, unit=unit)
        victim = game.table.units[game.choose(subject, unit.side, prompt, options, [unit.cell])]
        event = game.tell("sharpshooter.picks", self.rule, army=unit.side, unit=unit, victim=victim)
        if passed := [*line][: [*line].index(victim)]:
            event.add("sharpshooter.passes", self.rule, units=passed)
        if any(each.side == unit.side for each in line):
            event.add("sharpshooter.either_side", RABID_SHOT)
        return victim

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        has_bonus = any(part.weapon is RANGED and part.bonuses for part in attack.parts)
        if has_bonus and game.table.influence.has(attack.attacker, self):
            event.add("sharpshooter.bonuses", SHARPSHOOTER_BONUSES)


def _label(victim: Unit, way: int) -> str:
    is_armoured = ARMOUR in victim.face.edges[opposite(way)]
    return "choice.shot_at_armour" if is_armoured else "choice.shot_at"


SHARPSHOOTER = Sharpshooter()
