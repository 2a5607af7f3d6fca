"""Agonia: a unit killed in a phase attacks once more before it leaves."""

from rozjemca_engine.hex.abilities.sharrash.paralysis import PARALYSIS
from rozjemca_engine.hex.base.asking import bar
from rozjemca_engine.hex.base.battle.attacks import aimed, declare
from rozjemca_engine.hex.state import Ability, Arms, Bar, Game, Table, Unit, cite
from rozjemca_engine.hex.state.blows import Hit

AGONY_OUTSIDE_PHASES = cite("hex.bestie.agonia.poza-fazami", "base")
AGONY_CHAIN = cite("hex.bestie.agonia.lancuch", "base")
AGONY_PARALYSED = cite("hex.bestie.agonia.paraliz", "base")
AGONY_BARRED = cite("hex.bestie.agonia.siec", "interpretation")
AGONY_TIMING = cite("hex.bestie.agonia.kolejnosc", "interpretation")


class _Throes:
    """Each entry is for a unit at a moment, which in a Battle is one phase."""

    def __init__(self, _: Table) -> None:
        self.attacked: set[tuple[Unit, str]] = set()
        # As things stood before the phase's first wound.
        self.bars: dict[tuple[Unit, str], Bar | None] = {}
        self.settled: set[Unit] = set()


class Agony(Ability):
    id = trait = "agony"
    rule = cite("hex.bestie.agonia", "base")
    icon = "M-10 1h4l3-9 4 16 3-7h6"

    def rearms(self, game: Game, unit: Unit, arms: Arms) -> Arms:
        game.table.memory(_Throes).attacked.add((unit, game.moment))
        return arms

    def on_hit(self, game: Game, hits: list[Hit]) -> None:
        bars = game.table.memory(_Throes).bars
        for unit in game.table.bearers(self):
            bars.setdefault((unit, game.moment), bar(game, unit, "attack"))

    def on_wounds(self, game: Game, landed: list[Hit]) -> list[Hit]:
        settled, hits = game.table.memory(_Throes).settled, []
        was_in_agony = set(settled)
        for unit, hit in {hit.victim: hit for hit in landed}.items():
            if self in unit.tile.traits and unit in game.table.dying and unit not in settled:
                settled.add(unit)
                if self._is_due(game, unit):
                    hits += self._lash_out(game, hit, is_chained=hit.source in was_in_agony)
        return hits

    def _is_due(self, game: Game, unit: Unit) -> bool:
        throes = game.table.memory(_Throes)
        if game.heading != "heading.phase":
            game.tell("agony.outside_phases", AGONY_OUTSIDE_PHASES, unit=unit)
        elif (unit, game.moment) in throes.attacked:
            game.tell("agony.own_phase", self.rule, unit=unit)
        elif found := throes.bars[unit, game.moment]:
            game.tell("agony.barred", AGONY_BARRED, *found.rules, unit=unit, why=found.why)
        else:
            return True
        return False

    def _lash_out(self, game: Game, fatal: Hit, is_chained: bool) -> list[Hit]:
        unit = fatal.victim
        game.spent.add((unit, "attack"))
        event = game.tell("agony.strikes", self.rule, unit=unit)
        if is_chained:
            event.add("agony.chain", AGONY_CHAIN)
        if PARALYSIS in fatal.riders or PARALYSIS in unit.markers:
            event.add("agony.despite_paralysis", AGONY_PARALYSED)
        if not (attacks := aimed(game, unit, unit.face.arms)):
            event.add("agony.no_target")
        modules = (module for each in attacks for part in each.parts for module, _ in part.bonuses)
        if any(module in game.table.dying for module in modules):
            event.add("agony.keeps_bonuses", AGONY_TIMING)
        return declare(game, attacks)
