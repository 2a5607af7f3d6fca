"""Snajper, Granat, Bomba and Mała bomba."""

from itertools import permutations

from rozjemca_engine.hex.abilities.common.actions import ask_at
from rozjemca_engine.hex.abilities.common.damage import Damaging
from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.asking import bar, require
from rozjemca_engine.hex.base.placing import WHO
from rozjemca_engine.hex.state import Action, Deed, Game, Need, cite
from rozjemca_engine.hex.state.blows import Harm
from rozjemca_engine.hex.state.board import ADJACENT, TOUCHING
from rozjemca_engine.hex.state.events import IllegalActionError

_TARGET = Need("target", "hex", "at_whom")


class Sniper(Damaging):
    id = instant = "sniper"
    rule = cite("hex.podstawy.snajper", "base")
    icon = "M-6 0a6 6 0 1 0 12 0 6 6 0 1 0-12 0M0-10v6M0 10V4M-10 0h6M10 0H4"
    harm = Harm("cause.sniper", rules.MEDIC, against={"hq": rule})
    is_aimed = True
    actions = (Action(id, {"do": id}, (WHO, _TARGET)),)

    def run(self, game: Game, deed: Deed) -> None:
        self.require_target(game, deed.army, deed.targets[0])
        self.play(game, deed.army, deed.targets)


class Grenade(Damaging):
    id = instant = "grenade"
    rule = cite("hex.podstawy.granat", "base")
    icon = "M-6 3a6 6 0 1 0 12 0 6 6 0 1 0-12 0M-2-3v-5h5l5 5"
    harm = Harm("cause.grenade", rules.MEDIC, destroys=True, against={"hq": rule})
    is_aimed = True
    actions = (Action(id, {"do": id}, (WHO, _TARGET)),)

    def run(self, game: Game, deed: Deed) -> None:
        army, (target,) = deed.army, deed.targets
        hqs = [
            unit for unit in game.table.units.values() if unit.side == army and unit.tile.is_vital
        ]
        if not hqs:
            raise IllegalActionError("illegal.grenade_no_hq", self.rule, army=army)
        self.require_target(game, army, target)
        if not (throwers := [hq for hq in hqs if target in TOUCHING[hq.cell]]):
            raise IllegalActionError("illegal.grenade_far", self.rule, at=target)
        if all(bar(game, hq, "attack") for hq in throwers):
            require(game, throwers[0], "attack", "illegal.cannot_throw", self.rule)
        self.play(game, army, [target])


class Bomb(Damaging):
    id, instant = "bomb", "air-strike"
    rule = cite("hex.podstawy.bomba", "base")
    icon = "M0-4C6 0 5 7 0 9-5 7-6 0 0-4zM-4-9 0-4 4-9z"
    harm = Harm("cause.bomb", rules.MEDIC, against={"hq": rule})
    actions = (Action(id, {"do": id}, (WHO, ask_at("centre"))),)

    def run(self, game: Game, deed: Deed) -> None:
        if len(ADJACENT[deed.at]) < 6:
            raise IllegalActionError("illegal.bomb_off_board", self.rule, at=deed.at)
        self.play(game, deed.army, sorted([deed.at, *ADJACENT[deed.at]]))


class SmallBomb(Damaging):
    id = instant = "small-bomb"
    rule = cite("hex.podstawy.mala-bomba", "base")
    icon = "M0-1C4 2 3 7 0 8-3 7-4 2 0-1zM-3-5 0-1 3-5z"
    harm = Harm("cause.bomb", rules.MEDIC, against={"hq": rule})
    actions = (
        Action(id, {"do": id}, (WHO, *(Need("cells", "hex", f"of_three_{n}") for n in "123"))),
    )

    def run(self, game: Game, deed: Deed) -> None:
        if not all(second in ADJACENT[first] for first, second in permutations(deed.targets, 2)):
            raise IllegalActionError("illegal.small_bomb", self.rule, cells=deed.targets)
        self.play(game, deed.army, sorted(deed.targets))
