"""The modules that hinder linked enemies: Paraliż and Strefa."""

from rozjemca_engine.hex.abilities.sharrash.paralysis import PARALYSIS, paralysed
from rozjemca_engine.hex.base.marks import CLOCK
from rozjemca_engine.hex.state import Ability, Act, Bar, Game, Retiming, Unit, cite
from rozjemca_engine.hex.state.events import say
from rozjemca_engine.hex.state.influence import Influence

PARALYSIS_ENDS = cite("hex.missisipi.paraliz.koniec", "interpretation")
ZONE_ENDS = cite("hex.missisipi.strefa.koniec", "interpretation")


def _released(game: Game, effect: Ability, before: Influence | None) -> list[Unit]:
    """The units that `effect` has just let go of, with phases of a Battle still to come."""
    if before is None or not game.in_battle or game.phase == 0 or not game.heading:
        return []
    now = game.table.influence
    units = (unit for unit in now.units.values() if unit.tile.initiative)
    return [unit for unit in units if before.given(unit, effect) and not now.given(unit, effect)]


class ParalysisModule(Ability):
    id = link = "enemy_paralysis"
    rule = cite("hex.missisipi.paraliz", "base")
    icon = f"{PARALYSIS.icon}M-9-7v14M9-7v14"
    is_hostile = True

    def forbids(self, game: Game, unit: Unit, act: Act) -> Bar | None:
        if act != "attack" or not (terms := game.table.influence.given(unit, self)):
            return None
        why = say("state.paralysed_by", unit=unit, module=terms[0][0])
        return paralysed(unit, why, self.rule)

    def explains(self, game: Game, before: Influence | None) -> None:
        for unit in _released(game, self, before):
            game.tell("hindering.paralysis_ends", PARALYSIS_ENDS, unit=unit)


class Zone(Ability):
    id = link = "enemy_initiative_zero"
    rule = cite("hex.missisipi.strefa", "base")
    icon = f"{CLOCK}M-8 8 8-8"
    is_hostile = True

    def retimes(self, influence: Influence, unit: Unit) -> Retiming | None:
        zones = tuple(influence.givers(unit, self))
        return Retiming("words.in_zone", self.rule, zones, fixed=0) if zones else None

    def explains(self, game: Game, before: Influence | None) -> None:
        for unit in _released(game, self, before):
            game.tell("hindering.zone_ends", ZONE_ENDS, unit=unit)
