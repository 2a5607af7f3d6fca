"""The Szofer: a linked unit may turn once a turn."""

from rozjemca_engine.hex.abilities.common.traits import TURN_ICON
from rozjemca_engine.hex.state import Ability, Bar, Game, Unit, cite

CHAUFFEUR_NETTED_HQ = cite("hex.partyzanci.szofer.siec", "interpretation")


class Chauffeur(Ability):
    id, link = "chauffeur", "rotation"
    rule = cite("hex.partyzanci.szofer", "rulebook")
    icon = TURN_ICON
    free_steps = 0

    def frees(self, game: Game, unit: Unit, bar: Bar, by_tile: bool) -> None:
        if unit.is_hq and not by_tile and game.table.influence.given(unit, self):
            bar.rules.append(CHAUFFEUR_NETTED_HQ)
