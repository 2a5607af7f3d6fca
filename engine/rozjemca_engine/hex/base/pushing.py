"""Odepchnięcie."""

from collections.abc import Sequence

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.arrivals import arrive
from rozjemca_engine.hex.base.asking import (
    enemy_at,
    hex_option,
    require,
    require_room,
    tell_side,
    unit_at,
)
from rozjemca_engine.hex.state import Ability, Action, Deed, Game, Need, Rank, Unit
from rozjemca_engine.hex.state.board import ADJACENT, TOUCHING
from rozjemca_engine.hex.state.events import IllegalActionError


def push(
    game: Game, origin: str, target_cell: str, to: str = "", cited: Sequence[str] = ()
) -> None:
    """With no `to`, the pushed side chooses."""
    pusher = unit_at(game, origin, rules.PUSH)
    target = enemy_at(game, target_cell, pusher.side, "illegal.push_own", rules.PUSH)
    if target.cell not in TOUCHING[pusher.cell]:
        raise IllegalActionError("illegal.push_far", rules.PUSH, pusher=pusher, target=target)
    require(game, pusher, "push", "illegal.cannot_push", rules.PUSH)
    require(game, target, "be-moved", "illegal.cannot_be_pushed", rules.PUSH)
    to = _destination(game, pusher, target, to)
    values = {"pusher": pusher, "target": target, "to": to}
    event = game.report(Rank.ROUTINE, "push.unit", *cited, rules.PUSH, **values)
    tell_side(event.arrow(target.cell, to, "push"), pusher, target)
    arrive(game, event, (target, to, target.facing), by=pusher)


def _destination(game: Game, pusher: Unit, target: Unit, given: str) -> str:
    near = (pusher.cell, *TOUCHING[pusher.cell])
    if given:
        if given in near or given not in TOUCHING[target.cell]:
            raise IllegalActionError("illegal.push_not_away", rules.PUSH, to=given, pusher=pusher)
        require_room(game, given, rules.PUSH)
        return given
    free = [at for at in ADJACENT[target.cell] if at not in near and at not in game.table.units]
    if not free:
        raise IllegalActionError("illegal.push_no_room", rules.PUSH, target=target)
    options = [hex_option(game, cell) for cell in free]
    return game.ask(target, "push", "choice.push", options, target=target)


class Pushing(Ability):
    id = instant = "push-back"
    icon = "M-9 0H4M-1-5 4 0-1 5M9-8V8"
    actions = (
        Action(
            "push",
            {"do": "push"},
            (
                Need("from", "hex", "pusher"),
                Need("target", "hex", "whom"),
                Need("to", "hex", "to", is_optional=True),
            ),
        ),
    )

    def run(self, game: Game, deed: Deed) -> None:
        push(game, deed.at, deed.targets[0], deed.keys["to"] or "")
