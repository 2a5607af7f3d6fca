"""Uwolnienie: what it costs to leave a net, or the hands of whoever has taken an Object over."""

from rozjemca_engine.hex.abilities.common.net import net_markers
from rozjemca_engine.hex.state import Game, Rank, Unit, cite
from rozjemca_engine.hex.state.blows import Harm, Hit

HQ_BREAKS_FREE = cite("hex.dancer.obiekty.sztab-w-sieci", "base")
OBJECT_BREAKS_FREE = cite("hex.dancer.obiekty.uwolnienie", "base")
OBJECT_RUCH_ONLY = cite("hex.dancer.obiekty.ruch-w-sieci", "interpretation")
OBJECT_LEAVES_TAKER = cite("hex.dancer.obiekty.uwolnienie.przejecie", "base")


def shed_nets(game: Game, unit: Unit, netters: list[Unit]) -> list[Hit]:
    """Take its net markers off. Returns the wounds for them and for `netters`."""
    markers = net_markers(unit)
    if not (nets := len(netters) + len(markers)):
        return []
    rule = HQ_BREAKS_FREE if unit.is_hq else OBJECT_BREAKS_FREE
    event = game.tell("move.tears_free", rule, unit=unit, nets=nets)
    game.table.unmark(unit, *markers)
    for marker in dict.fromkeys(markers):
        if marker.rule.startswith("hex.pulapki."):
            event.add("move.marker_comes_off", OBJECT_RUCH_ONLY, marker.rule)
        else:
            event.add("move.sheds_marker", rule, marker.rule, marker=marker.name)
    game.headline(Rank.NOTABLE, "summary.tears_free", unit=unit)
    return [Hit(Harm("cause.nets", rule if unit.is_hq else None), unit, event, None, nets)]


def defy_taker(game: Game, unit: Unit) -> list[Hit]:
    """The one wound of an Object that its owner moves while it is taken over."""
    if not unit.is_taken_over:
        return []
    event = game.tell("move.defies_taker", OBJECT_LEAVES_TAKER, unit=unit, army=unit.side)
    return [Hit(Harm("cause.nets", None), unit, event)]


def netters_of(game: Game, unit: Unit) -> list[Unit]:
    return [*dict.fromkeys(game.table.influence.holds.holders.get(unit, ()))]
