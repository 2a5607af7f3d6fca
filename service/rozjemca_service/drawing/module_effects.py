"""What a module does, in Polish. The gallery and the tiles' rules say it in the same words."""

from collections.abc import Iterator

from rozjemca_engine.hex.tiles import Tile
from rozjemca_engine.polish import listed

_GIFTS = {
    "melee": "{} do siły ciosu",
    "ranged": "{} do siły strzału",
    "initiative": "{} do inicjatywy",
    "extra_action": "dodatkową inicjatywę",
    "move_range": "dłuższy ruch",
    "heal": "leczenie ran ({amount})",
    "medic": "ochronę przed jednym atakiem",
    "mobility": "darmowy Ruch",
    "rotation": "Obrót",
    "convert_attack": "zamianę ciosu i strzału",
}
_PENALTIES = {"enemy_initiative": "{} do inicjatywy"}


def module_phrases(tile: Tile) -> Iterator[str]:
    reached = "sąsiednim" if tile.kind == "hq" else "podłączonym"
    if tile.reaches_whole_board:
        reached = "wszystkim"
    # Where each edge has its own effect, a neighbour gets only one of them.
    conjunction = "albo" if tile.module_by_edge else "i"
    for whom, wording in (("własnym jednostkom", _GIFTS), ("wrogom", _PENALTIES)):
        if given := list(dict.fromkeys(_given(tile, wording))):
            yield f"{reached} {whom} daje {listed(given, conjunction)}"
    if any(effects.take_over_module for effects in tile.effects):
        yield "przejmuje działanie wrogich modułów"


def _given(tile: Tile, wording: dict[str, str]) -> Iterator[str]:
    for name, words in wording.items():
        for amount in filter(None, (getattr(effects, name) for effects in tile.effects)):
            yield words.format(f"{amount:+}".replace("-", "−"), amount=amount)
