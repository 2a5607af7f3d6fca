"""What lets a unit move without a Ruch tile, and which of those is spent."""

from dataclasses import dataclass

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.board import NEIGHBOURS
from rozjemca_engine.hex.events import IllegalActionError
from rozjemca_engine.hex.game import Game
from rozjemca_engine.hex.influence import reached_by
from rozjemca_engine.hex.tiles import MOBILITY, ROTATION
from rozjemca_engine.hex.unit import Unit


@dataclass(frozen=True, slots=True)
class Source:
    """One free move a turn, for one unit."""

    unit: Unit
    # None for the unit's own ability.
    module: Unit | None
    can_step: bool

    @property
    def rules(self) -> tuple[str, ...]:
        if self.module:
            return (rules.TRANSPORT if self.can_step else rules.CHAUFFEUR,)
        return rules.MOBILITY if self.can_step else rules.ROTATION, *self.unit.tile.leaflet_rules


def sources_of(game: Game, unit: Unit) -> list[Source]:
    sources = []
    for module, effects in game.table.influence.bonuses.get(unit, ()):
        sources += [Source(unit, module, False)] if effects.rotation else []
        sources += [Source(unit, module, True)] if effects.mobility else []
    sources += [Source(unit, None, False)] if ROTATION in unit.tile.abilities else []
    sources += [Source(unit, None, True)] if MOBILITY in unit.tile.abilities else []
    return sources


def spend_source(game: Game, unit: Unit, destination: str | None) -> Source:
    """Spend the least that will do. `destination` is None for a turn in place."""
    sources = sources_of(game, unit)
    enough = [source for source in sources if source.can_step or destination is None]
    if unspent := [source for source in enough if source not in game.spent]:
        end = destination or unit.cell
        source = min(unspent, key=lambda s: (s.can_step, s.module is None, _serves_at(s, end)))
        game.spent.add(source)
        return source
    if enough:
        raise IllegalActionError("illegal.move_spent", *_rules_of(enough), unit=unit)
    if sources:
        raise IllegalActionError("illegal.turns_only", *_rules_of(sources), unit=unit)
    for module in game.table.units.values():
        for _, effects in reached_by(module, {unit.cell: unit}):
            if module.side == unit.side and (effects.mobility or effects.rotation):
                why = rules.NET if game.table.influence.is_netted(module) else rules.SCOPER
                cited = (*Source(unit, module, effects.mobility).rules, why)
                raise IllegalActionError("illegal.module_off", *cited, unit=unit, module=module)
    raise IllegalActionError("illegal.no_ability", rules.MOBILITY, rules.MOVE, unit=unit)


def _rules_of(sources: list[Source]) -> list[str]:
    return [rule for source in sources for rule in source.rules]


def _serves_at(source: Source, cell: str) -> bool:
    """Of two Transports, the one that the unit is leaving is spent, and the other kept."""
    module = source.module
    return bool(module and any(NEIGHBOURS[module.cell][d] == cell for d, _ in module.face.links))
