"""The end of the game: a fallen HQ, or HQs compared."""

from collections.abc import Mapping

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.state import Ability, Game, Unit
from rozjemca_engine.hex.state.events import Event, say


def settle_fallen(game: Game) -> None:
    if not game.fallen:
        return
    fell = {unit.tile.army for unit in game.fallen}
    game.beaten |= fell
    others, standing = game.armies - game.beaten, _weakest(game)
    is_draw = len(fell) > 1 and not standing
    for ability in game.table.hooks.breaks_draw if is_draw else ():
        if winner := ability.breaks_draw(game.fallen):
            game.fallen.clear()
            _finish(game, f"end.{ability.id}", ability.rule, winner)
            return
    for unit in game.fallen:
        nature = unit.tile.nature or Ability()
        rule = rules.GAME_END if unit.is_hq else nature.rule
        game.tell(f"end.{nature.id}_fell", rule, unit=unit, army=unit.tile.army)
    game.fallen.clear()
    if is_draw:
        _finish(game, "end.both_fell", rules.GAME_END, None)
    elif len(others) == 1 or len(standing) == 1:
        (winner,) = standing or others
        _finish(game, "end.wins", rules.GAME_END, winner)
    elif standing:
        _say(game, "end.goes_on", rules.GAME_END)
        for army in sorted(fell):
            game.leave_out("gap.beaten_army", army=army)
    else:
        game.is_over = not others
        _say(game, "end.winner_unknown", rules.GAME_END)


def compare_after_final(game: Game, is_tiebreak: bool) -> None:
    if left := _compare(game, rules.TIE_BREAK if is_tiebreak else rules.FINAL_BATTLE):
        if winner := leader(left):
            _finish(game, "end.wins_on_toughness", rules.FINAL_BATTLE, winner, left)
        elif is_tiebreak:
            _finish(game, "end.second_tie", rules.SECOND_TIE, None, left)
        else:
            _say(game, "end.tie_break_follows", rules.TIE_BREAK)


def compare_after_deadlock(game: Game) -> None:
    game.tell("end.deadlock", rules.DEADLOCK)
    game.is_over = True
    if left := _compare(game, rules.DEADLOCK):
        if winner := leader(left):
            _finish(game, "end.wins_on_toughness", rules.DEADLOCK, winner, left)
        else:
            _finish(game, "end.deadlock_draw", rules.DEADLOCK_DRAW, None, left)


def _compare(game: Game, rule: str) -> dict[str, int]:
    """What each army has left; nothing if there are not two HQs to compare."""
    weakest, left = _weakest(game), game.table.toughness_left
    if len(weakest) < 2:
        event = _say(game, "end.hq_missing", rule)
        if rule == rules.FINAL_BATTLE:
            event.add("end.if_tied", rules.TIE_BREAK)
        return {}
    figures = [say("words.figure", unit=unit, left=left(unit)) for unit in weakest.values()]
    event = game.tell("end.compared", rule, figures=figures)
    event.cells += [unit.cell for unit in weakest.values()]
    for ability in game.table.hooks.at_comparison:
        ability.at_comparison(game, weakest, event)
    return {army: left(unit) for army, unit in weakest.items()}


def is_tied(game: Game) -> bool:
    """Whether comparing the HQs now would name no winner."""
    left = {army: game.table.toughness_left(unit) for army, unit in _weakest(game).items()}
    return len(left) < 2 or leader(left) is None


def leader(toughness: Mapping[str, int]) -> str | None:
    leaders = [army for army, left in toughness.items() if left == max(toughness.values())]
    return leaders[0] if len(leaders) == 1 else None


def _weakest(game: Game) -> dict[str, Unit]:
    """For each army still in the game, its HQ or its weakest Object."""
    vital: dict[str, list[Unit]] = {}
    for unit in game.table.units.values():
        if unit.tile.is_vital and unit.tile.army not in game.beaten:
            vital.setdefault(unit.tile.army, []).append(unit)
    return {army: min(vital[army], key=game.table.toughness_left) for army in sorted(vital)}


def _finish(
    game: Game, key: str, rule: str, winner: str | None, left: dict[str, int] | None = None
) -> None:
    game.is_over, game.result = True, (winner, left)
    _say(game, key, rule, **({"army": winner} if winner else {}))


def _say(game: Game, key: str, rule: str, **values: object) -> Event:
    game.tally.ending = say(key, **values)
    return game.tell(key, rule, **values)
