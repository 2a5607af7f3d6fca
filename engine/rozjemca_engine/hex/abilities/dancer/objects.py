"""Dancer's Objects, and who may break free: they of any hold, and an HQ of their net."""

from collections.abc import Callable, Mapping
from functools import partial

from rozjemca_engine.hex.abilities.common.net import is_netted, net_markers
from rozjemca_engine.hex.abilities.dancer.dance import DANCE
from rozjemca_engine.hex.abilities.dancer.freeing import (
    HQ_BREAKS_FREE,
    OBJECT_RUCH_ONLY,
    defy_taker,
    netters_of,
    shed_nets,
)
from rozjemca_engine.hex.base.harm.wounds import strike
from rozjemca_engine.hex.state import Ability, Bar, Game, Unit, cite
from rozjemca_engine.hex.state.blows import Attack, Hit
from rozjemca_engine.hex.state.board import WATER
from rozjemca_engine.hex.state.events import Event, IllegalActionError, say

OBJECT_ONE_WOUND = cite("hex.dancer.obiekty.jedna-rana", "base")
OBJECT_VERSUS_HQ = cite("hex.dancer.obiekty.sztab", "interpretation")
OBJECT_FINAL_COUNT = cite("hex.dancer.obiekty.koniec-gry", "interpretation")


class Objects(Ability):
    id = kind = "object"
    rule = cite("hex.dancer.obiekty", "base")
    actions = (DANCE,)

    def on_hit(self, game: Game, hits: list[Hit]) -> None:
        for hit in hits:
            if hit.victim.tile.nature is self and "hq" in hit.harm.against:
                hit.destroys, hit.wounds = False, 1
                finer = hit.harm.against.get(self.kind, OBJECT_ONE_WOUND)
                hit.event.add("harm.one_wound", finer, OBJECT_ONE_WOUND)

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        first, second = attack.attacker.tile, attack.victim.tile
        if first.is_vital and second.is_vital and first.kind != second.kind:
            event.add("attack.hq_and_object", OBJECT_VERSUS_HQ)

    def frees(self, game: Game, unit: Unit, bar: Bar, by_tile: bool) -> Callable[[], None] | None:
        # What stands on water cannot be moved, netted or not.
        if unit.cell in WATER:
            return None
        netters = netters_of(game, unit)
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
        strike(game, shed_nets(game, unit, netters_of(game, unit)))

    def reclaims(self, game: Game, unit: Unit) -> Callable[[], None] | None:
        def pay() -> None:
            strike(game, [*defy_taker(game, unit), *shed_nets(game, unit, netters_of(game, unit))])

        return pay if unit.tile.nature is self else None

    def at_comparison(self, game: Game, compared: Mapping[str, Unit], event: Event) -> None:
        left = game.table.toughness_left
        for army, weakest in compared.items():
            if weakest.tile.nature is not self:
                continue
            event.add("end.weakest_object", OBJECT_FINAL_COUNT)
            rival = max(left(unit) for unit in compared.values() if unit is not weakest)
            own = [left(unit) for unit in game.table.bearers(self) if unit.tile.army == army]
            # An Object that the scenario leaves out may be whole.
            together = sum(own) + max(0, 3 - len(own)) * weakest.tile.hit_points
            if left(weakest) <= rival <= together:
                game.warn("warning.object_count")
            else:
                event.add("end.any_formula")
