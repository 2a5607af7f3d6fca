"""How Sharrash paralyses: by an attack that wounds, and by its instant."""

from rozjemca_engine.hex.abilities.common.actions import ask_target, playing
from rozjemca_engine.hex.abilities.sharrash.paralysis import PARALYSIS
from rozjemca_engine.hex.base.asking import enemy_at, require
from rozjemca_engine.hex.base.battle.sums import module_rule
from rozjemca_engine.hex.state import Ability, Deed, Game, Rank, Unit, cite, fresh
from rozjemca_engine.hex.state.blows import Hit
from rozjemca_engine.hex.state.events import Pick, say

PARALYSING_WOUND = cite("hex.sharrash.paralizowanie.rana", "interpretation")
PARALYSING_STOCK = cite("hex.sharrash.paralizowanie.znaczniki", "base")

SHARRASH = "sharrash"
MARKERS_OWNED = 6

# The units paralysed at this instant, and whether each has struck at it too.
_BITTEN = fresh(dict[Unit, bool])


class Paralysing(Ability):
    id = trait = link = "paralysis"
    rule = cite("hex.sharrash.paralizowanie", "base")
    icon = PARALYSIS.icon

    def on_hit(self, game: Game, hits: list[Hit]) -> None:
        for hit in hits:
            attacker = hit.attack and hit.attack.attacker
            if attacker and attacker.side == SHARRASH and game.table.influence.has(attacker, self):
                hit.riders |= {self}

    def on_rescue(self, game: Game, hit: Hit) -> None:
        if self in hit.riders:
            hit.event.add("paralysing.cancelled", self.rule)

    def on_wounds(self, game: Game, landed: list[Hit]) -> None:
        table = game.table
        for hit in landed:
            attacker = hit.attack and hit.attack.attacker
            if not attacker or hit.victim in table.dying or not table.influence.has(attacker, self):
                continue
            hit.event.cite(*map(module_rule, table.influence.givers(attacker, self)))
            if self in hit.riders:
                table.memory(_BITTEN)[hit.victim] = any(h.source is hit.victim for h in landed)
                if hit.victim in game.tally.shielded:
                    hit.event.add("paralysing.though_shielded", PARALYSING_WOUND)
            else:
                hit.event.add("paralysing.no_markers", PARALYSING_STOCK, army=attacker.side)

    def on_change(self, game: Game) -> None:
        # Not at the wound itself, which must still set off whatever a wound sets off.
        table, bitten = game.table, dict(game.table.memory(_BITTEN))
        table.memory(_BITTEN).clear()
        victims = [unit for unit in bitten if table.holds(unit) and PARALYSIS not in unit.markers]
        for unit in _within_stock(game, victims) if victims else ():
            table.mark(unit, PARALYSIS)
            event = game.tell("paralysing.marks", self.rule, unit=unit)
            if bitten[unit]:
                event.add("paralysing.same_phase", PARALYSING_WOUND)


def _within_stock(game: Game, victims: list[Unit]) -> list[Unit]:
    # A marker on one of Sharrash's own units is a trap's.
    others = (unit for unit in game.table.units.values() if unit.tile.army != SHARRASH)
    free = MARKERS_OWNED - sum(unit.markers.count(PARALYSIS) for unit in others)
    if free >= len(victims):
        return victims
    if free > 0:
        game.leave_out("gap.scarce_paralysis")
    chosen = []
    for left in range(free, 0, -1):
        options = {unit.cell: unit for unit in victims if unit not in chosen}
        picks = [Pick(cell, unit.seen, [cell]) for cell, unit in options.items()]
        prompt = say("choice.paralysis", left=left)
        cell = game.choose(f"paralysis.{left}", SHARRASH, prompt, picks, [*options])
        chosen.append(options[cell])
    spared = [unit for unit in victims if unit not in chosen]
    game.tell("paralysing.run_out", PARALYSING_STOCK, units=spared)
    return chosen


class Paralyse(Ability):
    id = instant = "paralyse"
    rule = cite("hex.sharrash.paraliz", "base")
    icon = PARALYSIS.icon
    actions = (playing(id, ask_target("paralyse")),)

    def run(self, game: Game, deed: Deed) -> None:
        unit = enemy_at(game, deed.targets[0], deed.army, "illegal.paralyse_own", self.rule)
        require(game, unit, "be-targeted", "illegal.cannot_be_targeted", self.rule)
        game.table.mark(unit, PARALYSIS)
        game.report(Rank.ROUTINE, "paralysing.played", self.rule, unit=unit)
