"""The Kwatermistrz: once a Battle, a linked unit may turn a blow into a shot or the reverse."""

from collections.abc import Hashable

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.battle.attacks import Swap, attacks_of
from rozjemca_engine.hex.board import DIRECTIONS, NEIGHBOURS
from rozjemca_engine.hex.events import words
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.ruling import Option
from rozjemca_engine.hex.unit import Unit
from rozjemca_engine.hex.wording import army_name, facing_name

_LABELS = {"melee": "choice.swap_into_melee", "ranged": "choice.swap_into_ranged"}
_STEPS = {"melee": "quartermaster.into_melee", "ranged": "quartermaster.into_ranged"}


def choose_swap(game: Game, unit: Unit, phase: int) -> Swap | None:
    grants = game.table.influence.bonuses.get(unit)
    if not grants:
        return None
    module = next((module for module, effects in grants if effects.convert_attack), None)
    if module is None:
        return None
    swaps = _swaps_that_matter(game, unit)
    options = [Option(value="none", label=words("choice.no_swap"))]
    options += [_option(value, unit, swap) for value, swap in swaps.items()]
    prompt = words("choice.swap", army=army_name(unit.side), unit=unit, module=module, phase=phase)
    subject = f"quartermaster.{unit.cell}"
    swap = swaps.get(game.chooser.choose(subject, unit.side, prompt, options, [unit.cell]))
    if swap:
        facing = facing_name(DIRECTIONS[swap.direction])
        event = game.log.tell(
            _STEPS[swap.into], rules.QUARTERMASTER, unit=unit, module=module, facing=facing
        )
        edge = unit.face.edges[swap.direction]
        if edge.melee and edge.ranged:
            event.add("quartermaster.parts_join", rules.QUARTERMASTER_BONUSES)
        if any(effects.melee or effects.ranged for _, effects in grants):
            event.add("quartermaster.bonuses", rules.QUARTERMASTER_BONUSES)
    elif swaps:
        game.log.tell("quartermaster.unused", rules.QUARTERMASTER, unit=unit, module=module)
    return swap


def _swaps_that_matter(game: Game, unit: Unit) -> dict[str, Swap]:
    """By option value. A swap that wounds the same units as much is no option."""
    seen = {_harm_done(game, unit, None)}
    swaps = {}
    for direction in unit.face.attacks:
        for swap in (Swap(direction, "ranged"), Swap(direction, "melee")):
            if (harm := _harm_done(game, unit, swap)) not in seen:
                seen.add(harm)
                swaps[f"{DIRECTIONS[direction]}-{swap.into}"] = swap
    game.log.spend(len(unit.face.attacks))
    return swaps


def _harm_done(game: Game, unit: Unit, swap: Swap | None) -> Hashable:
    attacks = attacks_of(game.table, unit, swap)
    return tuple((attack.victim, attack.wounds) for attack in attacks if attack.wounds)


def _option(value: str, unit: Unit, swap: Swap) -> Option:
    label = words(_LABELS[swap.into], facing=facing_name(DIRECTIONS[swap.direction]))
    towards = NEIGHBOURS[unit.cell][swap.direction]
    return Option(value=value, label=label, cells=[towards] if towards else [])
