"""Przyciągnięcie: an enemy two hexes away is pulled next to the puller."""

from collections.abc import Sequence

from rozjemca_engine.hex.abilities.common.actions import ask_at, ask_target, playing
from rozjemca_engine.hex.base.arrivals import arrive
from rozjemca_engine.hex.base.asking import (
    choose_facing,
    enemy_at,
    hex_option,
    require,
    require_room,
    tell_side,
    unit_at,
    user,
)
from rozjemca_engine.hex.state import Ability, Action, Deed, Game, Need, Rank, Unit, cite
from rozjemca_engine.hex.state.board import ADJACENT, TOUCHING
from rozjemca_engine.hex.state.events import IllegalActionError, say

GRAB_RULE = cite("hex.bestie.przyciagniecie", "base")
GRAB_NETS = cite("hex.bestie.przyciagniecie.siec", "base")
GRAB_TARGET = cite("hex.bestie.przyciagniecie.cel", "interpretation")
GRAB_TAKEN_OVER = cite("hex.bestie.przyciagniecie.przejecie", "base")
GRAB_AS_ABILITY = cite("hex.bestie.szarpak", "base")
GRAB_LIMIT = cite("hex.bestie.szarpak.limit", "interpretation")

PULLER = ask_target("puller")
PULL = (
    ask_target("pulled"),
    ask_target("pulled_to", is_optional=True),
    Need("facing", "facing", "pulled_facing", is_optional=True),
)


def grab(game: Game, puller: Unit, cells: Sequence[str], facing: int | None, *cited: str) -> None:
    """`cells` are the victim's hex and its new one. Its side chooses what is not given."""
    target = enemy_at(game, cells[0], puller.side, "illegal.grab_own", GRAB_RULE)
    between = [cell for cell in TOUCHING[target.cell] if cell in TOUCHING[puller.cell]]
    if not between or target.cell in TOUCHING[puller.cell]:
        raise IllegalActionError("illegal.grab_distance", GRAB_RULE, puller=puller, target=target)
    require(game, puller, "push", "illegal.cannot_grab", GRAB_NETS)
    require(game, target, "be-moved", "illegal.cannot_be_grabbed", GRAB_NETS)
    to = _destination(game, puller, target, between, cells[1:])
    if facing is None:
        prompt = say("choice.grab_facing", army=target.side, target=target, to=to)
        facing = choose_facing(game, "grab-facing", target.side, target, prompt)
    values = {"puller": puller, "target": target, "to": to, "facing": facing}
    event = game.report(Rank.ROUTINE, "grab.unit", *cited, GRAB_RULE, **values)
    if target.is_hq:
        event.add("grab.hq", GRAB_TARGET)
    if target.is_taken_over:
        event.add("grab.taken_over", GRAB_TAKEN_OVER, army=target.side)
    tell_side(event.arrow(target.cell, to, "push"), puller)
    arrive(game, event, (target, to, facing), by=puller)


def _destination(
    game: Game, puller: Unit, target: Unit, between: list[str], given: Sequence[str]
) -> str:
    for to in given:
        if to not in between:
            key = "illegal.grab_not_between"
            raise IllegalActionError(key, GRAB_RULE, to=to, puller=puller, target=target)
        require_room(game, to, GRAB_RULE)
        return to
    free = [at for at in between if at in ADJACENT[target.cell] and at not in game.table.units]
    if not free:
        raise IllegalActionError("illegal.grab_no_room", GRAB_TARGET, puller=puller, target=target)
    options = [hex_option(game, cell) for cell in free]
    return game.ask(target, "grab", "choice.grab", options, target=target)


def _use(game: Game, deed: Deed) -> None:
    puller = user(game, deed)
    sources = game.table.influence.givers(puller, GRAB)
    sources += [puller] * (GRAB in puller.tile.traits)
    source = next((each for each in sources if (puller, GRAB, each) not in game.spent), None)
    if source is None:
        raise IllegalActionError("illegal.grab_spent", GRAB_LIMIT, unit=puller)
    game.spent.add((puller, GRAB, source))
    if source is not puller:
        game.tell("grab.lent", GRAB_AS_ABILITY, unit=puller, module=source)
    grab(game, puller, deed.targets, deed.facing, GRAB_AS_ABILITY)


class Grab(Ability):
    id = instant = trait = link = "grab"
    rule = GRAB_RULE
    icon = "M9 0H-4M1-5-4 0 1 5M-9-8V8"
    actions = (
        playing("grab", PULLER, *PULL),
        Action("use-grab", {"do": "use", "ability": id}, (ask_at("puller"), *PULL), _use),
    )

    def run(self, game: Game, deed: Deed) -> None:
        grab(game, unit_at(game, deed.targets[0], self.rule), deed.targets[1:], deed.facing)


GRAB = Grab()
