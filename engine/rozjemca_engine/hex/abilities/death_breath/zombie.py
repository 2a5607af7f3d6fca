"""The zombie marker, and the green icons that work only under it."""

from dataclasses import replace
from functools import cache

from rozjemca_engine.hex.base.marks import MELEE
from rozjemca_engine.hex.state import Ability, Game, Marks, Shape, Tile, cite
from rozjemca_engine.hex.state.influence import Influence

ARMY = "death-breath"
GREEN_ICONS = cite("hex.death-breath.zielone-ikony", "base")


class GreenMelee(Ability):
    id = edge = "zombie_melee"
    rule = GREEN_ICONS
    amount = "count"
    shape = Shape("M0-8 8.5 7 0 3.5-8.5 7z", "#5df06a", 16)

    def explains(self, game: Game, before: Influence | None) -> None:
        for unit in game.table.bearers(self) if game.in_battle and not before else ():
            game.tell("zombie.asleep", self.rule, unit=unit)


GREEN_MELEE = GreenMelee()


def has_green_icons(tile: Tile) -> bool:
    return GREEN_MELEE in tile.abilities or bool(tile.latent_initiative)


def _joined(edge: Marks) -> Marks:
    if GREEN_MELEE not in edge:
        return edge
    others = {mark: n for mark, n in edge.items() if mark not in (MELEE, GREEN_MELEE)}
    return {MELEE: edge.get(MELEE, 0) + edge[GREEN_MELEE], **others}


@cache
def _awake(tile: Tile) -> Tile:
    initiative = {*tile.initiative, *tile.latent_initiative}
    edges = tuple(map(_joined, tile.edges))
    return replace(
        tile, edges=edges, initiative=tuple(sorted(initiative, reverse=True)), latent_initiative=()
    )


class Zombie(Ability):
    id = marker = "zombie"
    rule = GREEN_ICONS
    icon = "M-6-7H6L-6 7H6"
    colour = "#9be39f"

    def reshaped(self, tile: Tile) -> Tile:
        if not has_green_icons(tile):
            return tile
        # A written-out tile is new with each scenario, and would pile up in the cache.
        return _awake(tile) if tile.id else _awake.__wrapped__(tile)

    def at_start(self, game: Game) -> None:
        for unit in game.table.bearers(self):
            if unit.tile.army != ARMY and not has_green_icons(unit.printed):
                game.warn("warning.zombie", unit=unit)

    def explains(self, game: Game, before: Influence | None) -> None:
        for unit in game.table.bearers(self) if game.in_battle and not before else ():
            if has_green_icons(unit.printed):
                game.tell("zombie.awake", self.rule, unit=unit)


ZOMBIE = Zombie()
