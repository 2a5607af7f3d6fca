"""The ten markers of Sytość, and the HQ that earns the greater ones."""

from rozjemca_engine.hex.abilities.common.unmodelled import CarriedMarker
from rozjemca_engine.hex.base.battle.sums import Borne
from rozjemca_engine.hex.base.marks import INITIATIVE, MELEE
from rozjemca_engine.hex.state import Ability, Game, Table, Unit, cite
from rozjemca_engine.hex.state.events import RefusedError, say
from rozjemca_engine.hex.state.influence import Influence

LESSER_COPIES = 3


class UnstatedSatiety(CarriedMarker):
    id = marker = "sytosc"
    spellings = ("satiety",)
    icon = "M-8-1H8A8 8 0 0 1-8-1zM-3-5v-3M3-5v-3"


class Satiety(Ability):
    rule = cite("hex.inne.sytosc", "base")
    is_greater = True
    colour = "#ffc4c4"

    @property
    def copies(self) -> int:
        return 1 if self.is_greater else LESSER_COPIES

    def at_start(self, game: Game) -> None:
        bearers = sorted(game.table.bearers(self), key=lambda unit: unit.index)
        for count, unit in enumerate(bearers, start=1):
            path = "units", unit.index, "markers"
            if sum(isinstance(marker, Satiety) for marker in unit.markers) > 1:
                raise RefusedError(path, say("error.two_satieties"))
            if count > self.copies:
                raise RefusedError(path, say("error.satieties", marker=self.name, n=self.copies))


class _Bonus(Satiety):
    gives: tuple[Ability, int]

    def grants(self, influence: Influence) -> None:
        for unit in influence.table.bearers(self):
            source = Borne.by(influence.table, unit, self)
            influence.grants.setdefault(unit, []).append((source, dict([self.gives])))


class Claws(_Bonus):
    id = marker = "pazury"
    spellings = ("claws",)
    icon = "M-4-8Q-3 1-8 7M2-8Q3 1-2 8M8-7Q9 1 4 7"
    is_greater, colour = False, "#f3e3d3"
    gives = MELEE, 1


class Lungs(_Bonus):
    id = marker = "pluca"
    spellings = ("lungs",)
    icon = "M0-9V-1M-3-4Q-9-2-8 8-2 7-3-4M3-4Q9-2 8 8 2 7 3-4"
    is_greater, colour = False, "#f3e3d3"
    gives = INITIATIVE, 1


class Fangs(_Bonus):
    id = marker = "kly"
    spellings = ("fangs",)
    icon = "M-9-6Q0-2 9-6M-7-5-5 8-2-4M7-5 5 8 2-4"
    gives = MELEE, 2


class Eyes(_Bonus):
    id = marker = "oczy"
    spellings = ("eyes",)
    icon = "M-9 0a4 5 0 1 0 8 0 4 5 0 1 0-8 0M1 0a4 5 0 1 0 8 0 4 5 0 1 0-8 0M-5 1v.2M5 1v.2"
    gives = INITIATIVE, 2


class Muscles(Satiety):
    id = marker = "miesnie"
    spellings = ("muscles",)
    icon = "M-8 7V2L-5-8H0v3H-3V2Q3-4 9 2V7z"
    free_steps = 2


class Heart(Satiety):
    id = marker = "serce"
    spellings = ("heart",)
    icon = "M0 8C-14-2-5-11 0-4 5-11 14-2 0 8z"

    def toughens(self, table: Table, unit: Unit) -> int:
        return 2 if self in unit.markers and not unit.tile.is_vital else 0


class Gourmand(Ability):
    id = link = "gourmand"
    rule = cite("hex.troglodyci.sztab", "base")
    icon = UnstatedSatiety.icon


UNSTATED, GOURMAND = UnstatedSatiety(), Gourmand()
SATIETIES = {each.id: each for each in (Claws(), Lungs(), Fangs(), Eyes(), Muscles(), Heart())}


def satieties_of(unit: Unit) -> list[Ability]:
    return [each for each in unit.markers if each is UNSTATED or isinstance(each, Satiety)]


def pool(table: Table, *returning: Unit) -> list[Satiety]:
    """The kinds of which a marker is left, once these units have given theirs back."""
    out = [m for unit in table.units.values() if unit not in returning for m in unit.markers]
    return [marker for marker in SATIETIES.values() if out.count(marker) < marker.copies]
