"""Jad: a venomous attack leaves a marker, and each marker deals a wound as a Battle starts."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.state import Ability, Game, Rank, Unit, cite, fresh
from rozjemca_engine.hex.state.blows import Harm, Hit
from rozjemca_engine.hex.state.events import Pick, say

VENOM_STOCK = cite("hex.neodzungla.jad.pula", "base")
VENOM_LASTS = cite("hex.neodzungla.jad", "interpretation")
VENOM_PARTISANS = cite("hex.neodzungla.jad.partyzanci", "interpretation")

STOCKS = {"neodzungla": 2, "missisipi": 5}
# A hit with this harm, a source and no wounds only leaves a marker. No Medic takes it.
POISONING = Harm("cause.venom", None)
_HARM = Harm("cause.venom", rules.MEDIC_WIDER)

_NEWLY_POISONED = fresh(list[Unit])


class Venom(Ability):
    id = marker = "jad"
    trait = link = "venom"
    spellings = ("venom",)
    rule = cite("hex.inne.jad", "base")
    icon = "M0-9C3-4 6-1 6 3A6 6 0 0 1-6 3C-6-1-3-4 0-9z"
    colour = "#d3f261"

    def at_opening(self, game: Game) -> Iterator[Hit]:
        for unit in game.table.bearers(self):
            for _ in range(unit.markers.count(self)):
                yield Hit(_HARM, unit, game.tell("venom.wounds", self.rule, unit=unit))

    def _poisoner(self, game: Game, hit: Hit) -> Unit | None:
        if hit.harm is POISONING:
            return hit.source
        if not (hit.attack and hit.wounds):
            return None
        unit = hit.attack.attacker
        return unit if game.table.influence.has(unit, self) else None

    def on_hit(self, game: Game, hits: list[Hit]) -> None:
        for hit in hits:
            if (unit := self._poisoner(game, hit)) and self.free_markers(game, unit.side):
                hit.riders |= {self}

    def on_rescue(self, game: Game, hit: Hit) -> None:
        if self in hit.riders:
            hit.event.add("venom.cancelled", self.rule, rules.MEDIC)

    def on_wounds(self, game: Game, landed: list[Hit]) -> None:
        stings: dict[str, list[Hit]] = {}
        for hit in landed:
            if hit.victim not in game.table.dying and (poisoner := self._poisoner(game, hit)):
                stings.setdefault(poisoner.side, []).append(hit)
        # Both stocks are counted before either army takes from its own.
        free = {army: self.free_markers(game, army) for army in sorted(stings)}
        for army, count in free.items():
            marking = self._pick(game, army, stings[army], count)
            for hit in stings[army]:
                if hit in marking:
                    self._mark(game, army, hit)
                else:
                    key = "venom.none_free" if army in STOCKS else "venom.no_stock"
                    hit.event.add(key, VENOM_STOCK, army=army, unit=hit.victim)

    def free_markers(self, game: Game, army: str) -> int:
        """Where both armies that own some play, those on an army's own units are the other's."""
        has_rival = STOCKS.keys() <= game.armies
        units = (u for u in game.table.units.values() if not (has_rival and u.tile.army == army))
        return max(0, STOCKS.get(army, 0) - sum(unit.markers.count(self) for unit in units))

    def _pick(self, game: Game, army: str, hits: list[Hit], free: int) -> Iterable[Hit]:
        if not 0 < free < len(hits):
            return hits[:free]
        by_value = {}
        for picked in combinations(sorted(hits, key=lambda hit: hit.victim.cell), free):
            game.spend(1)
            by_value[",".join(hit.victim.cell for hit in picked)] = picked
        options = [
            Pick(value, say("choice.poison", units=[h.victim for h in picked]), value.split(","))
            for value, picked in by_value.items()
        ]
        cells = sorted({hit.victim.cell for hit in hits})
        prompt = say("choice.venom", army=army, free=free)
        return by_value[game.choose(f"venom.{army}", army, prompt, options, cells)]

    def _mark(self, game: Game, army: str, hit: Hit) -> None:
        unit, event = hit.victim, hit.event
        game.table.mark(unit, self)
        event.add("venom.marks", self.rule, unit=unit)
        game.table.memory(_NEWLY_POISONED).append(unit)
        if unit.tile.kind == "object":
            event.cite(VENOM_LASTS)
        if hit.wounds and (unit in game.tally.shielded or unit.side == army):
            event.cite(VENOM_PARTISANS)
        game.look_again(event)

    def after_action(self, game: Game) -> None:
        poisoned = game.table.memory(_NEWLY_POISONED)
        if living := [*filter(game.table.holds, dict.fromkeys(poisoned))]:
            game.headline(Rank.NOTABLE, "summary.poisoned", units=living)
        poisoned.clear()


VENOM = Venom()
