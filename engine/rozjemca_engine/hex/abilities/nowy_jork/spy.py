"""Szpieg: it gets the bonuses of the enemy modules and HQs that reach it by touch."""

from rozjemca_engine.hex.abilities.nowy_jork.toughness import TOUGHNESS
from rozjemca_engine.hex.base.marks import MEDIC
from rozjemca_engine.hex.state import Ability, Deed, Game, Marks, Unit, cite
from rozjemca_engine.hex.state.blows import Hit
from rozjemca_engine.hex.state.board import TOUCHING
from rozjemca_engine.hex.state.influence import Influence, reached_by

SPY_MEDIC = cite("hex.nowy-jork.szpieg.medyk", "base")
SPY_MEDIC_FORCED = cite("hex.nowy-jork.szpieg.medyk.wlasny-atak", "interpretation")
SPY_NETTED = cite("hex.nowy-jork.szpieg.siec", "base")
SPY_PENALTIES = cite("hex.nowy-jork.szpieg.kary", "base")
SPY_SCOPER = cite("hex.nowy-jork.szpieg.skoper", "base")
SPY_SOURCES = cite("hex.nowy-jork.szpieg.zrodla", "interpretation")

_NEVER_LENT = ("heal",)


def _on_offer(influence: Influence, spy: Unit) -> dict[Unit, Marks]:
    """What each working module that touches `spy` would give to a friend on its hex."""
    offered: dict[Unit, Marks] = {}
    for module in filter(None, map(influence.units.get, TOUCHING[spy.cell])):
        if module.tile.effects and not influence.is_disabled(module):
            for _, link in reached_by(module, {spy.cell: spy}):
                if marks := {e: n for e, n in link.friendly.items() if e.link not in _NEVER_LENT}:
                    offered[module] = marks
    return offered


def _from_enemies(influence: Influence, spy: Unit) -> dict[Unit, Marks]:
    side = influence.side_of(spy)
    return {
        module: marks
        for module, marks in _on_offer(influence, spy).items()
        if influence.side_of(module) != side and influence.side_served_by(module) not in (side, "")
    }


class Spy(Ability):
    id = trait = "spy"
    rule = cite("hex.nowy-jork.szpieg", "base")
    icon = "M-10-1H10M-6-1-4-8H4L6-1M-7 4h5v3h-5zM2 4h5v3H2zM-2 4H2"

    def _borrowed(self, influence: Influence, unit: Unit) -> dict[Unit, Marks]:
        can_spy = self in unit.tile.traits and not influence.is_disabled(unit)
        return _from_enemies(influence, unit) if can_spy else {}

    def grants(self, influence: Influence) -> None:
        for unit in influence.units.values():
            if borrowed := self._borrowed(influence, unit):
                influence.grants.setdefault(unit, []).extend(borrowed.items())

    def explains(self, game: Game, before: Influence | None) -> None:
        influence = game.table.influence
        for spy in game.table.bearers(self):
            had = before.grants.get(spy, []) if before else []
            borrowed = self._borrowed(influence, spy).items()
            self._tell(game, spy, [m for m, marks in borrowed if (m, marks) not in had])
            if before is None:
                self._tell_what_it_lacks(game, spy)

    def before_action(self, game: Game, deed: Deed) -> None:
        if deed.action.fixed["do"] != "move" or not (spy := game.table.units.get(deed.at)):
            return
        is_free, is_double = deed.keys["by"] == "ability", len(deed.targets) > 1
        movers = [
            module
            for module, marks in self._borrowed(game.table.influence, spy).items()
            if any(
                (is_free and e.free_steps is not None) or (is_double and e.doubles_moves)
                for e in marks
            )
        ]
        self._tell(game, spy, movers)

    def on_hit(self, game: Game, hits: list[Hit]) -> None:
        # A Battle tells at its start of all that a Spy borrows.
        for hit in () if game.in_battle else hits:
            borrowed = self._borrowed(game.table.influence, hit.victim)
            if lenders := [module for module, marks in borrowed.items() if TOUGHNESS in marks]:
                hit.event.add("spy.borrows", self.rule, unit=hit.victim, modules=lenders)

    def on_rescue(self, game: Game, hit: Hit) -> None:
        borrowed = self._borrowed(game.table.influence, hit.victim)
        if sides := {module.side for module, marks in borrowed.items() if MEDIC in marks}:
            hit.event.add("spy.medic", SPY_MEDIC)
            if hit.source and hit.source.side in sides:
                hit.event.add("spy.medic_forced", SPY_MEDIC_FORCED)

    def _tell(self, game: Game, spy: Unit, modules: list[Unit]) -> None:
        if modules:
            event = game.tell("spy.borrows", self.rule, unit=spy, modules=modules)
            if any(module.is_hq or module.tile.army == "partyzanci" for module in modules):
                event.cite(SPY_SOURCES)

    def _tell_what_it_lacks(self, game: Game, spy: Unit) -> None:
        influence = game.table.influence
        if influence.is_disabled(spy) and (modules := [*_from_enemies(influence, spy)]):
            game.tell("spy.netted", SPY_NETTED, unit=spy, modules=modules)
        for module in _on_offer(influence, spy):
            if module.side == spy.side and influence.side_served_by(module) not in (spy.side, ""):
                game.tell("spy.captured_module", SPY_SCOPER, unit=spy, module=module)
        lent = self._borrowed(influence, spy)
        harmful = [
            module
            for module, marks in influence.grants.get(spy, ())
            if module.cell != spy.cell
            if influence.side_served_by(module) != spy.side and lent.get(module) != marks
        ]
        if harmful:
            game.tell("spy.penalties", SPY_PENALTIES, unit=spy, modules=harmful)
