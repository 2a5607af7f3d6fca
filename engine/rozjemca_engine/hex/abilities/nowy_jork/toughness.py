"""Toughness that a module or an HQ lends, and the death of a unit that lived on it alone."""

from rozjemca_engine.hex.abilities.common.damage import perish
from rozjemca_engine.hex.base.battle.sums import module_rule
from rozjemca_engine.hex.base.harm.medics import linked_medics
from rozjemca_engine.hex.base.harm.wounds import strike
from rozjemca_engine.hex.state import Ability, Arrival, Game, Rank, Shape, Table, Unit, cite
from rozjemca_engine.hex.state.blows import Hit
from rozjemca_engine.hex.state.holds import Claims, settle

NEW_YORK = "nowy-jork"
HQ_LENDS = cite("hex.nowy-jork.sztab", "base")
HQ_LOST = cite("hex.nowy-jork.sztab.utrata", "base")
LOST_ON_ARRIVAL = cite("hex.nowy-jork.sztab.ruch", "base")
LENDER_NETTED_FIRST = cite("hex.nowy-jork.sztab.sieciarze", "base")
TRAP_FIRST = cite("hex.nowy-jork.sztab.pulapki", "interpretation")


def lives_on_loan(unit: Unit) -> bool:
    return unit.wounds >= unit.tile.hit_points


class Toughness(Ability):
    id = link = "toughness"
    rule = cite("hex.podstawy.wytrzymalosc.pozyczona", "base")
    amount = "count"
    shape = Shape("M0-8 7-5.5V0C7 4 4 7 0 8.5-4 7-7 4-7 0V-5.5z", "#ffb3b8", 14)

    def toughens(self, table: Table, unit: Unit) -> int:
        return 0 if unit.tile.is_vital else sum(n for _, n in table.influence.given(unit, self))

    def on_wounds(self, game: Game, landed: list[Hit]) -> None:
        table = game.table
        for unit, hit in {hit.victim: hit for hit in landed if hit.wounds}.items():
            survives_on_loan = lives_on_loan(unit) and unit not in table.dying
            if survives_on_loan and (lenders := table.influence.givers(unit, self)):
                hit.event.add("toughness.lent", *map(module_rule, lenders), lenders=lenders)

    def on_arrival(self, game: Game, arrival: Arrival) -> None:
        table, event, is_trapped = game.table, arrival.event, game.table.token_on(arrival.cell)
        for unit in filter(lives_on_loan, table.active.values()):
            lenders = table.influence.givers(unit, self)
            if table.toughness_left(unit) <= 0:
                if unit is arrival.unit and is_trapped:
                    event.add("toughness.trap_first", TRAP_FIRST, LOST_ON_ARRIVAL, unit=unit)
            elif lenders and arrival.unit in (unit, *lenders) and not is_trapped:
                event.add("toughness.kept", *map(module_rule, lenders), unit=unit, lenders=lenders)

    def on_change(self, game: Game) -> None:
        table = game.table
        if not (at_risk := [*filter(lives_on_loan, table.active.values())]):
            return
        for unit in at_risk:
            if table.toughness_left(unit) <= 0:
                cited = (*[HQ_LOST] * (unit.tile.army == NEW_YORK), self.rule)
                event = perish(game, unit, Rank.NOTABLE, "toughness.lost", *cited)
                if linked_medics(game, unit):
                    event.add("toughness.no_medic", self.rule)
            elif lenders := self._netted_but_for(table, unit):
                key = "toughness.net_first"
                perish(game, unit, Rank.SURPRISING, key, LENDER_NETTED_FIRST, lenders=lenders)
        if table.dying:
            strike(game, [])

    def _netted_but_for(self, table: Table, unit: Unit) -> list[Unit]:
        """The lenders that only its own nets keep free, if it cannot live without them."""
        claims = table.influence.holds.claims
        others = [aim for aim in claims.aims if aim[0] is not unit]
        if len(others) == len(claims.aims):
            return []
        held = settle(Claims(others, claims.marked)).holders
        lost = {module: n for module, n in table.influence.given(unit, self) if module in held}
        return [*lost] if sum(lost.values()) >= table.toughness_left(unit) else []


TOUGHNESS = Toughness()
