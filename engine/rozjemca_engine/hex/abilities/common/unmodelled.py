"""What a scenario can hold although its effect is not modelled, or not known."""

from rozjemca_engine.hex.state import Ability, Deed, Game, Rank


class CarriedMarker(Ability):
    """It is only carried and stripped."""

    def at_start(self, game: Game) -> None:
        for unit in game.table.bearers(self):
            game.warn("warning.marker", marker=self.name, unit=unit)


class PlainFoundation(Ability):
    id = foundation = "podloze"
    spellings = ("foundation",)
    icon = "M-22-20h44v24h-44zM-22-8h44M0-20v12M-11-8V4M11-8V4"
    colour = "#a9b0ad"

    def at_start(self, game: Game) -> None:
        game.warn("warning.foundation")


class NotKnown(Ability):
    """Its action changes nothing, and makes the ruling incomplete."""

    def run(self, game: Game, deed: Deed) -> None:
        game.report(Rank.ROUTINE, "unknown.played", self.rule, ability=self.name)
        game.leave_out("gap.ability", ability=self.name)
