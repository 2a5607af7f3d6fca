"""Gambles, which are not counted, and the marker on an ability that was not paid for."""

from dataclasses import replace
from functools import lru_cache

from rozjemca_engine.hex.abilities.gildia_kupcow.contract import CONTRACT
from rozjemca_engine.hex.state import Ability, Deed, Game, Key, Need, Tile, Unit, cite
from rozjemca_engine.hex.state.blows import Hit
from rozjemca_engine.hex.state.events import IllegalActionError

GUILD = "gildia-kupcow"


class Capital(Ability):
    id = trait = "capital"
    rule = cite("hex.gildia-kupcow.gamble", "base")
    icon = "M-8 0a8 8 0 1 0 16 0 8 8 0 1 0-16 0M0-4V4"


def _has_a_price(tile: Tile) -> bool:
    payable = tile.toughness or any(trait is not CONTRACT for trait in tile.traits)
    return tile.army == GUILD and tile.kind == "warrior" and bool(payable)


@lru_cache(maxsize=64)
def _covered(tile: Tile) -> Tile:
    return replace(tile, traits=tuple(trait for trait in tile.traits if trait is CONTRACT))


class Deactivation(Ability):
    id = marker = "dezaktywacja"
    spellings = ("deactivation",)
    rule = cite("hex.gildia-kupcow.oplata", "base")
    icon = "M-8 0a8 8 0 1 0 16 0 8 8 0 1 0-16 0M-5.5 5.5 5.5-5.5"
    colour = "#e3cf8f"
    keys = (Key("place", "paid", bool, True, Need("paid", "option", "paid"), _has_a_price),)

    def reshaped(self, tile: Tile) -> Tile:
        # Drift is where a tile stands, and nothing to pay for.
        return tile if tile.floats else _covered(tile)

    def before_action(self, game: Game, deed: Deed) -> None:
        if deed.keys.get("paid") is False and deed.played.id and deed.played.army != GUILD:
            raise IllegalActionError("illegal.nothing_to_pay", self.rule, tile=deed.played)
        unit = game.table.units.get(deed.at) if deed.keys["do"] == "use" else None
        is_covered = unit and self in unit.markers and deed.ability in unit.printed.traits
        if unit and is_covered and not game.table.influence.given(unit, deed.ability):
            raise IllegalActionError("illegal.deactivated", self.rule, unit=unit)

    def on_placed(self, game: Game, unit: Unit, deed: Deed) -> None:
        if not deed.keys["paid"]:
            game.table.set_markers(unit, [self, *unit.markers])
            game.tell("place.unpaid", self.rule, unit=unit)

    def at_opening(self, game: Game) -> None:
        for unit in game.table.bearers(self):
            if unit.tile.traits != unit.printed.traits:
                game.tell("battle.unpaid", self.rule, unit=unit)

    def on_hit(self, game: Game, hits: list[Hit]) -> None:
        for hit in hits:
            unit = hit.victim
            if self in unit.markers and unit.tile.toughness and _has_a_price(unit.tile):
                game.leave_out("gap.unpaid_toughness", tile=unit.tile)
