"""Moving and turning one's own unit, by a Ruch tile or by an ability."""

from collections.abc import Callable
from itertools import pairwise

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.arrivals import arrive, take_stock
from rozjemca_engine.hex.base.asking import bar, own_unit_at, refusal, require_room
from rozjemca_engine.hex.base.free_moves import FreeMove, spend_free_move
from rozjemca_engine.hex.state import Ability, Action, Bar, Deed, Game, Need, Rank, Unit
from rozjemca_engine.hex.state.board import TOUCHING
from rozjemca_engine.hex.state.events import Event, IllegalActionError, say
from rozjemca_engine.phrases import Phrase


def _move(game: Game, deed: Deed) -> None:
    by_tile = deed.keys["by"] == "tile"
    ransom = _ransom(game, deed) if by_tile else None
    unit = own_unit_at(game, deed.at, "" if ransom else deed.army, rules.MOVE)
    break_free = ransom or way_out(game, unit, by_tile)
    path = _checked_path(game, unit, deed.targets)
    steps = len(path) * (path != [unit.cell])
    source = None if by_tile else spend_free_move(game, unit, steps, path[-1])
    doubler = _doubler(game, unit) if steps > (source.steps if source else 1) else None
    if break_free:
        break_free()
        if not game.table.holds(unit):
            return
    by = source.thanks if source else say("words.by_tile")
    event = walk(game, unit, path, deed.facing, by, *(source.rules if source else ()))
    if by_tile:
        game.spent.add((unit, "tile"))
    own = (FreeMove(unit, trait, None) for trait in unit.tile.traits if trait.free_steps)
    if (unit, "tile") in game.spent and not game.spent.isdisjoint(own):
        event.add("move.tile_and_mobility", rules.MOBILITY_AND_TILE)
    if by_tile and event.arrows and path[0] in game.table.foundations:
        event.add("move.onto_foundation", rules.MOVE_ONTO_TILE)
    if doubler:
        module, ability = doubler
        event.add("move.two_hexes", ability.rule, rules.MOVE_TWO_HEXES, module=module)


def _ransom(game: Game, deed: Deed) -> Callable[[], None] | None:
    """What a taken-over unit pays, if its owner is moving it and may."""
    unit = game.table.units.get(deed.at)
    if not (unit and unit.is_taken_over and deed.army == unit.tile.army):
        return None
    prices = (ability.reclaims(game, unit) for ability in game.table.hooks.reclaims)
    return next(filter(None, prices), None)


def way_out(game: Game, unit: Unit, by_tile: bool) -> Callable[[], None] | None:
    """None if `unit` is free to move; else what it pays to break free, or the action is illegal."""
    if not (found := bar(game, unit, "move")):
        return None
    if price := _price(game, unit, found, by_tile):
        return price
    raise refusal(found, unit, "illegal.cannot_move")


def _price(game: Game, unit: Unit, found: Bar, by_tile: bool) -> Callable[[], None] | None:
    prices = (ability.frees(game, unit, found, by_tile) for ability in game.table.hooks.frees)
    return next(filter(None, prices), None)


def _checked_path(game: Game, unit: Unit, path: list[str]) -> list[str]:
    """The hexes that it enters; its own alone for a turn in place."""
    if path in ([], [unit.cell]):
        return [unit.cell]
    rule = rules.MOVE_TWO_HEXES if len(path) > 1 else rules.MOVE
    for origin, to in pairwise([unit.cell, *path]):
        if to not in TOUCHING[origin]:
            key = "illegal.not_adjacent" if len(path) > 1 else "illegal.too_far"
            raise IllegalActionError(key, rule, origin=origin, to=to)
        if to != unit.cell:
            require_room(game, to, rule)
    return path


def take_path(game: Game, unit: Unit, cells: list[str], by_tile: bool) -> list[str]:
    """Check a move and pay for breaking free. Gives the path, or none if that has killed it."""
    break_free = way_out(game, unit, by_tile)
    path = _checked_path(game, unit, cells)
    if break_free:
        break_free()
    return path if game.table.holds(unit) else []


def _doubler(game: Game, unit: Unit) -> tuple[Unit, Ability]:
    for module, marks in game.table.influence.grants.get(unit, ()):
        for ability in marks:
            if ability.doubles_moves:
                return module, ability
    raise IllegalActionError("illegal.one_hex", rules.MOVE_TWO_HEXES, rules.MOVE, unit=unit)


def walk(
    game: Game,
    unit: Unit,
    path: list[str],
    facing: int | None,
    by: Phrase,
    *cited: str,
    tears_free: bool = False,
) -> Event:
    """Take `unit` along `path` until something stops it. Returns the first step.

    With `tears_free`, a unit that a tile could move out of a net breaks free on the way too.
    """
    side, token = unit.side, game.table.token_on(path[0])
    first = _step(game, unit, path[0], facing, by, cited, Rank.ROUTINE)
    for via, to in pairwise(path):
        take_stock(game)
        met = [token.on_the_way] if token and token.army != side else []
        if game.table.units.get(via) is not unit or unit.side != side:
            key = "move.cut_short" if unit.side == side else "move.changes_sides"
            game.tell(key, *met or [rules.MOVE_TWO_HEXES], via=via, to=to)
            break
        found = bar(game, unit, "move")
        if found and tears_free and (break_free := _price(game, unit, found, by_tile=True)):
            break_free()
            if not game.table.holds(unit):
                break
        elif found:
            values = {"unit": unit, "why": found.why, "to": to}
            game.report(Rank.SURPRISING, "move.stopped", *found.rules, *met, **values)
            break
        # If something has turned it on the way, the headline must say how it ends up.
        rank = Rank.ROUTINE if facing in (None, unit.facing) else Rank.NOTABLE
        passed, token = token, game.table.token_on(to)
        event = _step(game, unit, to, facing, by, cited, rank)
        if passed and met:
            event.add("move.goes_on", *met, token=passed.name)
    return first


def _step(
    game: Game,
    unit: Unit,
    to: str,
    facing: int | None,
    by: Phrase,
    cited: tuple[str, ...],
    rank: Rank,
) -> Event:
    facing = unit.facing if facing is None else facing
    if to == unit.cell:
        key = "move.stays" if facing == unit.facing else "move.turns"
    else:
        key = "move.steps" if facing == unit.facing else "move.steps_and_turns"
    event = game.report(rank, key, *cited, rules.MOVE, unit=unit, to=to, facing=facing, by=by)
    if to == unit.cell:
        game.table.put((unit, to, facing))
        game.look_again(event)
    else:
        arrive(game, event.arrow(unit.cell, to, "move"), (unit, to, facing))
    return event


_NEEDS = (
    Need("from", "hex", "which_unit"),
    Need("to", "hex", "to", is_optional=True),
    Need("via", "hex", "via", is_optional=True),
    Need("facing", "facing", "facing", is_optional=True),
)


class Moving(Ability):
    id = instant = "move"
    icon = "M-8 0H8M2-6 8 0 2 6"
    actions = (
        Action("move", {"do": "move", "by": "tile"}, _NEEDS, _move),
        Action("free-move", {"do": "move", "by": "ability"}, _NEEDS, _move),
    )
