"""The one path by which a unit or a Foundation arrives on a hex."""

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.events import Event, words
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.ruling import Option
from rozjemca_engine.hex.summary import Rank
from rozjemca_engine.hex.table import Foundation
from rozjemca_engine.hex.terms import DRILL, MEDPACK, NOUNS, PARTISANS
from rozjemca_engine.hex.traps import effects
from rozjemca_engine.hex.unit import Unit


def arrive(game: Game, unit: Unit, cell: str, facing: int, event: Event) -> None:
    """Put `unit` on `cell`, as `event` tells, and settle any trap there."""
    table = game.table
    table.put(unit, cell, facing)
    game.log.look_again(event)
    if cell not in table.traps.laid:
        return
    was_pushed = event.kind == "push"
    if unit.side == PARTISANS:
        disarmed = _disarm(game, cell).add_takeover(unit)
        if was_pushed:
            disarmed.add("disarmed.by_push", rules.DISARMING_PUSHED)
        return
    if was_pushed:
        event.add("push.onto_trap", rules.ACTIVATION_PUSHED)
    else:
        game.log.tell("facing.fixed", rules.ACTIVATION_FACING, unit=unit)
    kind, revealed = _reveal(game, cell)
    revealed.add_takeover(unit)
    effects.spring(game, kind, unit)


def arrive_foundation(game: Game, foundation: Foundation, cell: str, event: Event) -> None:
    table = game.table
    table.foundations[cell] = foundation
    game.log.look_again(event)
    if cell not in table.traps.laid:
        return
    if foundation.army == PARTISANS:
        _disarm(game, cell)
        return
    kind, revealed = _reveal(game, cell)
    if event.kind == "shift":
        revealed.add("revealed.by_quicksand", rules.ACTIVATION_QUICKSAND)
    if kind == MEDPACK:
        revealed.add("revealed.medpack_works", rules.ACTIVATION_FOUNDATION)
        effects.give_medpack(game, cell)
        return
    rule = rules.DRILL_FOUNDATION if kind == DRILL else rules.ACTIVATION_FOUNDATION
    game.log.tell("trap.wasted", rule, effects.TRAP_RULES[kind], trap=NOUNS[kind], at=cell)
    game.summary.headline(Rank.SURPRISING, "summary.trap_wasted", trap=NOUNS[kind], at=cell)


def _disarm(game: Game, cell: str) -> Event:
    game.table.traps.take_back(cell)
    game.summary.headline(Rank.NOTABLE, "summary.disarmed", at=cell)
    return game.log.tell("disarmed.trap", rules.DISARMING, at=cell)


def _reveal(game: Game, cell: str) -> tuple[str, Event]:
    options = [
        Option(value=kind, label=NOUNS[kind].nom, probability=odds, cells=[cell])
        for kind, odds in game.table.traps.odds(cell).items()
    ]
    kind = game.chooser.choose(f"trap.{cell}", None, words("choice.trap", at=cell), options, [cell])
    game.table.traps.fire(cell, kind)
    return kind, game.log.tell("revealed.trap", rules.ACTIVATION, at=cell, trap=NOUNS[kind])
