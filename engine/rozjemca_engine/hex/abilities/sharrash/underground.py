"""Podziemna roszada: the HQ swaps hexes with a neighbour that is Underground."""

from rozjemca_engine.hex.abilities.common.actions import ask_at, ask_target, using
from rozjemca_engine.hex.abilities.neodzungla.castling import swap
from rozjemca_engine.hex.base.asking import own_unit_at, require, spend_once, user
from rozjemca_engine.hex.state import Ability, Deed, Game, Unit, cite
from rozjemca_engine.hex.state.board import TOUCHING
from rozjemca_engine.hex.state.events import IllegalActionError, say

CASTLING_ONCE = cite("hex.sharrash.sztab.raz-na-ture", "base", unconfirmed=True)


class Underground(Ability):
    id = trait = link = "underground"
    rule = cite("hex.sharrash.podziemia", "base")
    icon = "M-9-6H9M-6 8V4a6 6 0 0 1 12 0v4"


UNDERGROUND = Underground()


class UndergroundCastling(Ability):
    id = trait = "underground-castling"
    rule = cite("hex.sharrash.sztab", "base")
    icon = "M-9-8H9M-6-3v4a6 6 0 0 0 12 0v-4M-9 0l3-3 3 3M3 0l3-3 3 3"
    actions = (using(id, ask_at("which_unit"), ask_target("underground_partner")),)

    def run(self, game: Game, deed: Deed) -> None:
        hq = user(game, deed)
        partner = own_unit_at(game, deed.targets[0], hq.side, self.rule)
        if partner.cell not in TOUCHING[hq.cell]:
            raise IllegalActionError("illegal.underground_far", self.rule, hq=hq, unit=partner)
        require(game, partner, "move", "illegal.cannot_move", self.rule)
        lender = self._underground_by(game, partner)
        gap = say("gap.second_castling")
        spend_once(game, (hq, self), "illegal.underground_spent", CASTLING_ONCE, gap=gap, hq=hq)
        if lender is not partner:
            game.tell("underground.lent", UNDERGROUND.rule, unit=partner, module=lender)
        swap(game, hq, partner, self.rule, by_tile=False)

    def _underground_by(self, game: Game, unit: Unit) -> Unit:
        """The unit itself, or the module that makes it Underground."""
        influence, is_printed = game.table.influence, UNDERGROUND in unit.tile.traits
        if is_printed and unit not in influence.captured:
            return unit
        for module, _ in influence.given(unit, UNDERGROUND):
            return module
        cited = (UNDERGROUND.rule, self.rule)
        if is_printed:
            captor = influence.captured[unit].by
            raise IllegalActionError("illegal.underground_lost", *cited, unit=unit, captor=captor)
        raise IllegalActionError("illegal.not_underground", *cited, unit=unit)
