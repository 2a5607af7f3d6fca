"""Macki: one net marker, which stays as long as a free unit points its tentacles at the bearer."""

from rozjemca_engine.hex.abilities.common.actions import ask_at, ask_target, using
from rozjemca_engine.hex.abilities.common.net import NetMarker
from rozjemca_engine.hex.base.asking import bar, enemy_at, user
from rozjemca_engine.hex.state import Deed, Game, Rank, Shape, Unit, cite
from rozjemca_engine.hex.state.events import IllegalActionError, RefusedError, say

TENTACLES_REACH = cite("hex.death-breath.macki.zasieg", "interpretation")
TENTACLES_TARGETS = cite("hex.death-breath.macki.cele", "base")
TENTACLES_NETTER = cite("hex.death-breath.macki.siec", "base")
TENTACLES_OFF = cite("hex.death-breath.macki.zdjecie", "base")


class Tentacles(NetMarker):
    id = trait = edge = "tentacles"
    marker = "macki"
    spellings = ("tentacles",)
    rule = cite("hex.death-breath.macki", "base")
    netter_rule = TENTACLES_NETTER
    icon = "M-5 9C-11 1 0 0-6-8M0 9C-4 2 5-1 0-9M5 9C3 3 11 1 7-6"
    colour = "#f0a6d0"
    shape = Shape("M-9 8C-9 0-2 1-6-8 3-2-4 2-2 8zM2 8C1 0 8 1 4-8 13-2 7 2 9 8z", "#f0a6d0", 19)
    actions = (using(id, ask_at("which_unit"), ask_target("whom")),)

    def at_start(self, game: Game) -> None:
        if extra := self.entries(game.table)[1:]:
            raise RefusedError(extra[0], say("error.one_macki"))

    def run(self, game: Game, deed: Deed) -> None:
        holder = user(game, deed)
        victim = enemy_at(game, deed.targets[0], holder.side, "illegal.tentacles_own", self.rule)
        if victim.cell not in holder.pointed_at(self):
            raise IllegalActionError("illegal.tentacles_far", self.rule, holder=holder, unit=victim)
        event = game.report(Rank.ROUTINE, "tentacles.cast", self.rule, holder=holder, unit=victim)
        event.arrow(holder.cell, victim.cell, "net").cite(*[TENTACLES_REACH] * victim.is_hq)
        for earlier in self.caught(game.table):
            game.table.unmark(earlier, self)
            if earlier is not victim:
                event.add("tentacles.moved", unit=earlier)
        game.table.mark(victim, self)
        if not game.table.influence.is_disabled(victim):
            raise IllegalActionError("illegal.tentacles_immune", TENTACLES_TARGETS, unit=victim)
        game.look_again(event)
        if self in game.spent:
            game.leave_out("gap.tentacles_twice")
        game.spent.add(self)

    def on_change(self, game: Game) -> None:
        for bearer in self.caught(game.table):
            if not any(self._holds(game, unit, bearer) for unit in game.table.units.values()):
                game.table.unmark(bearer, self)
                game.report(Rank.NOTABLE, "tentacles.off", TENTACLES_OFF, unit=bearer)

    def _holds(self, game: Game, unit: Unit, bearer: Unit) -> bool:
        is_aimed = unit.side != bearer.side and bearer.cell in unit.pointed_at(self)
        return is_aimed and not bar(game, unit, "use")
