"""The Inkubator's Kwasomiot: before the first phase its side may blow up one of its own units."""

from collections.abc import Iterator

from rozjemca_engine.hex.abilities.common.damage import blast, perish
from rozjemca_engine.hex.abilities.mephisto.incubator import Incubated
from rozjemca_engine.hex.base.asking import bar
from rozjemca_engine.hex.state import Game, Rank, Unit, cite
from rozjemca_engine.hex.state.blows import Hit
from rozjemca_engine.hex.state.events import Pick, say


class Acid(Incubated):
    id = marker = "inkubator-kwasomiot"
    rule = cite("hex.mephisto.inkubator.kwasomiot", "base")
    icon = "M0-9v5M0 9V4M-9 0h5M9 0H4M-6-6l3 3M6 6 3 3M6-6 3-3M-6 6l3-3"

    def at_opening(self, game: Game) -> Iterator[Hit]:
        influence = game.table.influence
        for incubator in self.incubators(influence):
            if influence.is_disabled(incubator):
                continue
            if not (unit := self._pick(game, incubator)):
                game.tell("acid.unused", self.rule, army=incubator.side)
                continue
            game.look_again(perish(game, unit, Rank.NOTABLE, "acid.explodes", self.rule))
            yield from blast(game, unit, "acid.reaches", self.rule)

    def _pick(self, game: Game, incubator: Unit) -> Unit | None:
        side = incubator.side
        able = {
            cell: unit
            for cell, unit in game.table.active.items()
            if unit.side == side and not unit.tile.is_vital and not bar(game, unit, "attack")
        }
        options = [Pick(cell, unit.seen, [cell]) for cell, unit in able.items()]
        options.append(Pick("none", say("choice.no_acid")))
        return able.get(game.ask(incubator, "acid", "choice.acid", options))
