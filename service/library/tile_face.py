"""What is printed on a tile, said in Polish."""

from collections import Counter
from collections.abc import Iterator

from engine.hex.catalogue import ARMIES
from engine.hex.tiles import MOBILITY, ROTATION, Effects, Tile
from engine.polish import listed, plural

_KINDS = {
    "object": "Obiekt",
    "warrior": "Wojownik",
    "module": "Moduł",
    "implant": "Wszczep",
    "instant": "Żeton natychmiastowy",
}
_ATTACKS = {"melee": "cios", "ranged": "strzał", "gauss": "strzał Gaussa"}
_MARKS = {"armor": "pancerz", "net": "sieć", "link": "łącze", "explosive": "ikonę eksplozji"}
_ABILITIES = {
    MOBILITY: "Ma Mobilność.",
    ROTATION: "Ma Obrót.",
    "healing": "Leczenia Rozjemca nie rozgrywa.",
    "action": "Uruchamia jedną krawędź Obiektu poza Bitwą; tego opisu nie udało się potwierdzić.",
}
_EFFECTS = {
    "melee": "+{} do siły ciosu",
    "ranged": "+{} do siły strzału",
    "initiative": "+{} do inicjatywy",
    "extra_action": "dodatkową inicjatywę",
    "heal": "leczenie ran ({})",
    "medic": "ochronę przed jednym atakiem",
    "mobility": "darmowy Ruch",
    "rotation": "Obrót",
}


def describe(tile: Tile) -> str:
    return " ".join(_sentences(tile))


def _sentences(tile: Tile) -> Iterator[str]:
    if tile.kind != "hq":
        copies = f"{tile.count} {plural(tile.count, 'sztuka', 'sztuki', 'sztuk')}"
        yield f"{_KINDS[tile.kind]} {ARMIES[tile.army].name.gen}, {copies} w armii."
    if tile.initiative:
        yield f"Inicjatywa {listed([str(value) for value in tile.initiative])}."
    if edges := list(_edges(tile)):
        yield f"Ma {listed(edges)}."
    if tile.module and (gifts := _gifts(tile.module)):
        receivers = "Sąsiednim" if tile.kind == "hq" else "Podłączonym"
        conjunction = "albo" if tile.module_by_edge else "i"
        yield f"{receivers} własnym jednostkom daje {listed(gifts, conjunction)}."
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


def _gifts(effects: Effects) -> list[str]:
    return [
        words.format(value) for name, words in _EFFECTS.items() if (value := getattr(effects, name))
    ]
