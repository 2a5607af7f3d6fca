"""What is printed on a tile, in the full sentences of its rule."""

from collections import Counter
from collections.abc import Iterator

from rozjemca_engine.hex.catalogue import ARMIES
from rozjemca_engine.hex.tiles import MOBILITY, ROTATION, Tile
from rozjemca_engine.polish import listed, plural
from rozjemca_service.drawing.description import KINDS
from rozjemca_service.drawing.module_effects import module_phrases

_ATTACKS = {"melee": "cios", "ranged": "strzał", "gauss": "strzał Gaussa"}
_MARKS = {"armor": "pancerz", "net": "sieć", "link": "łącze", "explosive": "ikonę eksplozji"}
_ABILITIES = {
    MOBILITY: "Ma Mobilność.",
    ROTATION: "Ma Obrót.",
    "healing": "Leczenia Rozjemca nie rozgrywa.",
    "action": "Uruchamia jedną krawędź Obiektu poza Bitwą; tego opisu nie udało się potwierdzić.",
}


def describe(tile: Tile) -> str:
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in _sentences(tile))


def _sentences(tile: Tile) -> Iterator[str]:
    if tile.kind != "hq":
        copies = f"{tile.count} {plural(tile.count, 'sztuka', 'sztuki', 'sztuk')}"
        yield f"{KINDS[tile.kind]} {ARMIES[tile.army].name.gen}, {copies} w armii."
    if tile.initiative:
        yield f"Inicjatywa {listed([str(value) for value in tile.initiative])}."
    if edges := list(_edges(tile)):
        yield f"Ma {listed(edges)}."
    yield from (f"{phrase}." for phrase in module_phrases(tile))
    if tile.is_vital:
        yield f"Ma {tile.hit_points} punktów Wytrzymałości."
    elif tile.toughness:
        yield f"Dzięki Wytrzymałości ginie dopiero po {tile.hit_points} ranach."
    yield from (_ABILITIES[ability] for ability in tile.abilities if ability in _ABILITIES)


def _edges(tile: Tile) -> Iterator[str]:
    for attack, name in _ATTACKS.items():
        strengths = Counter(getattr(edge, attack) for edge in tile.edges)
        for strength in sorted(filter(None, strengths), reverse=True):
            yield f"{name} o sile {strength} {_on_edges(strengths[strength])}"
    for mark, name in _MARKS.items():
        if count := sum(getattr(edge, mark) for edge in tile.edges):
            yield f"{name} {_on_edges(count)}"
    if count := sum(edge.trap for edge in tile.edges):
        yield f"{'Wyrzutnię' if tile.launches_traps else 'ikonę pułapki'} {_on_edges(count)}"


def _on_edges(count: int) -> str:
    return f"na {count} {plural(count, 'krawędzi', 'krawędziach', 'krawędziach')}"
