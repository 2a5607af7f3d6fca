"""Moving and turning one's own unit, by a Ruch tile or by an ability."""

from itertools import pairwise

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.actions.move_sources import Source, sources_of, spend_source
from rozjemca_engine.hex.board import ADJACENT, DIRECTIONS
from rozjemca_engine.hex.events import Event, IllegalActionError, words
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.harm.hits import Harm, Hit
from rozjemca_engine.hex.harm.wounds import strike
from rozjemca_engine.hex.scenario.actions import Move
from rozjemca_engine.hex.summary import Rank
from rozjemca_engine.hex.terms import NET
from rozjemca_engine.hex.traps.arrival import arrive
from rozjemca_engine.hex.unit import Unit
from rozjemca_engine.hex.wording import army_name, facing_name

_TEARING_FREE = Harm("cause.nets", medic_rule=None)
_HQ_TEARING_FREE = Harm("cause.nets", medic_rule=rules.HQ_BREAKS_FREE)


def move(game: Game, action: Move) -> None:
    table = game.table
    unit = game.unit_at(action.origin, rules.MOVE)
    if action.army and action.army != unit.side:
        raise IllegalActionError(
            "illegal.not_own", rules.MOVE, unit=unit, army=army_name(action.army)
        )
    is_netted = table.influence.is_netted(unit)
    if is_netted:
        _require_way_out_of_net(game, unit, action)
    path = _path(game, unit, action)
    scout = _recon_centre(game, unit) if action.via else None
    steps = path != [unit.cell]
    source = (
        spend_source(game, unit, path[-1] if steps else None) if action.by == "ability" else None
    )
    if is_netted:
        _tear_free(game, unit)
        if not table.holds(unit):
            return
    traps_used = len(table.traps.used)
    event = _step(game, unit, path[0], action.facing, source)
    _tell_if_moved_both_ways(game, unit, source, event)
    if scout:
        event.add("move.two_hexes", rules.RECON_CENTRE, rules.MOVE_TWO_HEXES, module=scout)
        if _can_go_on(game, unit, *path):
            past_a_trap = len(table.traps.used) > traps_used
            # A Zasłona dymna has turned it, so the headline must say how it ends up.
            was_turned = action.facing not in (None, DIRECTIONS[unit.facing])
            rank = Rank.NOTABLE if was_turned else Rank.ROUTINE
            event = _step(game, unit, path[1], action.facing, source, rank)
            if past_a_trap:
                event.add("move.goes_on", rules.ACTIVATION_TWO_HEXES)


def _tell_if_moved_both_ways(game: Game, unit: Unit, source: Source | None, event: Event) -> None:
    if source is None:
        game.spent.add((unit, "tile"))
    if {(unit, "tile"), Source(unit, None, can_step=True)} <= game.spent:
        event.add("move.tile_and_mobility", rules.MOBILITY_AND_TILE)


def _require_way_out_of_net(game: Game, unit: Unit, action: Move) -> None:
    cited = [rules.NET_MOVEMENT]
    if unit.tile.kind == "object":
        if action.by == "tile":
            return
        raise IllegalActionError("illegal.object_needs_tile", rules.OBJECT_RUCH_ONLY, unit=unit)
    netters = game.table.influence.nets.holders[unit]
    in_dancers_net = NET not in unit.markers and all(n.tile.kind == "object" for n in netters)
    if unit.tile.kind == "hq" and in_dancers_net:
        if action.by == "tile":
            return
        cited.append(rules.HQ_BREAKS_FREE)
    if NET in unit.markers:
        cited.append(rules.NET_TRAP)
    has_chauffeur = any(rules.CHAUFFEUR in source.rules for source in sources_of(game, unit))
    if unit.tile.kind == "hq" and action.by == "ability" and has_chauffeur:
        cited.append(rules.CHAUFFEUR_NETTED_HQ)
    raise IllegalActionError("illegal.netted", *cited, unit=unit)


def _path(game: Game, unit: Unit, action: Move) -> list[str]:
    """The hexes that it enters; its own alone for a turn in place."""
    path = [cell for cell in (action.via, action.to or unit.cell) if cell]
    if path == [unit.cell]:
        return path
    rule = rules.MOVE_TWO_HEXES if action.via else rules.MOVE
    for origin, to in pairwise([unit.cell, *path]):
        if to not in ADJACENT[origin]:
            key = "illegal.not_adjacent" if action.via else "illegal.too_far"
            raise IllegalActionError(key, rule, origin=origin, to=to)
        if to != unit.cell:
            game.require_no_unit(to, rule)
    return path


def _recon_centre(game: Game, unit: Unit) -> Unit:
    for module, effects in game.table.influence.bonuses.get(unit, ()):
        if effects.move_range:
            return module
    raise IllegalActionError("illegal.no_recon", rules.RECON_CENTRE, rules.MOVE, unit=unit)


def _tear_free(game: Game, unit: Unit) -> None:
    markers = unit.markers.count(NET)
    nets = len(game.table.influence.nets.holders[unit]) + markers
    is_hq = unit.tile.kind == "hq"
    rule = rules.HQ_BREAKS_FREE if is_hq else rules.OBJECT_BREAKS_FREE
    event = game.log.tell("move.tears_free", rule, unit=unit, nets=nets)
    if markers:
        game.table.set_markers(unit, [marker for marker in unit.markers if marker != NET])
        event.add("move.marker_comes_off", rules.OBJECT_RUCH_ONLY, rules.NET_TRAP)
    game.summary.headline(Rank.NOTABLE, "summary.tears_free", unit=unit)
    strike(game, [Hit(_HQ_TEARING_FREE if is_hq else _TEARING_FREE, unit, event, wounds=nets)])


def _step(
    game: Game,
    unit: Unit,
    to: str,
    facing: str | None,
    source: Source | None,
    rank: Rank = Rank.ROUTINE,
) -> Event:
    table, origin = game.table, unit.cell
    turned = DIRECTIONS.index(facing) if facing else unit.facing
    if to == origin:
        key = "move.stays" if turned == unit.facing else "move.turns"
    else:
        key = "move.steps" if turned == unit.facing else "move.steps_and_turns"
    values = {"unit": unit, "to": to, "facing": facing_name(DIRECTIONS[turned]), "by": _by(source)}
    event = game.log.tell(key, *(source.rules if source else ()), rules.MOVE, **values)
    game.summary.headline(rank, key, **values)
    if to != origin:
        event.arrow(origin, to, "move")
        if source is None and to in table.traps.laid:
            event.add("move.onto_trap", rules.TRAPS)
        elif source is None and to in table.foundations:
            event.add("move.onto_foundation", rules.MOVE_ONTO_TILE)
    arrive(game, unit, to, turned, event)
    return event


def _by(source: Source | None) -> str:
    if source is None:
        return words("words.by_tile")
    if source.module:
        return words("words.by_module", module=source.module)
    return words("words.by_mobility" if source.can_step else "words.by_rotation")


def _can_go_on(game: Game, unit: Unit, via: str, to: str) -> bool:
    if game.table.units.get(via) is not unit:
        game.log.tell("move.cut_short", rules.ACTIVATION_TWO_HEXES, via=via, to=to)
        return False
    if game.table.influence.is_netted(unit):
        by_trap = (rules.ACTIVATION_TWO_HEXES,) if NET in unit.markers else ()
        game.log.tell("move.stopped_by_net", rules.NET_MOVEMENT, *by_trap, unit=unit, to=to)
        game.summary.headline(Rank.SURPRISING, "move.stopped_by_net", unit=unit, to=to)
        return False
    return True
