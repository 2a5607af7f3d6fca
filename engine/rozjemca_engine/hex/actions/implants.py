"""Activating an implant."""

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.board import DIRECTIONS
from rozjemca_engine.hex.events import IllegalActionError
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.scenario.actions import Implant
from rozjemca_engine.hex.summary import Rank
from rozjemca_engine.hex.tiles import ROTATE_HQ
from rozjemca_engine.hex.wording import facing_name


def activate(game: Game, action: Implant) -> None:
    table = game.table
    implant = game.unit_at(action.at, rules.IMPLANTS)
    if ROTATE_HQ not in implant.tile.abilities:
        raise IllegalActionError("illegal.not_an_implant", rules.IMPLANTS, unit=implant)
    if implant.is_taken_over:
        raise IllegalActionError("illegal.implant_taken", rules.BUNKER_MANAGER_TAKEN, unit=implant)
    if (implant.side, "implant") in game.spent:
        raise IllegalActionError("illegal.implant_spent", rules.IMPLANTS, rules.BUNKER_MANAGER)
    own = (unit for unit in table.units.values() if unit.side == implant.side)
    hq = next((unit for unit in own if unit.tile.kind == "hq"), None)
    if hq is None:
        raise IllegalActionError("illegal.no_hq_to_turn", rules.BUNKER_MANAGER, unit=implant)
    for unit, key in ((implant, "illegal.implant_netted"), (hq, "illegal.netted")):
        if table.influence.is_netted(unit):
            raise IllegalActionError(key, rules.BUNKER_MANAGER_NETTED, rules.NET, unit=unit)
    game.spent.add((implant.side, "implant"))
    table.put(hq, hq.cell, DIRECTIONS.index(action.facing))
    values = {"implant": implant, "hq": hq, "facing": facing_name(action.facing)}
    game.log.tell("implant.turns_hq", rules.BUNKER_MANAGER, rules.IMPLANTS, **values)
    game.summary.headline(Rank.ROUTINE, "implant.turns_hq", **values)
