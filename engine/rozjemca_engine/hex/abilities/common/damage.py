"""What the instants that deal damage share, and the blast of a unit that explodes."""

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.base.asking import require, unit_at
from rozjemca_engine.hex.base.harm.wounds import aim, kill, strike
from rozjemca_engine.hex.base.marks import ARMOUR
from rozjemca_engine.hex.state import Ability, Game, Rank, Unit, cite
from rozjemca_engine.hex.state.blows import Harm, Hit
from rozjemca_engine.hex.state.board import TOUCHING
from rozjemca_engine.hex.state.events import Event, IllegalActionError, Pick, say

FOUNDATION_HIT = cite("hex.inne.podloze.natychmiastowe", "interpretation")
DISARMING_INSTANT = cite("hex.pulapki.rozbrojenie.natychmiastowe", "rulebook")


class Damaging(Ability):
    harm: Harm
    # At one enemy, and not at an area.
    is_aimed = False
    area_message, foundation_rule = "instant.area", FOUNDATION_HIT

    def require_target(self, game: Game, army: str, cell: str) -> None:
        if self._can_hit_foundation(game, army, cell):
            return
        if cell in game.table.foundations and cell not in game.table.units:
            raise IllegalActionError("illegal.own_foundation", FOUNDATION_HIT, instant=self.name)
        unit = unit_at(game, cell, self.rule, DISARMING_INSTANT)
        if unit.side == army or unit.is_hq:
            key = "illegal.own_target" if unit.side == army else "illegal.hq_target"
            raise IllegalActionError(key, self.rule, instant=self.name, unit=unit)
        require(game, unit, "be-targeted", "illegal.cannot_be_targeted", self.rule)

    def play(self, game: Game, army: str, cells: list[str]) -> None:
        key = "instant.aimed" if self.is_aimed else self.area_message
        game.report(Rank.ROUTINE, key, self.rule, army=army, instant=self.name, cells=cells)
        hits: list[Hit] = []
        for cell in cells:
            unit = game.table.units.get(cell)
            if self._can_hit_foundation(game, army, cell) and self._picks_it(game, army, unit):
                self._destroy_foundation(game, cell)
            elif unit:
                hits += self._reach(game, army, unit)
            elif token := game.table.token_on(cell):
                cited = (token.is_untouchable, DISARMING_INSTANT)
                game.tell("instant.trap_stays", *cited, instant=self.name, at=cell)
        strike(game, hits)

    def _can_hit_foundation(self, game: Game, army: str, cell: str) -> bool:
        foundation = game.table.foundations.get(cell)
        return foundation is not None and not (self.is_aimed and foundation.army == army)

    def _picks_it(self, game: Game, army: str, unit: Unit | None) -> bool:
        if unit is None or (self.is_aimed and (unit.is_hq or unit.side == army)):
            return True
        name = game.table.foundations[unit.cell].kind.name
        options = [Pick("unit", unit.seen), Pick("foundation", name)]
        prompt = say("choice.target", army=army, instant=self.name, at=unit.cell)
        return game.choose(f"target.{unit.cell}", army, prompt, options, [unit.cell]) != "unit"

    def _destroy_foundation(self, game: Game, cell: str) -> None:
        values = {"instant": self.name, "name": game.table.lift(cell).kind.name, "at": cell}
        cited = (self.foundation_rule, self.rule)
        event = game.report(Rank.NOTABLE, "instant.foundation", *cited, **values)
        if unit := game.table.units.get(cell):
            event.add("instant.unit_spared", unit=unit)
        else:
            event.removed.append(cell)

    def _reach(self, game: Game, army: str, unit: Unit) -> list[Hit]:
        event = game.tell("instant.reaches", self.rule, instant=self.name, unit=unit)
        medic_rule = rules.MEDIC_WIDER if unit.side == army else self.harm.medic_rule
        hits = aim(self.harm._replace(medic_rule=medic_rule), unit, event)
        if not hits:
            game.headline(Rank.NOTABLE, "summary.hq_unharmed", instant=self.name, hq=unit)
        elif not self.harm.destroys and ARMOUR in unit.face.marked:
            event.add("instant.through_armour", rules.ARMOUR)
        return hits


BLAST = Harm("cause.blast", rules.MEDIC, has_many_victims=True)


def blast(game: Game, unit: Unit, key: str, rule: str, harm: Harm = BLAST) -> list[Hit]:
    """Its hits on all its neighbours, each told by `key` with `unit` and `victim`."""
    hits = []
    for cell in TOUCHING[unit.cell]:
        if victim := game.table.active.get(cell):
            event = game.tell(key, rule, unit=unit, victim=victim).arrow(unit.cell, cell, "blast")
            hits += aim(harm, victim, event, unit)
    return hits


def perish(game: Game, unit: Unit, rank: Rank, key: str, *cited: str, **values: object) -> Event:
    """Kill `unit` past all Medics. The message `key` is both the step and the headline."""
    event = game.tell(key, *cited, unit=unit, **values)
    kill(game, unit, event)
    game.headline(rank, key, unit, unit=unit, **values)
    return event
