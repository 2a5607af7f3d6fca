"""What lets a unit move without a Ruch tile, and which of those is spent."""

from typing import NamedTuple

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.asking import bar
from rozjemca_engine.hex.state import Ability, Game, Unit
from rozjemca_engine.hex.state.board import AROUND
from rozjemca_engine.hex.state.events import IllegalActionError, say
from rozjemca_engine.hex.state.influence import reached_by
from rozjemca_engine.phrases import Phrase


class FreeMove(NamedTuple):
    """One free move a turn, for one unit."""

    unit: Unit
    ability: Ability
    # None for the unit's own ability.
    module: Unit | None

    @property
    def steps(self) -> int:
        return self.ability.free_steps or 0

    @property
    def rules(self) -> tuple[str, ...]:
        if self.module:
            return self.module.tile.rules[:1] or (self.ability.rule,)
        return self.ability.rule, *self.unit.tile.leaflet_rules

    @property
    def thanks(self) -> Phrase:
        return say("words.thanks_to", source=self.module or self.ability.name)


def spend_free_move(game: Game, unit: Unit, steps: int, end: str) -> FreeMove:
    """Spend the least that will take `unit` that many hexes, or failing that the most."""
    lent = game.table.influence.grants.get(unit, ())
    own = [FreeMove(unit, each, None) for each in (*unit.tile.traits, *unit.markers)]
    held = [FreeMove(unit, each, module) for module, marks in lent for each in marks] + own
    sources = [source for source in held if source.ability.free_steps is not None]
    enough = [source for source in sources if source.steps or not steps]
    if unspent := [source for source in enough if source not in game.spent]:
        source = min(
            unspent, key=lambda s: (s.steps < steps, s.steps, not s.module, _serves(s, end))
        )
        game.spent.add(source)
        return source
    if sources:
        cited = (rule for source in enough or sources for rule in source.rules)
        key = "illegal.move_spent" if enough else "illegal.turns_only"
        raise IllegalActionError(key, *cited, unit=unit)
    raise _why_none(game, unit)


def _why_none(game: Game, unit: Unit) -> IllegalActionError:
    for module in (other for other in game.table.units.values() if other.side == unit.side):
        for _, link in reached_by(module, {unit.cell: unit}):
            for ability in (each for each in link.friendly if each.free_steps is not None):
                found, capture = bar(game, module, "use"), game.table.influence.captured.get(module)
                why = found.rules if found else [capture.rule] if capture else []
                cited = (*FreeMove(unit, ability, module).rules, *why)
                return IllegalActionError("illegal.module_off", *cited, unit=unit, module=module)
    return IllegalActionError("illegal.no_ability", rules.MOBILITY, rules.MOVE, unit=unit)


def _serves(source: FreeMove, cell: str) -> bool:
    """Of two like modules, the one that the unit is leaving is spent, and the other kept."""
    module = source.module
    return bool(module and any(AROUND[module.cell][way] == cell for way, _ in module.face.links))
