"""How attacks and bombs meet the water fields. The board itself knows where they lie."""

from itertools import permutations

from rozjemca_engine.hex.base.marks import ARMOUR
from rozjemca_engine.hex.state import Ability, Deed, Game, Table, Unit, cite
from rozjemca_engine.hex.state.blows import Attack
from rozjemca_engine.hex.state.board import ADJACENT, TOUCHING, WATER
from rozjemca_engine.hex.state.events import Event, IllegalActionError, say

WATER_CORNER = cite("hex.piraci.woda.sasiedztwo", "base")
WATER_SHOT = cite("hex.piraci.woda.strzal", "base")
WATER_SHOT_EDGE = cite("hex.piraci.woda.naroznik", "interpretation")
WATER_BOMB = cite("hex.piraci.woda.bomba", "interpretation")


def boats(table: Table) -> list[Unit]:
    """Clockwise from the first field."""
    return [table.units[cell] for cell in WATER if cell in table.units]


class Water(Ability):
    id = "water"
    rule = cite("hex.piraci.woda.zasieg", "interpretation")

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        ends = attack.origin in WATER, attack.victim.cell in WATER
        if not any(ends):
            return
        if not all(ends) or attack.way in (None, attack.direction):
            event.add("attack.over_water", self.rule)
        elif any(part.weapon.is_shot for part in attack.parts):
            event.add("attack.round_the_corner", WATER_SHOT)
            if ARMOUR in attack.victim.face.marked:
                event.add("attack.from_upstream", WATER_SHOT_EDGE)
        else:
            event.add("attack.across_the_corner", WATER_CORNER)

    def before_action(self, game: Game, deed: Deed) -> None:
        if boats(game.table) and _overhangs(deed):
            gap = say("gap.bomb_on_water")
            raise IllegalActionError("illegal.bomb_on_water", WATER_BOMB, gap=gap)


def _overhangs(deed: Deed) -> bool:
    if deed.action.id == "bomb":
        return len(ADJACENT[deed.at]) < 6
    cells = deed.targets
    return (
        deed.action.id == "small-bomb"
        and any(cell in WATER for cell in cells)
        and all(second in TOUCHING[first] for first, second in permutations(cells, 2))
    )


WATER_FIELDS = Water()
