"""The Mine of Nowy Jork and Vegas: a Foundation that goes off under a unit of either side."""

from rozjemca_engine.hex.abilities.nowy_jork.toughness import LOST_ON_ARRIVAL, lives_on_loan
from rozjemca_engine.hex.base.harm.wounds import aim, strike
from rozjemca_engine.hex.state import Ability, Arrival, Game, Rank, cite
from rozjemca_engine.hex.state.blows import Harm

MINE_TOUGHNESS = cite("hex.nowy-jork.mina.wytrzymalosc", "base", unconfirmed=True)
MINE_UNDER_HQ = cite("hex.nowy-jork.mina.sztab", "interpretation")
MINE_MEDIC = cite("hex.nowy-jork.mina.medyk", "interpretation")


class Mine(Ability):
    id, foundation = "land-mine", "mina"
    spellings = ("mine",)
    rule = cite("hex.nowy-jork.mina", "base")
    icon = "M-20 4V-5Q0-17 20-5V4zM-6-11v-6H6v6M0-17v-7M-12-18l-5-5M12-18l5-5"
    colour = "#e8a08c"
    harm = Harm("cause.mine", MINE_MEDIC, destroys=True, against={"hq": rule})

    def _lies_on(self, game: Game, cell: str) -> bool:
        return cell in game.table.foundations and game.table.foundations[cell].kind is self

    def at_start(self, game: Game) -> None:
        for cell, unit in game.table.units.items():
            if self._lies_on(game, cell):
                game.warn("warning.on_mine", unit=unit)

    def on_arrival(self, game: Game, arrival: Arrival) -> None:
        table, unit = game.table, arrival.unit
        if unit is None or not self._lies_on(game, arrival.cell):
            return
        owner = table.lift(arrival.cell).army
        event = game.report(Rank.NOTABLE, "mine.explodes", self.rule, unit=unit)
        if unit.side == owner:
            event.add("mine.own_side", self.rule)
        if lives_on_loan(unit):
            event.add("mine.before_loss", LOST_ON_ARRIVAL)
        would_bear_a_wound = table.toughness_left(unit) + table.shields(unit) > 1
        strike(game, aim(self.harm, unit, event))
        if unit.is_hq:
            event.add("mine.spent_by_hq", MINE_UNDER_HQ)
            game.leave_out("gap.mine_under_hq")
        elif not table.holds(unit):
            game.headline(Rank.NOTABLE, "summary.mine_destroys", unit, unit=unit)
            if would_bear_a_wound:
                event.cite(MINE_TOUGHNESS)
                game.leave_out("gap.mine_toughness")
