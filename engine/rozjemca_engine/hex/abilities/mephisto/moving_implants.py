"""The implants that move units: Odnóża, Ogon, Transmiter, Macki and Świder."""

from rozjemca_engine.hex.abilities.bestie.grab import GRAB, PULL, PULLER, grab
from rozjemca_engine.hex.abilities.common.actions import OPTIONAL_FACING, OPTIONAL_TO, ask_target
from rozjemca_engine.hex.abilities.common.traits import STEP_ICON
from rozjemca_engine.hex.abilities.mephisto.implants import Implant, activation
from rozjemca_engine.hex.abilities.neodzungla.castling import CASTLING, PAIR, castle
from rozjemca_engine.hex.base.arrivals import arrive
from rozjemca_engine.hex.base.asking import own_unit_at, require, require_room, unit_at
from rozjemca_engine.hex.base.moving import take_path, walk
from rozjemca_engine.hex.base.pushing import Pushing, push
from rozjemca_engine.hex.state import Deed, Game, Rank, Unit, cite
from rozjemca_engine.hex.state.events import IllegalActionError, say


class Limbs(Implant):
    id = trait = "implant-move"
    rule = cite("hex.mephisto.odnoza", "base")
    icon = STEP_ICON
    actions = activation(id, ask_target("which_unit"), OPTIONAL_TO, OPTIONAL_FACING)

    def work(self, game: Game, implant: Unit, deed: Deed) -> None:
        unit = own_unit_at(game, deed.targets[0], implant.side, self.rule)
        if path := take_path(game, unit, deed.targets[1:], by_tile=False):
            walk(game, unit, path, deed.facing, say("words.thanks_to", source=implant), self.rule)


class Tail(Implant):
    id = trait = "implant-push"
    rule = cite("hex.mephisto.ogon", "base")
    icon = Pushing.icon
    actions = activation(id, ask_target("pusher"), ask_target("whom"), OPTIONAL_TO)

    def work(self, game: Game, implant: Unit, deed: Deed) -> None:
        origin, target, *to = deed.targets
        own_unit_at(game, origin, implant.side, self.rule)
        push(game, origin, target, "".join(to), [self.rule])


class Transmitter(Implant):
    id = trait = "implant-castling"
    rule = cite("hex.mephisto.transmiter", "base")
    icon = CASTLING.icon
    actions = activation(id, *PAIR)

    def work(self, game: Game, implant: Unit, deed: Deed) -> None:
        castle(game, implant.side, deed.targets, self.rule, by_tile=False)


class Tentacles(Implant):
    id = trait = "implant-grab"
    rule = cite("hex.mephisto.macki", "base")
    icon = GRAB.icon
    actions = activation(id, PULLER, *PULL)

    def work(self, game: Game, implant: Unit, deed: Deed) -> None:
        puller = own_unit_at(game, deed.targets[0], implant.side, self.rule)
        grab(game, puller, deed.targets[1:], deed.facing, self.rule)


class Drill(Implant):
    id = trait = "drill"
    rule = cite("hex.mephisto.swider", "base")
    icon = "M-6-8H6L0 9zM-4.5-4 3.5-1M-2.5 1.5 2 3.5"
    actions = activation(id, ask_target("which_unit"), OPTIONAL_TO, OPTIONAL_FACING)

    def work(self, game: Game, implant: Unit, deed: Deed) -> None:
        unit, to = unit_at(game, deed.targets[0], self.rule), deed.targets[-1]
        if unit.side != implant.side:
            gap = say("gap.drill_enemy")
            raise IllegalActionError("illegal.drill_enemy", self.rule, gap=gap, unit=unit)
        require(game, unit, "move", "illegal.cannot_move", self.rule)
        if to == unit.cell:
            walk(game, unit, [to], deed.facing, say("words.thanks_to", source=implant), self.rule)
            return
        require_room(game, to, self.rule)
        if to in game.table.foundations:
            game.leave_out("gap.drill_foundation")
        facing = unit.facing if deed.facing is None else deed.facing
        values = {"implant": implant, "unit": unit, "to": to, "facing": facing}
        event = game.report(Rank.ROUTINE, "move.drilled", self.rule, **values)
        arrive(game, event.arrow(unit.cell, to, "move"), (unit, to, facing))
