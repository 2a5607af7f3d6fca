"""The Inkubator, which holds one marker until a Battle ends, and the markers that are bonuses."""

from typing import ClassVar

from rozjemca_engine.hex.abilities.common.unmodelled import CarriedMarker
from rozjemca_engine.hex.abilities.mephisto.implants import Implant, activation
from rozjemca_engine.hex.base.marks import INITIATIVE, MELEE
from rozjemca_engine.hex.state import Ability, Deed, Game, Marks, Need, Rank, Unit, cite
from rozjemca_engine.hex.state.events import IllegalActionError
from rozjemca_engine.hex.state.influence import Influence

INCUBATOR = cite("hex.mephisto.inkubator", "base")
INCUBATOR_FULL = cite("hex.mephisto.inkubator.zajety", "interpretation")
INCUBATOR_NETTED = cite("hex.mephisto.inkubator.zasieciowany", "base")

_EGG = "M0-9C4-9 7-2 7 2A7 7 0 0 1-7 2C-7-2-4-9 0-9zM-6 1l4 2 3-4 5 3"
_KINDS = ("inkubator-akcelerator", "inkubator-szpon", "inkubator-siec", "inkubator-kwasomiot")


class UnstatedMarker(CarriedMarker):
    """An Inkubator's marker whose kind the scenario does not give."""

    id = marker = "inkubator"
    spellings = ("incubator",)
    icon = _EGG


class Incubate(Implant):
    id = trait = "incubate"
    rule = INCUBATOR
    icon = _EGG
    actions = activation(id, Need("as", "option", "incubated", options=_KINDS))

    def work(self, game: Game, implant: Unit, deed: Deed) -> None:
        marker = Incubated.by_id[deed.keys["as"]]
        if any(isinstance(each, Incubated | UnstatedMarker) for each in implant.markers):
            raise IllegalActionError("illegal.incubator_full", INCUBATOR_FULL, unit=implant)
        for other in game.table.bearers(marker):
            raise IllegalActionError(
                "illegal.marker_in_use", INCUBATOR_FULL, marker=marker.name, unit=other
            )
        game.table.mark(implant, marker)
        cited = (self.rule, marker.rule)
        game.report(Rank.ROUTINE, "incubator.marked", *cited, unit=implant, marker=marker.name)

    def grants(self, influence: Influence) -> None:
        for marker in (ACCELERATOR, CLAW):
            for incubator in marker.incubators(influence):
                if not influence.is_disabled(incubator):
                    for unit in influence.units.values():
                        if influence.side_of(unit) == influence.side_of(incubator):
                            influence.grants.setdefault(unit, []).append((incubator, marker.gives))

    def explains(self, game: Game, before: Influence | None) -> None:
        for unit in game.table.bearers(self):
            was_off = before and before.is_disabled(unit)
            is_new = game.table.influence.is_disabled(unit) and not was_off
            for marker in unit.markers if is_new else ():
                if isinstance(marker, Incubated):
                    game.tell("incubator.netted", INCUBATOR_NETTED, unit=unit, marker=marker.name)


INCUBATE = Incubate()


class Incubated(Ability):
    """A marker that works while it lies on an Inkubator that is not netted."""

    by_id: ClassVar[dict[str, "Incubated"]] = {}

    rule = INCUBATOR
    colour = "#f3b6d6"
    expires = True
    brings: tuple[Ability, ...] = (INCUBATE,)
    # What each unit of its side gets.
    gives: ClassVar[Marks] = {}

    def __init__(self) -> None:
        self.by_id[self.id] = self

    def incubators(self, influence: Influence) -> list[Unit]:
        """Those that hold it, netted or not."""
        units = influence.units.values()
        return [unit for unit in units if self in unit.markers and INCUBATE in unit.tile.traits]

    def at_start(self, game: Game) -> None:
        for unit in game.table.bearers(self):
            if INCUBATE not in unit.tile.traits:
                game.warn("warning.not_an_incubator", marker=self.name, unit=unit)


class Accelerator(Incubated):
    id = marker = "inkubator-akcelerator"
    icon = "M-8 0a8 8 0 1 0 16 0A8 8 0 1 0-8 0M0-4V0H4"
    gives: ClassVar[Marks] = {INITIATIVE: 2}


class Claw(Incubated):
    id = marker = "inkubator-szpon"
    icon = "M-8 6Q-7-3-3-7M-2 8Q-1-2 3-8M4 8Q5 1 8-4"
    gives: ClassVar[Marks] = {MELEE: 2}


ACCELERATOR, CLAW = Accelerator(), Claw()
