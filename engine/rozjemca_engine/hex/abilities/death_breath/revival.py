"""Ożywianie: kills mark their hexes, and after the Battle the pool's tiles may rise there."""

from rozjemca_engine.hex.abilities.death_breath.kills import KILLS, killers
from rozjemca_engine.hex.abilities.death_breath.pool import POOL
from rozjemca_engine.hex.abilities.death_breath.zombie import ZOMBIE
from rozjemca_engine.hex.base.arrivals import arrive
from rozjemca_engine.hex.base.asking import bar
from rozjemca_engine.hex.base.ending import is_tied
from rozjemca_engine.hex.state import Ability, Arrival, Bar, Deed, Game, Rank, Table, Unit, cite
from rozjemca_engine.hex.state.blows import Hit
from rozjemca_engine.hex.state.board import CELLS, DIRECTIONS
from rozjemca_engine.hex.state.events import Pick, say

REVIVAL_MARK = cite("hex.death-breath.ozywianie.znacznik-rany", "base")
REVIVAL_MARK_OFF = cite("hex.death-breath.ozywianie.zdjecie-znacznika", "base")
REVIVAL_PLACING = cite("hex.death-breath.ozywianie.wystawienie", "interpretation")
REVIVAL_KILLER = cite("hex.death-breath.ozywianie.kto-zabija", "interpretation")
REVIVAL_NETTED = cite("hex.death-breath.ozywianie.siec", "base")
REVIVAL_FILLS = cite("hex.death-breath.ozywianie.zapelnienie", "base")
RABID_KILL = cite("hex.death-breath.wscieklizna", "interpretation")


class _Marks:
    def __init__(self, _: Table) -> None:
        # Each marked hex, and the HQ that marked it.
        self.laid: dict[str, Unit] = {}
        # What stops each HQ in this phase. It is judged before the dead, and their nets, leave.
        self.bars: dict[Unit, Bar | None] = {}
        self.risen_by_action: dict[int | None, list[Unit]] = {}
        self.is_final = self.is_tiebreak = False


class Revival(Ability):
    id = trait = "revival"
    rule = cite("hex.death-breath.ozywianie", "base")
    icon = "M-9 8H9M0 8V-8M-5 8V3L-7-3M5 8V3L7-3"
    brings = (KILLS, POOL)

    def before_action(self, game: Game, deed: Deed) -> None:
        marks = game.table.memory(_Marks)
        marks.is_final, marks.is_tiebreak = (bool(deed.keys.get(k)) for k in ("final", "tiebreak"))

    def on_wounds(self, game: Game, landed: list[Hit]) -> None:
        hqs = (unit for unit in game.table.units.values() if self in unit.tile.traits)
        game.table.memory(_Marks).bars = {hq: bar(game, hq, "use") for hq in hqs}

    def on_death(self, game: Game, unit: Unit) -> None:
        marks = game.table.memory(_Marks)
        if unit.cell not in CELLS:
            return
        for hq, found in marks.bars.items():
            ours = [killer for killer in killers(game, unit) if killer.side == hq.side]
            if not (ours and game.table.holds(hq)):
                continue
            if found:
                game.tell("revival.no_mark", REVIVAL_NETTED, hq=hq, why=found.why, at=unit.cell)
                continue
            marks.laid[unit.cell] = hq
            event = game.tell("revival.mark", REVIVAL_MARK, at=unit.cell, killers=ours)
            if all(killer.is_hq for killer in ours):
                event.cite(REVIVAL_KILLER)
            if unit.side == hq.side and any(m.harms_friends(k, 0) for k in ours for m in k.markers):
                event.cite(RABID_KILL)

    def on_arrival(self, game: Game, arrival: Arrival) -> None:
        if arrival.unit and game.table.memory(_Marks).laid.pop(arrival.cell, None):
            arrival.event.add("revival.mark_off", REVIVAL_MARK_OFF)

    def after_battle(self, game: Game) -> None:
        table, marks = game.table, game.table.memory(_Marks)
        laid = {cell: hq for cell, hq in sorted(marks.laid.items()) if table.holds(hq)}
        marks.laid = {}
        if not laid:
            return
        if marks.is_tiebreak or (marks.is_final and not is_tied(game)):
            game.tell("revival.too_late", REVIVAL_PLACING)
            return
        bars = {hq: bar(game, hq, "use") for hq in laid.values()}
        for cell, hq in laid.items():
            if found := bars[hq]:
                game.tell("revival.barred", REVIVAL_NETTED, hq=hq, why=found.why, at=cell)
            elif not POOL.tiles(game):
                game.tell("revival.empty_pool", self.rule, at=cell)
            elif cell not in table.units:
                self._offer(game, hq.side, cell)

    def _offer(self, game: Game, side: str, cell: str) -> None:
        tiles = {tile.id: tile for tile in POOL.tiles(game)}
        options = [Pick(id, say("choice.revive", tile=tile)) for id, tile in tiles.items()]
        options.append(Pick("none", say("choice.no_revival")))
        prompt = say("choice.revival", army=side, at=cell)
        if not (tile := tiles.get(game.choose(f"revival.{cell}", side, prompt, options, [cell]))):
            game.tell("revival.declined", self.rule, army=side, at=cell)
            return
        ways = [Pick(n, say("choice.turn", facing=d), (), n) for d, n in enumerate(DIRECTIONS)]
        prompt = say("choice.revival_facing", army=side, tile=tile, at=cell)
        facing = DIRECTIONS.index(game.choose(f"revival-facing.{cell}", side, prompt, ways, [cell]))
        POOL.take(game, tile)
        unit = Unit(tile, cell, facing)
        unit.mark([ZOMBIE])
        event = game.tell("revival.rises", self.rule, REVIVAL_PLACING, unit=unit, facing=facing)
        risen = game.table.memory(_Marks).risen_by_action.setdefault(game.action, [])
        risen.append(unit)
        game.headline(Rank.NOTABLE, "summary.revived", units=risen)
        arrive(game, event, (unit, cell, facing))
        if game.table.is_full:
            event.add("revival.fills", REVIVAL_FILLS, army=side)
