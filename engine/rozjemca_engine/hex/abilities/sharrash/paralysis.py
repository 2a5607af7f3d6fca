"""Paraliż: no attacks until a Battle ends."""

from rozjemca_engine.hex.abilities.moloch.clown import CLOWN
from rozjemca_engine.hex.state import Ability, Act, Bar, Game, Unit, cite
from rozjemca_engine.hex.state.events import say
from rozjemca_engine.phrases import Phrase

PARALYSIS_CLOWN = cite("hex.pulapki.paraliz.klaun", "base")


def paralysed(unit: Unit, why: Phrase, rule: str) -> Bar:
    remark = ("no-attack.no_blast", PARALYSIS_CLOWN) if CLOWN in unit.tile.traits else None
    return Bar(why, [rule], remark)


class Paralysis(Ability):
    id = marker = "paraliz"
    spellings = ("paralysis", "paralysis trap")
    rule = cite("hex.pulapki.paraliz", "rulebook")
    icon = "M3-9-5 1H5L-3 9"
    colour = "#ffe066"
    expires = True

    def forbids(self, game: Game, unit: Unit, act: Act) -> Bar | None:
        if act != "attack" or self not in unit.markers:
            return None
        return paralysed(unit, say("state.paralysed", unit=unit), self.rule)


PARALYSIS = Paralysis()
