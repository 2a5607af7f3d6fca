"""Sets a scenario's position up and plays its actions, until one is illegal or needs a choice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rozjemca_engine.hex.abilities import ABILITIES, NO_HOOKS
from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.arrivals import settle_control, take_stock
from rozjemca_engine.hex.base.battle.fight import fight_while_full
from rozjemca_engine.hex.base.ending import settle_fallen
from rozjemca_engine.hex.catalogue import FOUNDATIONS, KEYS, MARKERS
from rozjemca_engine.hex.doubts import warn_of_tiles
from rozjemca_engine.hex.explanation.summary import sum_up
from rozjemca_engine.hex.explanation.wording import WORDS
from rozjemca_engine.hex.ruling import view_of
from rozjemca_engine.hex.scenario.model import Scenario
from rozjemca_engine.hex.scenario.tile import WrittenTile, tile_of
from rozjemca_engine.hex.state import Ability, Deed, Foundation, Game, Table, Tally, Tile, Unit
from rozjemca_engine.hex.state.board import DIRECTIONS
from rozjemca_engine.hex.state.events import IllegalActionError, OpenChoiceError, RefusedError, say
from rozjemca_engine.phrases import Phrase
from rozjemca_engine.validation import Fault, InputError, pointer

_ARMY_BOUND = {
    a.army: [each for each in ABILITIES if each.army == a.army] for a in ABILITIES if a.army
}
_POSITION_KEYS = {key.name: ability for ability, key in KEYS if key.on == "position"}
_ACTION_KEYS = [(ability, key) for ability, key in KEYS if key.on not in ("position", "options")]


@dataclass(slots=True)
class Run:
    game: Game
    # One for each action that was carried out.
    summaries: list[list[Phrase]]
    # What stopped it, in the middle of the action `game.action`.
    illegal: IllegalActionError | None = None
    choice: OpenChoiceError | None = None


def play(
    scenario: Scenario, answers: Mapping[str, str], positions: bool, until: int | None = None
) -> Run:
    """`until` is the index of the first action that is left out."""
    deeds = scenario.deeds()
    run = Run(_set_up(scenario, deeds, answers, positions), [])
    try:
        _start(run.game, deeds)
        for index, deed in enumerate(deeds[:until]):
            run.game.action = index
            _carry_out(run.game, deed)
            run.summaries.append(sum_up(run.game.tally))
    except IllegalActionError as error:
        run.illegal = error
    except OpenChoiceError as error:
        run.choice = error
    except RefusedError as error:
        raise InputError([Fault(pointer(error.path), WORDS.word(error.why))]) from None
    return run


def _set_up(
    scenario: Scenario, deeds: list[Deed], answers: Mapping[str, str], positions: bool
) -> Game:
    units, given_control = [], set()
    in_play: set[Ability] = set()
    armies = {*scenario.draw_piles}
    for index, entry in enumerate(map(vars, scenario.units)):
        tile = tile_of(entry["tile"])
        unit = Unit(tile, entry["at"], DIRECTIONS.index(entry["facing"]), entry["controller"])
        unit.wounds, unit.index = entry["wounds"], index
        if entry["markers"]:
            unit.mark([MARKERS[name] for name in entry["markers"]])
            in_play.update(unit.markers)
        if unit.side != tile.army:
            given_control.add(unit)
            armies.add(unit.side)
        in_play |= unit.tile.hooked
        armies.add(tile.army)
        units.append(unit)
    table = Table(NO_HOOKS, units)
    for laid in scenario.foundations:
        table.foundations[laid.at] = Foundation(laid.army, FOUNDATIONS[laid.kind])
        in_play.add(FOUNDATIONS[laid.kind])
        armies.add(laid.army)
    for army, pile in scenario.draw_piles.items():
        table.piles[army] = [*map(tile_of, pile)]
    table.last_tile_drawn = scenario.last_tile_drawn
    for name in scenario.model_fields_set & _POSITION_KEYS.keys():
        if getattr(scenario, name) is not None:
            table.keys |= scenario.model_dump(include={name})
            in_play.add(_POSITION_KEYS[name])
    for deed in deeds:
        armies.update(filter(None, [deed.army]))
        in_play.update(_abilities_of(deed))
    for army in armies & _ARMY_BOUND.keys():
        in_play.update(_ARMY_BOUND[army])
    table.hooks = NO_HOOKS.admitting(in_play)
    game = Game(
        table, vars(scenario.options), armies, answers, _tile_at_key, view_of if positions else None
    )
    game.given_control = given_control
    return game


def _tile_at_key(entry: Any) -> Tile:
    return tile_of(WrittenTile.model_validate(entry) if isinstance(entry, dict) else entry)


def _abilities_of(deed: Deed) -> list[Ability]:
    keys = deed.keys
    keyed = [
        each
        for each, key in _ACTION_KEYS
        if key.name in keys and keys[key.name] not in (None, {}, key.default)
    ]
    laid = [keys["kind"]] if "kind" in keys else []
    return [deed.ability, *keyed, *laid, *(deed.tile.hooked if deed.tile else ())]


def _start(game: Game, deeds: list[Deed]) -> None:
    table = game.table
    warn_of_tiles(game, deeds)
    settle_control(game)
    for unit in table.units.values():
        if unit.wounds and (left := table.toughness_left(unit)) <= 0:
            why = say("error.fatal_wounds", tile=unit.tile, most=unit.wounds + left - 1)
            raise RefusedError(("units", unit.index, "wounds"), why)
    for ability in table.hooks.at_start:
        ability.at_start(game)
    game.explained = table.influence if deeds else None
    take_stock(game)


def _carry_out(game: Game, deed: Deed) -> None:
    if game.is_over:
        raise IllegalActionError("illegal.game_over", rules.GAME_END)
    table, was_full = game.table, game.table.is_full
    moment = f"action-{game.action}"
    game.tally, game.moment = Tally(), moment
    for ability in table.hooks.before_action:
        ability.before_action(game, deed)
    (deed.action.run or deed.ability.run)(game, deed)
    if not game.tally.battles:
        take_stock(game)
        settle_fallen(game)
        if table.is_full and not was_full:
            fight_while_full(game)
    game.moment = moment
    for ability in () if game.is_over else table.hooks.after_action:
        ability.after_action(game)
        take_stock(game)
        settle_fallen(game)
    game.spend(0)
    if game.given_control and table.was_disturbed:
        game.warn("warning.takeover")
