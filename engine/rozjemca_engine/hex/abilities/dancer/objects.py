"""Dancer's Objects, and breaking free of a net: theirs, and an HQ's out of theirs."""

from collections.abc import Callable, Mapping
from functools import partial

from rozjemca_engine.hex.abilities.common.net import is_netted, net_markers
from rozjemca_engine.hex.base.harm.wounds import strike
from rozjemca_engine.hex.state import (
    Ability,
    Attack,
    Bar,
    Event,
    Game,
    Harm,
    Hit,
    IllegalActionError,
    Rank,
    Unit,
    cite,
    say,
)

OBJECT_ONE_WOUND = cite("hex.dancer.obiekty.jedna-rana", "base")
OBJECT_VERSUS_HQ = cite("hex.dancer.obiekty.sztab", "interpretation")
OBJECT_RUCH_ONLY = cite("hex.dancer.obiekty.ruch-w-sieci", "interpretation")
HQ_BREAKS_FREE = cite("hex.dancer.obiekty.sztab-w-sieci", "base")
OBJECT_BREAKS_FREE = cite("hex.dancer.obiekty.uwolnienie", "base")
OBJECT_FINAL_COUNT = cite("hex.dancer.obiekty.koniec-gry", "interpretation")


class Objects(Ability):
    id = kind = "object"
    rule = cite("hex.dancer.obiekty", "base")

    def on_hit(self, game: Game, hits: list[Hit]) -> list[Hit]:
        for hit in hits:
            if hit.victim.tile.nature is self and "hq" in hit.harm.against:
                hit.destroys, hit.wounds = False, 1
                finer = hit.harm.against.get(self.kind, OBJECT_ONE_WOUND)
                hit.event.add("harm.one_wound", finer, OBJECT_ONE_WOUND)
        return hits

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        if {attack.attacker.tile.kind, attack.victim.tile.kind} == {"hq", self.kind}:
            event.add("attack.hq_and_object", OBJECT_VERSUS_HQ)

    def frees(self, game: Game, unit: Unit, bar: Bar, by_tile: bool) -> Callable[[], None] | None:
        netters = game.table.influence.holds.holders.get(unit, [])
        in_our_net = (
            netters and not net_markers(unit) and all(n.tile.nature is self for n in netters)
        )
        if unit.tile.nature is self and is_netted(game.table.influence, unit):
            if not by_tile:
                raise IllegalActionError("illegal.object_needs_tile", OBJECT_RUCH_ONLY, unit=unit)
            return partial(self.tear_free, game, unit)
        if in_our_net and unit.is_hq:
            if by_tile:
                return partial(self.tear_free, game, unit)
            bar.rules.append(HQ_BREAKS_FREE)
        elif in_our_net and by_tile:
            bar.gap = say("gap.out_of_dancers_net")
        return None

    def tear_free(self, game: Game, unit: Unit) -> None:
        markers = net_markers(unit)
        nets = len(game.table.influence.holds.holders[unit]) + len(markers)
        rule = HQ_BREAKS_FREE if unit.is_hq else OBJECT_BREAKS_FREE
        event = game.tell("move.tears_free", rule, unit=unit, nets=nets)
        if markers:
            game.table.set_markers(unit, [each for each in unit.markers if each not in markers])
            event.add("move.marker_comes_off", OBJECT_RUCH_ONLY, markers[0].rule)
        game.headline(Rank.NOTABLE, "summary.tears_free", unit=unit)
        strike(
            game, [Hit(Harm("cause.nets", rule if unit.is_hq else None), unit, event, None, nets)]
        )

    def at_comparison(self, game: Game, compared: Mapping[str, Unit], event: Event) -> None:
        if any(unit.tile.nature is self for unit in compared.values()):
            event.add("end.weakest_object", OBJECT_FINAL_COUNT)
            game.warn("warning.object_count")


OBJECT = Objects()
