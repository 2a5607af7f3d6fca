"""Sieć dystansowa: a net marker cast on any enemy along a line, until a Battle ends."""

from rozjemca_engine.hex.abilities.common.actions import ask_target
from rozjemca_engine.hex.abilities.common.net import NetMarker
from rozjemca_engine.hex.abilities.iron_gang.hidden import activate, hidden_action
from rozjemca_engine.hex.base.asking import unit_at
from rozjemca_engine.hex.state import Deed, Game, Rank, Shape, Unit, cite, fresh
from rozjemca_engine.hex.state.board import RAYS
from rozjemca_engine.hex.state.events import IllegalActionError, RefusedError, say

RANGED_NET_MARKERS = cite("hex.iron-gang.siec-dystansowa.znaczniki", "base")
RANGED_NET_HOLDS = cite("hex.iron-gang.siec-dystansowa.trwalosc", "interpretation")
RANGED_NET_TAKEOVER = cite("hex.iron-gang.siec-dystansowa.przejecie", "base")

_ARMY = "iron-gang"
_MARKERS = 2

_CAUGHT_WHILE_TAKEN = fresh(set[Unit])


class RangedNet(NetMarker):
    id = trait = "ranged-net"
    edge = "ranged_net"
    marker = "siec-dystansowa"
    spellings = ("ranged net",)
    rule = cite("hex.iron-gang.siec-dystansowa", "base")
    icon = "M0-9 9 0 0 9-9 0zM-4.5-4.5 4.5 4.5M4.5-4.5-4.5 4.5"
    colour = "#c9d1d8"
    shape = Shape(
        "M-20-41H20L13-27H-13z",
        "#122",
        lines="M-20-41H20L13-27H-13zM-11-30 0-39 11-30M0-39v12",
        line_colour="#ffd84a",
        line_width=2,
        is_band=True,
    )
    expires = True
    actions = (hidden_action(id, ask_target("whom")),)

    def at_start(self, game: Game) -> None:
        if extra := self.entries(game.table)[_MARKERS:]:
            raise RefusedError(extra[0], say("error.two_ranged_nets"))

    def run(self, game: Game, deed: Deed) -> None:
        netter, victim = activate(game, deed), unit_at(game, deed.targets[0], self.rule)
        if netter.is_taken_over:
            raise IllegalActionError("illegal.net_taken_over", RANGED_NET_TAKEOVER, unit=netter)
        if victim.side == netter.side:
            raise IllegalActionError("illegal.net_on_own", self.rule, unit=victim)
        lines = (RAYS[netter.cell][way] for way in netter.face.marked.get(self, ()))
        if not any(cell == victim.cell for line in lines for cell, _ in line):
            raise IllegalActionError("illegal.net_off_line", self.rule, netter=netter, unit=victim)
        if len(self.caught(game.table)) == _MARKERS:
            gap = say("gap.net_moved")
            raise IllegalActionError("illegal.no_ranged_net", RANGED_NET_MARKERS, gap=gap)
        event = game.report(Rank.ROUTINE, "ranged-net.cast", self.rule, netter=netter, unit=victim)
        event.arrow(netter.cell, victim.cell, "net").cite(*[RANGED_NET_HOLDS] * victim.is_hq)
        if self in victim.markers:
            event.add("ranged-net.second", RANGED_NET_MARKERS)
        game.table.mark(victim, self)
        game.look_again(event)

    def on_change(self, game: Game) -> None:
        table, caught = game.table, game.table.memory(_CAUGHT_WHILE_TAKEN)
        for unit in dict.fromkeys(self.caught(table)):
            if unit.is_taken_over and unit.tile.army == _ARMY:
                caught.add(unit)
            elif unit in caught:
                caught.remove(unit)
                table.unmark(unit, self)
                game.tell("ranged-net.off", RANGED_NET_TAKEOVER, unit=unit)
