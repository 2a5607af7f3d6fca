"""The one path by which a tile arrives on a hex, and the stocktaking after any change."""

from rozjemca_engine.hex.state import Arrival, Foundation, Game, Unit
from rozjemca_engine.hex.state.events import Event


def arrive(game: Game, event: Event, *moves: tuple[Unit, str, int], by: Unit | None = None) -> None:
    """Put each unit on its hex at one instant, as `event` tells; then each meets what is there."""
    game.table.put(*moves)
    game.look_again(event)
    for unit, cell, _ in moves:
        _meet(game, Arrival(cell, unit.side, unit, event, by))


def lay(game: Game, event: Event, cell: str, foundation: Foundation) -> None:
    game.table.lay(cell, foundation)
    game.look_again(event)
    _meet(game, Arrival(cell, foundation.army, None, event))


def _meet(game: Game, arrival: Arrival) -> None:
    for ability in game.table.hooks.on_arrival:
        if arrival.unit is None or game.table.units.get(arrival.cell) is arrival.unit:
            ability.on_arrival(game, arrival)


def settle_control(game: Game) -> None:
    for ability in game.table.hooks.controls:
        for unit, controller in ability.controls(game).items():
            game.table.hand_over(unit, controller)
            game.given_control.discard(unit)


def take_stock(game: Game) -> None:
    """Settle control, tell what has changed and let abilities act on it, until all is still."""
    table = game.table
    while True:
        if table.hooks.controls:
            settle_control(game)
        changes, before, game.explained = table.changes, game.explained, table.influence
        if game.explained is not before:
            for ability in table.hooks.explains:
                ability.explains(game, before)
        for ability in table.hooks.on_change:
            ability.on_change(game)
        if table.changes == changes:
            return
        game.spend(1)
