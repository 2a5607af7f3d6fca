"""Zarządca Bunkra: an implant that turns its HQ."""

from rozjemca_engine.hex.abilities.common.actions import ask_at
from rozjemca_engine.hex.abilities.common.traits import TURN_ICON
from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.asking import require, spend_once, unit_at
from rozjemca_engine.hex.state import Ability, Action, Deed, Game, Need, Rank, cite
from rozjemca_engine.hex.state.events import IllegalActionError

BUNKER_MANAGER_TAKEN = cite("hex.partyzanci.zarzadca-bunkra.przejecie", "interpretation")
BUNKER_MANAGER_NETTED = cite("hex.partyzanci.zarzadca-bunkra.siec", "interpretation")

_NEEDS = (ask_at("bunker_manager"), Need("facing", "facing", "hq_facing", turns="hq"))


class BunkerManager(Ability):
    id = trait = "rotate-hq"
    rule = cite("hex.partyzanci.zarzadca-bunkra", "rulebook")
    icon = f"{TURN_ICON}M-1.5-1h2v2h-2z"
    actions = (Action("implant", {"do": "implant"}, _NEEDS),)

    def run(self, game: Game, deed: Deed) -> None:
        implant = unit_at(game, deed.at, rules.IMPLANTS)
        if self not in implant.tile.traits:
            raise IllegalActionError("illegal.not_an_implant", rules.IMPLANTS, unit=implant)
        if implant.is_taken_over:
            raise IllegalActionError("illegal.implant_taken", BUNKER_MANAGER_TAKEN, unit=implant)
        cited = (rules.IMPLANTS, self.rule)
        spend_once(game, (implant.side, "implant"), "illegal.implant_spent", *cited)
        if not (hq := game.table.hq_of(implant.side)):
            raise IllegalActionError("illegal.no_hq_to_turn", self.rule, unit=implant)
        require(game, implant, "use", "illegal.implant_off", BUNKER_MANAGER_NETTED)
        require(game, hq, "move", "illegal.cannot_move", BUNKER_MANAGER_NETTED)
        game.table.turn(hq, deed.facing)
        values = {"implant": implant, "hq": hq, "facing": hq.facing}
        game.report(Rank.ROUTINE, "implant.turns_hq", self.rule, rules.IMPLANTS, **values)
