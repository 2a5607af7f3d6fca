"""Ukrywanie, Miraż and the icons that no source explains."""

from rozjemca_engine.hex.abilities.common.actions import playing
from rozjemca_engine.hex.abilities.common.unmodelled import NotKnown
from rozjemca_engine.hex.abilities.common.unread import UnreadIcon
from rozjemca_engine.hex.base.marks import LINK
from rozjemca_engine.hex.state import Ability, Game, Shape, Unit, cite

DESERT_UNKNOWN = cite("hex.ludzie-pustyni.nieznane", "base")


class Hiding(Ability):
    id = "hiding"
    rule = cite("hex.ludzie-pustyni.ukrywanie", "base")
    army = "ludzie-pustyni"

    def at_opening(self, game: Game) -> None:
        table = game.table
        hidden = (cell for cell, laid in table.foundations.items() if laid.army == self.army)
        if cells := sorted(cell for cell in hidden if cell != table.covered):
            game.tell("unknown.hidden", self.rule, cells=cells)
            game.leave_out("gap.hiding")


class Mirage(NotKnown):
    id = instant = "mirage"
    rule = DESERT_UNKNOWN
    icon = "M-5-1a5 5 0 0 1 10 0M-9 2H9M-6 5.5H6M-3 9H3"
    actions = (playing(id),)


class Hideout(UnreadIcon):
    def reaches_anyone(self, game: Game, unit: Unit) -> bool:
        return any(cell in game.table.active for cell in unit.pointed_at(LINK))


class BolasMark(Ability):
    id = edge = "icon_bolas"
    shape = Shape(
        "M-8 5a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 5a3 3 0 1 0 6 0 3 3 0 1 0-6 0M-6 3 0-8 6 3H4L0-4-4 3z",
        "#ffb3b8",
    )


_ICONS = {
    "icon-coyote": "M-7-9-3-4H3L7-9V1L0 9-7 1z",
    "icon-stacked-tiles": "M0-8 9-3 0 2-9-3zM-9 3 0 8 9 3",
    "icon-fading-figure": "M-3-6a3 3 0 1 0 6 0 3 3 0 1 0-6 0M-6 1H6M-4 5H4M-1 9H1",
    "icon-snake": "M6-7Q-9-9-5-2 9 0 6 6 2 10-7 7",
    "icon-maggot": "M-9 4Q0-12 9 4 0-2-9 4zM-3-3V1M3-3V1",
    "icon-bolas": "M-5 3 0-8 5 3M-8 6a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 6a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
}
UNKNOWN = (
    Hiding(),
    Mirage(),
    Hideout("hideout", DESERT_UNKNOWN, "M-9 8 0-8 9 8zM-3 8 0 2 3 8"),
    BolasMark(),
    *(UnreadIcon(name, DESERT_UNKNOWN, icon) for name, icon in _ICONS.items()),
)
