"""Transformator Gaussa: once a Battle, a linked unit may fire one shot as a Gauss beam."""

from rozjemca_engine.hex.abilities.common.gauss import GAUSS
from rozjemca_engine.hex.base.marks import RANGED, in_line
from rozjemca_engine.hex.state import Ability, Arms, Game, Unit, cite
from rozjemca_engine.hex.state.board import AROUND, DIRECTIONS
from rozjemca_engine.hex.state.events import Pick, say


class Transformer(Ability):
    id = link = "convert_to_gauss"
    rule = cite("hex.uranopolis.transformator-gaussa", "base")
    icon = "M-7-1 0-7 7-1M-7 7 0 1 7 7"
    brings = (GAUSS,)

    def rearms(self, game: Game, unit: Unit, arms: Arms) -> Arms:
        table = game.table
        if (unit, self) in game.spent or not (givers := table.influence.given(unit, self)):
            return arms
        # With one victim on the line there is nothing to gain, so nothing to ask.
        shots = {
            DIRECTIONS[way]: (way, weapon, strength)
            for way, weapon, strength in arms
            if weapon is RANGED and len([*in_line(table, unit, unit.cell, way)]) > 1
        }
        options = [Pick("none", say("choice.no_gauss"))]
        for name, (way, _, _) in shots.items():
            options.append(Pick(name, say("choice.gauss", facing=way), [AROUND[unit.cell][way]]))
        module = givers[0][0]
        answer = game.ask(unit, "transformer", "choice.transformer", options, module=module)
        if answer not in shots:
            if shots:
                game.tell("transformer.unused", self.rule, unit=unit, module=module)
            return arms
        way, _, strength = shot = shots[answer]
        game.spent.add((unit, self))
        game.tell("transformer.used", self.rule, unit=unit, module=module, facing=way)
        if strength + sum(bonus for _, bonus in table.influence.given(unit, RANGED)) > 1:
            game.leave_out("gap.gauss_strength", unit=unit)
        return [(way, GAUSS, 1) if arm == shot else arm for arm in arms]
