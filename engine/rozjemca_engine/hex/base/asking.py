"""The questions that come before anything is done: who is there, whose is it, and can it act?"""

from collections.abc import Hashable
from typing import Any

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.state import Act, Bar, Deed, Game, Tile, Unit
from rozjemca_engine.hex.state.board import DIRECTIONS, WATER
from rozjemca_engine.hex.state.events import Event, IllegalActionError, Pick, say
from rozjemca_engine.phrases import Phrase


def unit_at(game: Game, cell: str, rule: str, *on_token: str) -> Unit:
    """The unit that an action names; `rule` is the one that needs a unit there."""
    if unit := game.table.units.get(cell):
        return unit
    if token := game.table.token_on(cell):
        cited = (token.is_untouchable, *on_token, rule)
        raise IllegalActionError("illegal.only_a_token", *cited, at=cell, token=token.name)
    if cell in game.table.foundations:
        raise IllegalActionError("illegal.only_a_foundation", rules.FOUNDATION, rule, at=cell)
    raise IllegalActionError("illegal.no_unit", rule, at=cell)


def own_unit_at(game: Game, cell: str, army: str, rule: str) -> Unit:
    """With no `army`, any unit will do."""
    unit = unit_at(game, cell, rule)
    if army and army != unit.side:
        raise IllegalActionError("illegal.not_own", rule, unit=unit, army=army)
    return unit


def enemy_at(game: Game, cell: str, side: str, key: str, rule: str) -> Unit:
    """The message `key` refuses a unit of `side`."""
    unit = unit_at(game, cell, rule)
    if unit.side == side:
        raise IllegalActionError(key, rule, unit=unit)
    return unit


def spend_once(game: Game, what: Hashable, key: str, *cited: str, **values: Any) -> None:
    """Use up what may be used once in a turn. The message `key` refuses a second use."""
    if what in game.spent:
        raise IllegalActionError(key, *cited, **values)
    game.spent.add(what)


def user(game: Game, deed: Deed, rule: str = "") -> Unit:
    """The unit of a `use`, which must have the ability, printed or lent, and be able to use it."""
    ability, rule = deed.ability, rule or deed.ability.rule
    unit = unit_at(game, deed.at, rule)
    if not game.table.influence.has(unit, ability):
        raise IllegalActionError("illegal.lacks", rule, unit=unit, ability=ability.name)
    require(game, unit, "use", "illegal.cannot_use", rule)
    return unit


def require_room(game: Game, cell: str, rule: str, tile: Tile | None = None) -> None:
    """No unit may be there, and it must be the right ground for `tile`, or else land."""
    floats = tile is not None and tile.floats
    if cell in WATER and not floats:
        raise IllegalActionError("illegal.water", rules.WATER, rule, at=cell)
    if cell not in WATER and floats and tile and tile.id:
        raise IllegalActionError("illegal.land", rules.WATER, rule, tile=tile)
    if unit := game.table.units.get(cell):
        raise IllegalActionError("illegal.occupied", rule, at=cell, unit=unit)


def bar(game: Game, unit: Unit, act: Act) -> Bar | None:
    """Why `unit` cannot do that, if it cannot."""
    table = game.table
    if unit.cell == table.covered:
        return Bar(say("state.covered", cover=table.cover.name), [table.cover.rule])
    for ability in table.hooks.forbids:
        if found := ability.forbids(game, unit, act):
            return found
    return None


def require(game: Game, unit: Unit, act: Act, key: str, *cited: str) -> None:
    """The action is illegal if `unit` is barred. The message `key` takes `unit` and `why`."""
    if found := bar(game, unit, act):
        raise refusal(found, unit, key, *cited)


def refusal(found: Bar, unit: Unit, key: str, *cited: str) -> IllegalActionError:
    return IllegalActionError(key, *cited, *found.rules, gap=found.gap, unit=unit, why=found.why)


def tell_side(event: Event, *units: Unit) -> Event:
    """Say whose each unit is, if it has been taken over."""
    for unit in units:
        if unit.is_taken_over:
            cited = (rules.TAKEOVER_SIDE, rules.TAKEOVER)
            event.add("takeover.side", *cited, unit=unit, army=unit.side)
    return event


def choose_facing(game: Game, subject: str, army: str, unit: Unit, prompt: Phrase) -> int:
    options = []
    for way, name in enumerate(DIRECTIONS):
        key = "choice.keep" if way == unit.facing else "choice.turn"
        options.append(Pick(name, say(key, facing=way), facing=name))
    answer = game.choose(f"{subject}.{unit.cell}", army, prompt, options, [unit.cell])
    return DIRECTIONS.index(answer)


def hex_option(game: Game, cell: str) -> Pick:
    if token := game.table.token_on(cell):
        return Pick(cell, say("choice.to_token", to=cell, token=token.name), [cell])
    return Pick(cell, say("choice.to_hex", to=cell), [cell])
