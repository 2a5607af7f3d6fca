"""A whole Battle, and the further ones that a full board calls for."""

from collections.abc import Hashable
from functools import cache

from rozjemca_engine.hex import ending, rules
from rozjemca_engine.hex.battle.initiative import Schedule
from rozjemca_engine.hex.battle.opening import open_battle, tell_late_charges
from rozjemca_engine.hex.battle.phase import play_phase
from rozjemca_engine.hex.events import IllegalActionError, words
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.influence import Influence
from rozjemca_engine.hex.influence_steps import tell_changes, tell_influence
from rozjemca_engine.hex.scenario.actions import Battle
from rozjemca_engine.hex.terms import NOUNS
from rozjemca_engine.hex.traps.effects import LASTING, TRAP_RULES
from rozjemca_engine.hex.unit import Unit
from rozjemca_engine.hex.wording import all_of


def call_battle(game: Game, action: Battle) -> None:
    if action.final or action.tiebreak:
        if action.sandstorm:
            raise IllegalActionError("illegal.final_sandstorm", rules.SANDSTORM, rules.FINAL_BATTLE)
        if action.tiebreak:
            game.log.tell("battle.tiebreak", rules.TIE_BREAK)
        else:
            game.log.tell("battle.final", rules.FINAL_BATTLE)
        _fight(game, 1)
        if not game.is_over:
            ending.compare_after_final(game, is_tiebreak=action.tiebreak)
        return
    if game.table.last_tile_drawn:
        raise IllegalActionError("illegal.last_tile_drawn", rules.BATTLE_LAST_TILE)
    game.log.tell("battle.called", rules.BATTLE_ENDS_TURN)
    if action.sandstorm:
        _cover(game, action.sandstorm)
    _fight(game, 1)
    fight_while_full(game, fought=1)


def fight_while_full(game: Game, fought: int = 0) -> None:
    """`fought` is the number of Battles that this action has already brought."""
    while game.table.is_full and not game.is_over:
        if fought:
            game.log.tell("battle.still_full", rules.FULL_BOARD_AGAIN)
        else:
            game.log.tell("battle.board_full", rules.FULL_BOARD)
        fought += 1
        before = _condition(game)
        _fight(game, fought)
        if _condition(game) == before:
            ending.compare_after_deadlock(game)
            return


def _condition(game: Game) -> Hashable:
    units = tuple((unit, unit.wounds, len(unit.markers)) for unit in game.table.units.values())
    return units, len(game.table.foundations)


def _cover(game: Game, cell: str) -> None:
    table = game.table
    nets = table.influence.nets
    table.cover(cell)
    event = game.log.tell("sandstorm.covers", rules.SANDSTORM, at=cell)
    if unit := table.units.get(cell):
        event.add("sandstorm.unit", unit=unit)
        if any(unit in aim for aim in nets.aims):
            event.add("sandstorm.nets", rules.SANDSTORM_NETS)
    if cell in table.traps.laid:
        event.add("sandstorm.trap", rules.DISARMING_SANDSTORM)


def _fight(game: Game, ordinal: int) -> None:
    log, table = game.log, game.table
    moment = f"action-{log.action}.battle-{ordinal}"
    game.battles_begun += 1
    game.summary.battles += 1
    game.in_battle = True
    tell_influence(game)
    before = table.influence
    game.chooser.moment = f"{moment}.opening"
    netted_charges = open_battle(game)
    _take_stock(game, before, netted_charges)
    schedule = Schedule(game)
    swapped: set[Unit] = set()
    while due := schedule.next_phase():
        phase, clocks = due
        before = table.influence
        game.chooser.moment = f"{moment}.phase-{phase}"
        log.spend(1 + len(clocks) // 2)
        during, after = _headings(phase)
        log.enter(during, phase)
        play_phase(game, phase, clocks, swapped)
        log.enter(after, phase)
        _take_stock(game, before, netted_charges)
        schedule.end_phase(phase)
    log.enter()
    _close(game)


@cache
def _headings(phase: int) -> tuple[str, str]:
    return words("heading.phase", phase=phase), words("heading.after_phase", phase=phase)


def _take_stock(game: Game, before: Influence, netted_charges: list[Unit]) -> None:
    """After the dead have left."""
    tell_changes(game, before)
    if netted_charges:
        tell_late_charges(game, netted_charges)
    for unit, grants in before.bonuses.items():
        if unit.wounds and any(effects.heal for _, effects in grants):
            game.log.warn("warning.healing", unit=unit)


def _close(game: Game) -> None:
    table = game.table
    table.cover(None)
    for unit in table.units.values():
        if unit.markers and (expired := [kind for kind in LASTING if kind in unit.markers]):
            table.set_markers(unit, [kind for kind in unit.markers if kind not in LASTING])
            event = game.log.tell(
                "markers.expire" if len(expired) == 1 else "markers.expire_several",
                *(TRAP_RULES[kind] for kind in expired),
                unit=unit,
                markers=all_of([NOUNS[kind].gen for kind in expired]),
            )
            if table.is_full:
                event.add("markers.any_battle", rules.BATTLE_MARKERS)
    game.in_battle = False
    game.spent.clear()
    game.log.tell("battle.over", rules.BATTLE)
    ending.settle_fallen(game)
