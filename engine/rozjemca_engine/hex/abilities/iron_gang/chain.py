"""Łańcuch: two units on one row wound one enemy between them."""

from rozjemca_engine.hex.abilities.common.actions import ask_target
from rozjemca_engine.hex.abilities.iron_gang.hidden import activate, hidden_action
from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.asking import require, unit_at
from rozjemca_engine.hex.base.harm.wounds import aim, strike
from rozjemca_engine.hex.base.marks import ARMOUR, MELEE
from rozjemca_engine.hex.state import Ability, Deed, Game, Rank, Unit, cite
from rozjemca_engine.hex.state.blows import Harm
from rozjemca_engine.hex.state.board import row_through
from rozjemca_engine.hex.state.events import IllegalActionError

CHAIN_HQ = cite("hex.iron-gang.lancuch.sztab", "base")
CHAIN_ENDS = cite("hex.iron-gang.lancuch.konce", "base")
CHAIN_DEFENCE = cite("hex.iron-gang.lancuch.obrona", "base")
CHAIN_MODULES = cite("hex.iron-gang.lancuch.moduly", "base")
CHAIN_LINE = cite("hex.iron-gang.lancuch.linia", "interpretation")


class Chain(Ability):
    id = trait = "chain"
    rule = cite("hex.iron-gang.lancuch", "base")
    icon = "M-1-4-4-4A4 4 0 0 0-4 4H-1M1-4H4A4 4 0 0 1 4 4H1M-4 0H4"
    harm = Harm("cause.chain", rules.MEDIC)
    actions = (hidden_action(id, ask_target("other_end"), ask_target("at_whom")),)

    def run(self, game: Game, deed: Deed) -> None:
        first = activate(game, deed)
        second, victim = (unit_at(game, cell, self.rule) for cell in deed.targets)
        ends, between = [first, second], self._stretch(game, first, second)
        if victim.cell not in between:
            raise IllegalActionError("illegal.chain_misses", self.rule, unit=victim, ends=ends)
        if victim.side == first.side:
            raise IllegalActionError("illegal.chain_own", self.rule, unit=victim)
        require(game, victim, "be-targeted", "illegal.cannot_be_targeted", self.rule)
        event = game.report(Rank.ROUTINE, "chain.hits", self.rule, ends=ends, victim=victim)
        event.arrow(first.cell, victim.cell, "ranged").arrow(second.cell, victim.cell, "ranged")
        if first.is_hq or second.is_hq:
            event.add("chain.hq_on_hq" if victim.is_hq else "chain.from_hq", CHAIN_HQ)
        passed = (game.table.units.get(cell) for cell in between)
        if friends := [unit for unit in passed if unit and unit.side == first.side]:
            event.add("chain.over_friends", CHAIN_LINE, units=friends)
        if any(game.table.influence.given(end, MELEE) for end in ends):
            event.add("chain.no_bonus", CHAIN_MODULES)
        if ARMOUR in victim.face.marked:
            event.add("chain.through_armour", CHAIN_DEFENCE)
        strike(game, aim(self.harm, victim, event, first))

    def _stretch(self, game: Game, first: Unit, second: Unit) -> list[str]:
        """The hexes between two ends that can hold it."""
        if self not in second.tile.traits:
            raise IllegalActionError("illegal.lacks", self.rule, unit=second, ability=self.name)
        if second.side != first.side:
            raise IllegalActionError("illegal.chain_foreign", CHAIN_ENDS, unit=second)
        for end in (first, second):
            require(game, end, "attack", "illegal.chain_end", CHAIN_ENDS)
        if not (row := row_through(first.cell, second.cell)):
            raise IllegalActionError("illegal.chain_row", self.rule)
        start, stop = sorted((row.index(first.cell), row.index(second.cell)))
        return row[start + 1 : stop]


CHAIN = Chain()
