"""Odepchnięcie, and Taktyka used as one."""

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.board import ADJACENT
from rozjemca_engine.hex.events import IllegalActionError, words
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.ruling import Option
from rozjemca_engine.hex.scenario.actions import Push
from rozjemca_engine.hex.summary import Rank
from rozjemca_engine.hex.terms import PARTISANS
from rozjemca_engine.hex.traps.arrival import arrive
from rozjemca_engine.hex.unit import Unit
from rozjemca_engine.hex.wording import army_name


def push(game: Game, action: Push) -> None:
    pusher = game.unit_at(action.origin, rules.PUSH)
    target = game.unit_at(action.target, rules.PUSH)
    if target.side == pusher.side:
        raise IllegalActionError("illegal.push_own", rules.PUSH, unit=target)
    if target.cell not in ADJACENT[pusher.cell]:
        raise IllegalActionError("illegal.push_far", rules.PUSH, pusher=pusher, target=target)
    for unit, key in ((pusher, "illegal.pusher_netted"), (target, "illegal.pushed_netted")):
        if game.table.influence.is_netted(unit):
            raise IllegalActionError(key, rules.NET_MOVEMENT, rules.PUSH, unit=unit)
    to = _destination(game, pusher, target, action.to)
    cited = (rules.PUSH, rules.TACTICS) if pusher.side == PARTISANS else (rules.PUSH,)
    event = game.log.tell("push.unit", *cited, pusher=pusher, target=target, to=to)
    game.summary.headline(Rank.ROUTINE, "push.unit", pusher=pusher, target=target, to=to)
    event.arrow(target.cell, to, "push").add_takeover(pusher).add_takeover(target)
    arrive(game, target, to, target.facing, event)


def _destination(game: Game, pusher: Unit, target: Unit, given: str | None) -> str:
    near = (pusher.cell, *ADJACENT[pusher.cell])
    away = [cell for cell in ADJACENT[target.cell] if cell not in near]
    if given:
        if given not in away:
            raise IllegalActionError("illegal.push_not_away", rules.PUSH, to=given, pusher=pusher)
        game.require_no_unit(given, rules.PUSH)
        return given
    options = [
        Option(value=cell, label=_label(game, cell), cells=[cell])
        for cell in away
        if cell not in game.table.units
    ]
    if not options:
        raise IllegalActionError("illegal.push_no_room", rules.PUSH, target=target)
    prompt = words("choice.push", army=army_name(target.side), target=target)
    return game.chooser.choose(f"push.{target.cell}", target.side, prompt, options, [target.cell])


def _label(game: Game, cell: str) -> str:
    return words("choice.to_trap" if cell in game.table.traps.laid else "choice.to_hex", to=cell)
