"""Adaptacja: the HQ is flipped onto its other face, and the marker says that it lies on it."""

from dataclasses import replace
from functools import cache

from rozjemca_engine.hex.abilities.common.actions import OPTIONAL_FACING, ask_at, using
from rozjemca_engine.hex.base.asking import require, spend_once, unit_at, user
from rozjemca_engine.hex.base.marks import MARKS
from rozjemca_engine.hex.state import Ability, Deed, Game, Rank, Tile, cite
from rozjemca_engine.hex.state.board import DIRECTIONS

ADAPTATION_NETTED = cite("hex.sand-runners.sztab.siec", "base")
ADAPTATION_KEEPS = cite("hex.sand-runners.sztab.rewers", "interpretation")


@cache
def _flipped(tile: Tile) -> Tile:
    reverse = tile.data["reverse"]
    marks: dict[str, Ability] = {mark.edge: mark for mark in MARKS}
    printed = (reverse["edges"].get(side, {}) for side in DIRECTIONS)
    edges = tuple({marks[name]: int(n) for name, n in edge.items()} for edge in printed)
    return replace(tile, initiative=tuple(reverse["initiative"]), edges=edges)


class Reverse(Ability):
    id = marker = "adaptacja"
    spellings = ("adaptation",)
    rule = cite("hex.sand-runners.sztab", "base")
    icon = "M-8-2Q0-11 8-2M8-8v6H2M8 2Q0 11-8 2M-8 8V2h6"
    colour = "#ecd9a0"

    def reshaped(self, tile: Tile) -> Tile:
        return _flipped(tile) if "reverse" in tile.data else tile


REVERSE = Reverse()


class Adaptation(Ability):
    id = trait = "adaptation"
    rule, icon = REVERSE.rule, REVERSE.icon
    actions = (using(id, ask_at("flipped"), OPTIONAL_FACING),)

    def run(self, game: Game, deed: Deed) -> None:
        if self in (unit := unit_at(game, deed.at, self.rule)).tile.traits:
            require(game, unit, "use", "illegal.cannot_use", ADAPTATION_NETTED)
        unit = user(game, deed)
        spend_once(game, (unit, self), "illegal.adapted_already", self.rule, unit=unit)
        others = [marker for marker in unit.markers if marker is not REVERSE]
        to_front = REVERSE in unit.markers
        game.table.set_markers(unit, others if to_front else [*others, REVERSE])
        game.table.turn(unit, deed.facing)
        key = "adaptation.to_front" if to_front else "adaptation.to_reverse"
        event = game.report(Rank.ROUTINE, key, self.rule, unit=unit, facing=unit.facing)
        if others:
            event.add("adaptation.keeps", ADAPTATION_KEEPS)
