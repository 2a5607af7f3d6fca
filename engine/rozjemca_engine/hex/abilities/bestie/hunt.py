"""Polowanie: a Ruch, and then one edge's attack, outside a Battle."""

from rozjemca_engine.hex.abilities.bestie.lair import LAIR
from rozjemca_engine.hex.abilities.common.actions import (
    OPTIONAL_FACING,
    OPTIONAL_TO,
    ask_target,
    playing,
)
from rozjemca_engine.hex.base.arrivals import take_stock
from rozjemca_engine.hex.base.asking import bar, require, unit_at
from rozjemca_engine.hex.base.battle.attacks import aimed, declare
from rozjemca_engine.hex.base.harm.wounds import strike
from rozjemca_engine.hex.base.moving import take_path, walk
from rozjemca_engine.hex.state import Ability, Deed, Game, Need, Rank, Unit, cite
from rozjemca_engine.hex.state.events import IllegalActionError, say

HUNT_ATTACK = cite("hex.bestie.polowanie.atak", "interpretation")
HUNT_BARRED = cite("hex.bestie.polowanie.siec", "base")
HUNT_ASTRAY = cite("hex.bestie.polowanie.cerber", "base")
HUNT_TRAP = cite("hex.bestie.polowanie.pulapka", "interpretation")


class Hunt(Ability):
    id = instant = "hunt"
    rule = cite("hex.bestie.polowanie", "base")
    icon = "M-10 0H0M-4-4 0 0-4 4M4-8Q8 0 4 8M8-6Q11 0 8 6"
    actions = (
        playing(
            id,
            ask_target("hunter"),
            OPTIONAL_TO,
            OPTIONAL_FACING,
            Need("as", "facing", "hunt_direction", is_optional=True),
        ),
    )

    def run(self, game: Game, deed: Deed) -> None:
        unit, aim = unit_at(game, deed.targets[0], self.rule), deed.keys["as"]
        side, facing = unit.side, unit.facing if deed.facing is None else deed.facing
        if aim is not None and all(way != aim for way, _, _ in unit.tile.faces[facing].arms):
            raise IllegalActionError("illegal.hunt_no_attack", self.rule, unit=unit, facing=aim)
        game.report(Rank.ROUTINE, "hunt.begins", self.rule, unit=unit)
        if deed.targets[1:] or deed.facing is not None:
            self._move(game, unit, deed.targets[1:], facing)
        else:
            require(game, unit, "use", "illegal.cannot_hunt", HUNT_BARRED)
        is_astray = game.table.holds(unit) and LAIR.is_astray(game.table, unit)
        take_stock(game)
        if aim is None:
            return
        if not game.table.holds(unit):
            game.tell("hunt.gone", HUNT_ASTRAY if is_astray else self.rule, unit=unit)
        elif unit.side != side:
            game.report(Rank.SURPRISING, "hunt.changes_sides", HUNT_ATTACK, unit=unit)
        elif found := bar(game, unit, "attack"):
            cited = (HUNT_BARRED, *found.rules)
            game.report(Rank.SURPRISING, "no-attack.barred", *cited, unit=unit, why=found.why)
        else:
            # The same printed edge attacks, even if a trap has turned the tile.
            self._attack(game, unit, (aim - facing + unit.facing) % 6)

    def _move(self, game: Game, unit: Unit, to: list[str], facing: int) -> None:
        was_held = bar(game, unit, "move")
        if path := take_path(game, unit, to, by_tile=True):
            token = game.table.token_on(path[0])
            event = walk(game, unit, path, facing, say("words.by_hunt"), self.rule)
            if was_held:
                event.cite(HUNT_BARRED)
            if token and token.army != unit.side:
                event.add("hunt.trap_first", HUNT_TRAP)

    def _attack(self, game: Game, unit: Unit, direction: int) -> None:
        attacks = aimed(game, unit, [arm for arm in unit.face.arms if arm[0] == direction])
        if not attacks:
            game.tell("hunt.no_target", self.rule, unit=unit, facing=direction)
        elif unit.is_hq:
            game.leave_out("gap.hunt_by_hq")
        elif any(attack.victim.tile.is_vital for attack in attacks):
            game.leave_out("gap.hunt_on_hq")
        strike(game, declare(game, attacks, ("hunt.no_battle", HUNT_ATTACK)))
