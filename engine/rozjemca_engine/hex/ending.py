"""The end of the game: a fallen HQ, or HQs compared."""

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.events import Event, words
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.ruling import Result
from rozjemca_engine.hex.scenario import Scenario
from rozjemca_engine.hex.scenario.tile import army_of
from rozjemca_engine.hex.terms import MEDPACK, PARTISANS
from rozjemca_engine.hex.unit import Unit
from rozjemca_engine.hex.wording import army_name


def settle_fallen(game: Game) -> None:
    if not game.fallen:
        return
    for unit in game.fallen:
        is_hq = unit.tile.kind == "hq"
        key, rule = ("end.hq_fell", rules.GAME_END) if is_hq else ("end.object_fell", rules.OBJECT)
        game.log.tell(key, rule, unit=unit, army=army_name(unit.tile.army))
    fell_together = len({unit.tile.army for unit in game.fallen}) > 1
    game.beaten.update(unit.tile.army for unit in game.fallen)
    game.fallen.clear()
    others = _armies(game.scenario) - game.beaten
    standing = _vital_units(game)
    if fell_together and not standing:
        _finish(game, "end.both_fell", rules.GAME_END, result=Result(winner=None))
    elif len(others) == 1 or len(standing) == 1:
        (winner,) = standing or others
        _finish(game, "end.wins", rules.GAME_END, result=Result(winner=winner))
    elif standing:
        _say(game, "end.goes_on", rules.GAME_END)
    else:
        game.is_over = not others
        _say(game, "end.winner_unknown", rules.GAME_END)


def compare_after_final(game: Game, is_tiebreak: bool) -> None:
    if result := _compare(game, rules.TIE_BREAK if is_tiebreak else rules.FINAL_BATTLE):
        if result.winner:
            _finish(game, "end.wins_on_toughness", rules.FINAL_BATTLE, result=result)
        elif is_tiebreak:
            _finish(game, "end.second_tie", rules.SECOND_TIE, result=result)
        else:
            _say(game, "end.tie_break_follows", rules.TIE_BREAK)


def compare_after_deadlock(game: Game) -> None:
    game.log.tell("end.deadlock", rules.DEADLOCK)
    game.is_over = True
    if result := _compare(game, rules.DEADLOCK):
        if result.winner:
            _finish(game, "end.wins_on_toughness", rules.DEADLOCK, result=result)
        else:
            _finish(game, "end.deadlock_draw", rules.DEADLOCK_DRAW, result=result)


def _compare(game: Game, rule: str) -> Result | None:
    """None if there are not two HQs to compare."""
    vital = _vital_units(game)
    if len(vital) < 2:
        event = _say(game, "end.hq_missing", rule)
        if rule == rules.FINAL_BATTLE:
            event.add("end.if_tied", rules.TIE_BREAK)
        return None
    weakest = {army: min(units, key=lambda u: u.toughness_left) for army, units in vital.items()}
    left = {army: unit.toughness_left for army, unit in weakest.items()}
    figures = [words("words.figure", unit=u, left=u.toughness_left) for u in weakest.values()]
    event = game.log.tell("end.compared", rule, figures=", ".join(figures))
    event.cells += [unit.cell for unit in weakest.values()]
    if any(unit.tile.kind == "object" for unit in weakest.values()):
        event.add("end.weakest_object", rules.OBJECT_FINAL_COUNT)
        game.log.warn("warning.object_count")
    padded = {army: left[army] + unit.markers.count(MEDPACK) for army, unit in weakest.items()}
    if _leader(padded) != _leader(left):
        event.add("end.medpacks_ignored", rules.MEDPACK_FINAL_COUNT)
        game.log.warn("warning.medpack_count")
    return Result(winner=_leader(left), toughness=left)


def _leader(toughness: dict[str, int]) -> str | None:
    leaders = [army for army, left in toughness.items() if left == max(toughness.values())]
    return leaders[0] if len(leaders) == 1 else None


def _vital_units(game: Game) -> dict[str, list[Unit]]:
    """The HQs and Objects of the armies still in the game."""
    vital: dict[str, list[Unit]] = {}
    for unit in game.table.units.values():
        if unit.tile.is_vital and unit.tile.army not in game.beaten:
            vital.setdefault(unit.tile.army, []).append(unit)
    return dict(sorted(vital.items()))


def _armies(scenario: Scenario) -> set[str]:
    armies = {army for _, army in scenario.named_armies()}
    armies.update(map(army_of, scenario.tiles_in_play()))
    if scenario.traps or any(action.do in ("arm", "withdraw") for action in scenario.actions):
        armies.add(PARTISANS)
    return armies


def _finish(game: Game, key: str, rule: str, result: Result) -> None:
    game.is_over = True
    game.result = result
    _say(game, key, rule, army=army_name(result.winner) if result.winner else None)


def _say(game: Game, key: str, rule: str, **values: object) -> Event:
    game.summary.ending = words(key, **values)
    return game.log.tell(key, rule, **values)
