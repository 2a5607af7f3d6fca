"""A tile's face in Polish words: the gallery's captions, and what a screen reader hears."""

import re
from collections.abc import Iterator

from rozjemca_engine.hex import tiles
from rozjemca_engine.hex.board import DIRECTIONS
from rozjemca_engine.hex.tiles import Edge, Tile
from rozjemca_engine.hex.wording import army_name
from rozjemca_engine.polish import listed, plural
from rozjemca_service.drawing.module_effects import module_phrases

WAYS = dict(
    zip(
        DIRECTIONS,
        ("w górę", "w prawo w górę", "w prawo w dół", "w dół", "w lewo w dół", "w lewo w górę"),
        strict=True,
    )
)
KINDS = {
    "hq": "Sztab",
    "object": "Obiekt",
    "warrior": "wojownik",
    "module": "moduł",
    "implant": "wszczep",
    "instant": "żeton natychmiastowy",
}
_ABILITIES = {
    tiles.MOBILITY: "Mobilność",
    tiles.ROTATION: "Obrót",
    tiles.CLOWN_EXPLOSION: "może wybuchnąć zamiast atakować",
    tiles.ROTATE_HQ: "obraca Sztab",
}


def printed_name(tile: Tile) -> str:
    """A written-out tile's name without the noun that carries its case in sentences."""
    made_up = None if tile.id else re.search("„(.*)”", tile.name.nom)
    return made_up[1] if made_up else tile.name.nom


def full_name(tile: Tile) -> str:
    return f"{printed_name(tile)} ({army_name(tile.army).nom})"


def describe_tile(tile: Tile, facing: str = "N") -> list[str]:
    """One phrase for each thing on the face, its edges named as they point at that facing."""
    phrases = [KINDS[tile.kind]]
    if tile.initiative:
        phrases.append(f"inicjatywa {listed([str(value) for value in tile.initiative])}")
    phrases += _edge_phrases(tile, DIRECTIONS.index(facing))
    if tile.hit_points > 1:
        phrases.append(f"ginie od {tile.hit_points} ran")
    phrases += [_ABILITIES[ability] for ability in tile.abilities if ability in _ABILITIES]
    return [*phrases, *module_phrases(tile)]


def wounds_phrase(wounds: int) -> str:
    return f"{wounds} {plural(wounds, 'rana', 'rany', 'ran')}"


def _edge_phrases(tile: Tile, facing: int) -> list[str]:
    sides: dict[str, list[str]] = {}
    for direction, edge in zip(DIRECTIONS, tile.faces[facing].edges, strict=True):
        for feature in _features(edge, tile.launches_traps):
            sides.setdefault(feature, []).append(direction)
    return [
        f"{feature} ({'dookoła' if len(ways) == 6 else ', '.join(ways)})"
        for feature, ways in sides.items()
    ]


def _features(edge: Edge, launches: bool) -> Iterator[str]:
    printed = {
        f"cios {edge.melee}": edge.melee,
        f"strzał {edge.ranged}": edge.ranged,
        f"strzał Gaussa {edge.gauss}": edge.gauss,
        "pancerz": edge.armor,
        "sieć": edge.net,
        "łącze": edge.link,
        "Wyrzutnia pułapek" if launches else "uzbraja pułapkę": edge.trap,
        "Ładunek Wybuchowy": edge.explosive,
    }
    return (phrase for phrase, value in printed.items() if value)
