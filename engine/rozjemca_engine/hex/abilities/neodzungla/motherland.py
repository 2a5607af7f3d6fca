"""Macierz: a module that points at one unit joined to the HQ works on all of them."""

from collections.abc import Iterator

from rozjemca_engine.hex.abilities.neodzungla.network import Network, network_of
from rozjemca_engine.hex.base.marks import INITIATIVE, MEDIC
from rozjemca_engine.hex.state import Ability, Game, Table, Unit, cite, fresh
from rozjemca_engine.hex.state.blows import Attack, Hit
from rozjemca_engine.hex.state.board import TOUCHING
from rozjemca_engine.hex.state.events import Event
from rozjemca_engine.hex.state.influence import Influence, reached_by

NETTED_MEMBER = cite("hex.neodzungla.macierz.siec", "base")
NETTED_HQ = cite("hex.neodzungla.macierz.siec.sztab", "interpretation")
CUT = cite("hex.neodzungla.macierz.przerwanie", "interpretation")
TAKEN_MEMBER = cite("hex.neodzungla.macierz.przejecie", "base")
COVERED = cite("hex.neodzungla.macierz.burza", "base")
DISTANT_MEDIC = cite("hex.neodzungla.macierz.medyk", "interpretation")
CAPTURED_VINES = cite("hex.neodzungla.pnacza.skoper", "base")
TAKEN_VINES = cite("hex.neodzungla.pnacza.przejecie", "interpretation")
THROUGH_ROOTS = cite("hex.neodzungla.korzenie.macierz", "interpretation")
UNDER_ENEMY = cite("hex.neodzungla.korzenie.wrog", "base", unconfirmed=True)

_NONE = Network([], (), [], {})

_LAST_TOLD = fresh(dict[Unit, Network])


def _links_to(module: Unit, unit: Unit) -> bool:
    return bool(reached_by(module, {unit.cell: unit}))


class Motherland(Ability):
    id = trait = "motherland"
    rule = cite("hex.neodzungla.macierz", "base")
    icon = "M0 0V-6M0 0-6 4M0 0 6 4M-2-10h4v4h-4zM-10 4h4v4h-4zM6 4h4v4H6z"

    def _networks(self, influence: Influence) -> Iterator[tuple[Unit, Network]]:
        for hq in influence.units.values():
            if self in hq.tile.traits and not influence.is_disabled(hq):
                yield hq, network_of(influence, hq)

    def grants(self, influence: Influence) -> None:
        for _, network in self._networks(influence):
            for unit in network.members if network.spread else ():
                held = influence.grants.setdefault(unit, [])
                linked = {module for module, _ in held}
                held += [gift for gift in network.spread.items() if gift[0] not in linked]

    def at_start(self, game: Game) -> None:
        game.table.memory(_LAST_TOLD).update(self._networks(game.table.influence))

    def explains(self, game: Game, before: Influence | None) -> None:
        table = game.table
        told, working = table.memory(_LAST_TOLD), dict(self._networks(table.influence))
        for hq in (unit for unit in table.units.values() if self in unit.tile.traits):
            was, now = told.get(hq, _NONE) if before else _NONE, working.get(hq, _NONE)
            told[hq] = now
            if now is _NONE:
                if was.spread or (not before and network_of(table.influence, hq).spread):
                    if hq.cell == table.covered:
                        game.tell("motherland.covered", COVERED, hq=hq)
                    else:
                        game.tell("motherland.off", NETTED_HQ, hq=hq)
                continue
            cut = [unit for unit in was.members if unit not in now.members and table.holds(unit)]
            if cut and was.spread:
                game.tell("motherland.cut", CUT, units=cut)
            if idle := [m for m in was.spread if m in now.members and m not in now.spread]:
                game.tell("motherland.unplugged", self.rule, modules=idle)
            if now.gifts() - was.gifts():
                self._tell_spread(game, hq, now)
            if not before:
                self._tell_taken(game, hq, now)

    def _tell_spread(self, game: Game, hq: Unit, network: Network) -> None:
        table, influence = game.table, game.table.influence
        values = {"units": network.members, "modules": [*network.spread]}
        event = game.tell("motherland.spreads", self.rule, **values)

        def needs(cells: list[str]) -> bool:
            return bool(cells) and network_of(influence, hq, cells).gifts() != network.gifts()

        netted = [unit for unit in network.members if influence.is_disabled(unit)]
        if any(_links_to(module, unit) for module in network.spread for unit in netted):
            event.add("motherland.netted_member", NETTED_MEMBER)
        if needs([table.covered] if table.covered in network.cells else []):
            event.add("motherland.under_cover", COVERED, at=table.covered)
        if needs(network.roots):
            event.add("motherland.through_roots", THROUGH_ROOTS, cells=network.roots)
            if needs([cell for cell in network.roots if cell in table.units]):
                event.add("motherland.under_enemy", UNDER_ENEMY)
        if captured := [module for module in network.spread if module in influence.captured]:
            event.add("motherland.turned", CAPTURED_VINES, modules=captured)

    def _tell_taken(self, game: Game, hq: Unit, network: Network) -> None:
        for unit in self._taken(game.table, hq, network):
            event = game.tell("motherland.taken", TAKEN_MEMBER, unit=unit)
            if self._slows(game.table.influence, unit, network):
                event.add("motherland.taken_vines", TAKEN_VINES)

    def _taken(self, table: Table, hq: Unit, network: Network) -> list[Unit]:
        """The army's units that touch the Macierz, and that an enemy controls."""
        return [
            unit
            for unit in table.active.values()
            if unit.is_taken_over and unit.tile.army == hq.tile.army
            if any(cell in network.cells for cell in TOUCHING[unit.cell])
        ]

    def _slows(self, influence: Influence, module: Unit, network: Network) -> bool:
        return any(module in influence.givers(unit, INITIATIVE) for unit in network.members)

    def on_attack(self, game: Game, attack: Attack, event: Event) -> None:
        """Own up where the attack, or its timing, hangs on something that no source settles."""
        table, influence = game.table, game.table.influence
        for hq, network in table.memory(_LAST_TOLD).items():
            for unit in (u for u in (attack.attacker, attack.victim) if u in network.members):
                bonuses = {m for part in attack.parts for m, _ in part.bonuses}
                if game.in_battle and unit.tile.initiative:
                    bonuses.update(influence.givers(unit, INITIATIVE))
                    self._doubt_vines(game, hq, network, unit)
                self._doubt_roots(game, hq, network, unit, bonuses)

    def on_rescue(self, game: Game, hit: Hit) -> None:
        influence, unit = game.table.influence, hit.victim
        for hq, network in self._networks(influence):
            medics = {module for module, marks in network.spread.items() if MEDIC in marks}
            distant = {m for m in medics if m is not unit and not _links_to(m, unit)}
            if distant and unit in network.members:
                hit.event.add("motherland.medic", DISTANT_MEDIC, self.rule)
                self._doubt_roots(game, hq, network, unit, distant)

    def _doubt_roots(
        self, game: Game, hq: Unit, network: Network, unit: Unit, modules: set[Unit]
    ) -> None:
        if trodden := [cell for cell in network.roots if cell in game.table.units]:
            at_stake = network.gifts() - network_of(game.table.influence, hq, trodden).gifts()
            if any((m, unit) in at_stake and not _links_to(m, unit) for m in modules):
                game.leave_out("gap.roots_under_enemy")

    def _doubt_vines(self, game: Game, hq: Unit, network: Network, unit: Unit) -> None:
        for module in self._taken(game.table, hq, network):
            would_slow = any(unit.tile.initiative) or game.table.influence.given(unit, INITIATIVE)
            is_spared = would_slow and not _links_to(module, unit)
            if is_spared and self._slows(game.table.influence, module, network):
                game.leave_out("gap.taken_vines")
