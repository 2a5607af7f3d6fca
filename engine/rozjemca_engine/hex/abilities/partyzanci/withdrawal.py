"""Wycofanie: an enemy unit goes back on top of its pile."""

from rozjemca_engine.hex.abilities.common.damage import DISARMING_INSTANT
from rozjemca_engine.hex.abilities.common.net import is_netted
from rozjemca_engine.hex.abilities.partyzanci.pool import PARTISANS
from rozjemca_engine.hex.base.asking import tell_side, unit_at
from rozjemca_engine.hex.base.harm.medics import linked_medics
from rozjemca_engine.hex.base.harm.wounds import strike
from rozjemca_engine.hex.state import Ability, Action, Deed, Game, Need, Rank, Unit, cite
from rozjemca_engine.hex.state.blows import Harm, Hit
from rozjemca_engine.hex.state.events import IllegalActionError

WITHDRAWAL_FOUNDATION = cite("hex.partyzanci.wycofanie.podloze", "interpretation")
WITHDRAWAL_HQ = cite("hex.partyzanci.wycofanie.sztab", "rulebook")
WITHDRAWAL_OBJECT = cite("hex.partyzanci.wycofanie.obiekt", "rulebook")
WITHDRAWAL_TAKEN = cite("hex.partyzanci.wycofanie.przejecie", "rulebook")
WITHDRAWAL_NETTED = cite("hex.partyzanci.wycofanie.siec", "interpretation")
WITHDRAWAL_MEDIC = cite("hex.partyzanci.wycofanie.medyk", "interpretation")
WITHDRAWAL_MARKERS = cite("hex.partyzanci.wycofanie.znaczniki", "rulebook")
WITHDRAWAL_LAST_TURN = cite("hex.partyzanci.wycofanie.ostatnia-tura", "rulebook")


class Withdrawal(Ability):
    id = instant = "withdrawal"
    rule = cite("hex.partyzanci.wycofanie", "rulebook")
    returns_tiles = True
    icon = "M-3-8-8-3l5 5M-8-3H2a5.5 5.5 0 0 1 0 11h-4"
    actions = (
        Action(
            "withdraw", {"do": "withdraw"}, (Need("target", "hex", "withdraw"),), army=PARTISANS
        ),
    )

    def run(self, game: Game, deed: Deed) -> None:
        (cell,) = deed.targets
        if cell in game.table.foundations and cell not in game.table.units:
            raise IllegalActionError("illegal.only_a_foundation", WITHDRAWAL_FOUNDATION, at=cell)
        unit = unit_at(game, cell, self.rule, DISARMING_INSTANT)
        if unit.is_hq:
            raise IllegalActionError("illegal.withdraw_hq", WITHDRAWAL_HQ, unit=unit)
        if unit.side == PARTISANS:
            error = IllegalActionError("illegal.withdraw_own", self.rule, unit=unit)
            tell_side(error.event, unit)
            raise error
        if unit.tile.is_vital:
            event = game.tell("withdrawal.object", WITHDRAWAL_OBJECT, unit=unit)
            strike(game, [Hit(Harm("cause.withdrawal", None), unit, event)])
            game.headline(Rank.SURPRISING, "summary.withdrawal_object", unit=unit)
        else:
            self._send_back(game, unit)

    def _send_back(self, game: Game, unit: Unit) -> None:
        table, owner = game.table, unit.tile.army
        event = game.report(Rank.NOTABLE, "withdrawal.unit", self.rule, unit=unit, army=owner)
        event.removed.append(unit.cell)
        if unit.is_taken_over:
            event.add("withdrawal.first_owner", WITHDRAWAL_TAKEN)
        if is_netted(table.influence, unit):
            event.add("withdrawal.netted", WITHDRAWAL_NETTED)
        if linked_medics(game, unit):
            event.add("withdrawal.no_medic", WITHDRAWAL_MEDIC)
        table.remove(unit)
        table.piles.setdefault(owner, []).insert(0, unit.printed)
        if unit.wounds or unit.markers:
            game.tell("withdrawal.markers", WITHDRAWAL_MARKERS, unit=unit)
        if table.last_tile_drawn:
            game.tell("withdrawal.last_turn", WITHDRAWAL_LAST_TURN)
        else:
            game.tell("withdrawal.drawn_first", self.rule, army=owner)
