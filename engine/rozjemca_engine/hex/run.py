"""Plays a scenario's actions in order, until they end, one is illegal or one needs a choice."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.actions import implants, instants, moving, placing, pushing, withdrawal
from rozjemca_engine.hex.battle.fight import call_battle, fight_while_full
from rozjemca_engine.hex.choices import OpenChoiceError
from rozjemca_engine.hex.ending import settle_fallen
from rozjemca_engine.hex.events import Event, IllegalActionError
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.influence_steps import tell_changes, tell_influence
from rozjemca_engine.hex.ruling import Choice
from rozjemca_engine.hex.scenario import Scenario
from rozjemca_engine.hex.scenario.actions import AnyAction, EndTurn, LastTile
from rozjemca_engine.hex.summary import Rank, Summary
from rozjemca_engine.hex.traps import arming
from rozjemca_engine.hex.unmodelled import warn_of_setup


def _end_turn(game: Game, _: EndTurn) -> None:
    game.spent.clear()
    game.log.tell("turn.ends", rules.TURN)
    game.summary.headline(Rank.ROUTINE, "turn.ends")


def _last_tile(game: Game, _: LastTile) -> None:
    game.table.last_tile_drawn = True
    game.log.tell("turn.last_tile", rules.BATTLE_LAST_TILE)
    game.summary.headline(Rank.ROUTINE, "turn.last_tile")


_ACTIONS: dict[str, Callable[[Game, Any], None]] = {
    "place": placing.place,
    "move": moving.move,
    "push": pushing.push,
    "arm": arming.arm,
    "implant": implants.activate,
    "withdraw": withdrawal.withdraw,
    "sniper": instants.sniper,
    "grenade": instants.grenade,
    "bomb": instants.bomb,
    "small-bomb": instants.small_bomb,
    "foundation": placing.lay_foundation,
    "shift": placing.shift,
    "battle": call_battle,
    "end-turn": _end_turn,
    "last-tile": _last_tile,
}


@dataclass(slots=True)
class Run:
    game: Game
    # What stopped it, in the middle of the action `game.log.action`.
    illegal: Event | None = None
    choice: Choice | None = None


def play(
    scenario: Scenario, answers: Mapping[str, str], positions: bool, until: int | None = None
) -> Run:
    """`until` is the index of the first action that is left out."""
    game = Game(scenario, answers, positions)
    warn_of_setup(game)
    if not scenario.actions:
        tell_influence(game)
    taken_over = any(unit.is_taken_over for unit in game.table.units.values())
    try:
        for index, action in enumerate(scenario.actions[:until]):
            game.log.action = index
            game.chooser.moment = f"action-{index}"
            _carry_out(game, action)
            game.summaries.append(game.summary.text())
            if taken_over and game.table.was_disturbed:
                game.log.warn("warning.takeover")
    except IllegalActionError as error:
        return Run(game, illegal=error.event)
    except OpenChoiceError as error:
        return Run(game, choice=error.choice)
    return Run(game)


def _carry_out(game: Game, action: AnyAction) -> None:
    if game.is_over:
        raise IllegalActionError("illegal.game_over", rules.GAME_END)
    game.summary = Summary()
    before = game.table.influence
    _ACTIONS[action.do](game, action)
    if action.do != "battle":
        tell_changes(game, before)
        settle_fallen(game)
    if action.do == "place":
        fight_while_full(game)
