"""A whole Battle, the further ones that a full board calls for, and the end of a turn."""

from collections.abc import Callable, Hashable

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.arrivals import take_stock
from rozjemca_engine.hex.base.battle.initiative import Schedule
from rozjemca_engine.hex.base.battle.phase import play_phase
from rozjemca_engine.hex.base.ending import (
    compare_after_deadlock,
    compare_after_final,
    settle_fallen,
)
from rozjemca_engine.hex.base.harm.wounds import strike
from rozjemca_engine.hex.state import Ability, Action, Deed, Game, Rank
from rozjemca_engine.hex.state.blows import Hit
from rozjemca_engine.hex.state.events import IllegalActionError


def start_battle(game: Game, prepare: Callable[[], None] | None = None) -> None:
    """What a Bitwa tile does. `prepare` comes between calling the Battle and fighting it."""
    if game.table.last_tile_drawn:
        raise IllegalActionError("illegal.last_tile_drawn", rules.BATTLE_LAST_TILE)
    game.tell("battle.called", rules.BATTLE_ENDS_TURN)
    if prepare:
        prepare()
    _fight(game)
    _follow_verdict(game)
    fight_while_full(game)


def _last_battle(game: Game, deed: Deed) -> None:
    if is_tiebreak := deed.keys["tiebreak"]:
        game.tell("battle.tiebreak", rules.TIE_BREAK)
    else:
        game.tell("battle.final", rules.FINAL_BATTLE)
    _fight(game)
    if not game.is_over:
        compare_after_final(game, is_tiebreak)
    _follow_verdict(game)
    _end_turn(game)


def fight_while_full(game: Game) -> None:
    while game.table.is_full and not game.is_over:
        if game.tally.battles:
            game.tell("battle.still_full", rules.FULL_BOARD_AGAIN)
        else:
            game.tell("battle.board_full", rules.FULL_BOARD)
        before = _condition(game)
        _fight(game)
        if is_deadlock := _condition(game) == before:
            compare_after_deadlock(game)
        _follow_verdict(game, is_deadlock)
    _end_turn(game)


def _follow_verdict(game: Game, is_deadlock: bool = False) -> None:
    for ability in game.table.hooks.after_verdict:
        ability.after_verdict(game, is_deadlock)
        take_stock(game)
        settle_fallen(game)


def _condition(game: Game) -> Hashable:
    units = frozenset((unit, unit.wounds, len(unit.markers)) for unit in game.table.units.values())
    return units, len(game.table.foundations)


def _fight(game: Game) -> None:
    table = game.table
    game.battles_begun += 1
    game.tally.battles += 1
    moment = f"action-{game.action}.battle-{game.tally.battles}"
    game.in_battle, game.explained, game.moment = True, None, f"{moment}.opening"
    take_stock(game)
    game.heading = "heading.opening"
    _open(game)
    schedule = Schedule(game)
    while due := schedule.next_phase():
        phase, clocks = due
        game.moment, game.heading, game.phase = f"{moment}.phase-{phase}", "heading.phase", phase
        game.spend(1 + len(clocks) // 2)
        changes = table.changes
        play_phase(game, phase, clocks)
        game.heading = "heading.after_phase"
        if table.changes != changes or table.hooks.on_change:
            take_stock(game)
        schedule.end_phase(phase)
    game.moment, game.heading, game.phase = f"{moment}.close", "", None
    if table.hooks.at_close:
        strike(game, [hit for each in table.hooks.at_close for hit in each.at_close(game) or ()])
        take_stock(game)
    _close(game)


def _open(game: Game) -> None:
    hits: list[Hit] = []
    causes = 0
    for ability in game.table.hooks.at_opening:
        before = len(hits), len(game.table.dying)
        hits += ability.at_opening(game) or ()
        causes += before != (len(hits), len(game.table.dying))
    if causes > 1:
        game.tell("battle.one_instant", rules.BATTLE_OPENING)
    if causes:
        strike(game, hits)
        take_stock(game)


def _close(game: Game) -> None:
    table = game.table
    changes = table.changes
    table.set_cover("", table.cover)
    for unit in table.units.values():
        if unit.markers and (
            expired := [each for each in dict.fromkeys(unit.markers) if each.expires]
        ):
            table.unmark(unit, *expired)
            cited, names = (marker.rule for marker in expired), [marker.name for marker in expired]
            event = game.tell("markers.expire", *cited, unit=unit, markers=names)
            if table.is_full:
                event.add("markers.any_battle", rules.BATTLE_MARKERS)
    game.in_battle = False
    game.spent.clear()
    game.tell("battle.over", rules.BATTLE)
    # The steps on the markers have said all that there is to say of this change.
    game.explained = table.influence
    if table.changes != changes or table.hooks.on_change:
        take_stock(game)
    settle_fallen(game)
    for ability in () if game.is_over else table.hooks.after_battle:
        ability.after_battle(game)
        take_stock(game)


def _end_turn(game: Game) -> None:
    game.spent.clear()
    for ability in game.table.hooks.at_turn_end:
        ability.at_turn_end(game)


def _pass_turn(game: Game, _: Deed) -> None:
    game.report(Rank.ROUTINE, "turn.ends", rules.TURN)
    _end_turn(game)


def _draw_last_tile(game: Game, _: Deed) -> None:
    game.table.last_tile_drawn = True
    game.report(Rank.ROUTINE, "turn.last_tile", rules.BATTLE_LAST_TILE)


class Fighting(Ability):
    id = instant = "battle"
    icon = "M-8-8 8 8M8-8-8 8M2 7l5-5M-2 7l-5-5"
    actions = (
        Action("battle", {"do": "battle"}, run=lambda game, _: start_battle(game)),
        Action("end-turn", {"do": "end-turn"}, run=_pass_turn),
        Action("last-tile", {"do": "last-tile"}, run=_draw_last_tile),
        Action("tiebreak", {"do": "battle", "tiebreak": True}, run=_last_battle),
        Action("final", {"do": "battle", "final": True}, run=_last_battle),
    )
