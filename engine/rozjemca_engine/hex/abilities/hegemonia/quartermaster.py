"""The Kwatermistrz: once a Battle, a linked unit may turn a blow into a shot or the reverse."""

from collections.abc import Hashable

from rozjemca_engine.hex.abilities.bestie.flying import FLYING
from rozjemca_engine.hex.base.battle.attacks import attacks_of, wounds_of
from rozjemca_engine.hex.base.marks import MELEE, RANGED
from rozjemca_engine.hex.state import Ability, Arms, Game, Unit, Weapon, cite
from rozjemca_engine.hex.state.board import AROUND, DIRECTIONS
from rozjemca_engine.hex.state.events import Pick, say

QUARTERMASTER_BONUSES = cite("hex.hegemonia.kwatermistrz.premie", "interpretation")


class Quartermaster(Ability):
    id = link = "convert_attack"
    rule = cite("hex.hegemonia.kwatermistrz", "base")
    icon = "M-8-4H8L4-8M8 4H-8l4 4"

    def rearms(self, game: Game, unit: Unit, arms: Arms) -> Arms:
        influence = game.table.influence
        if (unit, self) in game.spent or not (givers := influence.given(unit, self)):
            return arms
        module, swaps = givers[0][0], _swaps_that_matter(game, unit, arms)
        options = [Pick("none", say("choice.no_swap"))]
        for value, (way, into) in swaps.items():
            cells = [*filter(None, [AROUND[unit.cell][way]])]
            options.append(Pick(value, say(f"choice.swap_into_{into.id}", facing=way), cells))
        answer = game.ask(unit, "quartermaster", "choice.swap", options, module=module)
        if answer not in swaps:
            if swaps:
                game.tell("quartermaster.unused", self.rule, unit=unit, module=module)
            return arms
        way, into = swaps[answer]
        game.spent.add((unit, self))
        key = f"quartermaster.into_{into.id}"
        event = game.tell(key, self.rule, unit=unit, module=module, facing=way)
        if {MELEE, RANGED} <= unit.face.edges[way].keys():
            event.add("quartermaster.parts_join", QUARTERMASTER_BONUSES)
        if influence.given(unit, MELEE) or influence.given(unit, RANGED):
            event.add("quartermaster.bonuses", QUARTERMASTER_BONUSES)
        return _swapped(arms, way, into)


def _swapped(arms: Arms, way: int, into: Weapon) -> Arms:
    joined = [arm for arm in arms if arm[0] == way and arm[1] in (MELEE, RANGED)]
    swapped = [(way, into, sum(strength for _, _, strength in joined))] if joined else []
    return sorted([*swapped, *(arm for arm in arms if arm not in joined)], key=lambda arm: arm[0])


def _swaps_that_matter(game: Game, unit: Unit, arms: Arms) -> dict[str, tuple[int, Weapon]]:
    """By option value. A swap that wounds the same units as much is no option."""
    seen = {_harm_done(game, unit, arms)}
    swaps: dict[str, tuple[int, Weapon]] = {}
    for way in dict.fromkeys(way for way, _, _ in arms):
        game.spend(1)
        for into in (RANGED, MELEE):
            if (harm := _harm_done(game, unit, _swapped(arms, way, into))) not in seen:
                seen.add(harm)
                swaps[f"{DIRECTIONS[way]}-{into.id}"] = way, into
    return swaps


def _harm_done(game: Game, unit: Unit, arms: Arms) -> Hashable:
    attacks = attacks_of(game.table, unit, arms)
    dealt = ((each.victim, wounds_of(each) - FLYING.evaded(game.table, each)) for each in attacks)
    return tuple((victim, wounds) for victim, wounds in dealt if wounds > 0)
