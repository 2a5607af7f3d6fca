"""Playing a unit or a Foundation."""

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.arrivals import arrive, lay, take_stock
from rozjemca_engine.hex.base.asking import require_room
from rozjemca_engine.hex.state import Ability, Action, Deed, Foundation, Game, Need, Rank, Unit
from rozjemca_engine.hex.state.board import CELLS
from rozjemca_engine.hex.state.events import IllegalActionError


def _place(game: Game, deed: Deed) -> None:
    table, cell = game.table, deed.at
    require_room(game, cell, rules.PLACING, deed.played)
    unit = Unit(deed.played, cell, deed.facing or 0)
    event = game.tell("place.unit", rules.PLACING, unit=unit, army=unit.side, facing=unit.facing)
    game.headline(Rank.ROUTINE, "summary.placed", unit=unit)
    if cell in table.foundations:
        event.add("place.on_foundation", rules.FOUNDATION)
    is_last_hex = [at for at in CELLS if at not in table.units] == [cell]
    arrive(game, event, (unit, cell, unit.facing))
    take_stock(game)
    for ability in table.hooks.on_placed:
        if table.holds(unit):
            ability.on_placed(game, unit, deed)
    if not table.is_full and not any(map(table.is_empty, CELLS)):
        token = next(filter(None, map(table.token_on, CELLS)), None)
        game.tell("place.not_full", token.fills_no_hex if token else rules.FULL_BOARD)
    elif is_last_hex and not table.is_full:
        game.tell("place.room_again", rules.FULL_BOARD)


def require_bare(game: Game, cell: str) -> None:
    """A Foundation is to go there."""
    require_room(game, cell, rules.FOUNDATION)
    if cell in game.table.foundations:
        raise IllegalActionError("illegal.foundation_on_foundation", rules.FOUNDATION, at=cell)


def _lay_foundation(game: Game, deed: Deed) -> None:
    require_bare(game, deed.at)
    kind = deed.keys["kind"]
    values = {"army": deed.army, "at": deed.at, "name": kind.name}
    event = game.report(Rank.ROUTINE, "foundation.laid", rules.FOUNDATION, **values)
    lay(game, event, deed.at, Foundation(deed.army, kind))


WHO = Need("army", "army", "who")
WHERE = Need("at", "hex", "where")


class Placing(Ability):
    id = "placing"
    actions = (
        Action(
            "place",
            {"do": "place"},
            (Need("tile", "tile", "tile"), WHERE, Need("facing", "facing", "facing")),
            _place,
        ),
        Action(
            "foundation",
            {"do": "foundation"},
            (WHO, Need("kind", "option", "foundation"), WHERE),
            _lay_foundation,
        ),
    )
