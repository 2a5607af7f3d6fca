"""A rule for every tile and army of the catalogue, worded from the engine's data."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache

from rozjemca_corpus.rule import GAMES, Rule
from rozjemca_engine.hex import ARMIES, PARTISANS, TILES, Army, Tile, describe_tile
from rozjemca_engine.polish import listed, plural

_OTHER_ARMIES = ("hex", "inne")
_OPTIONAL = "żeton opcjonalny"


def with_tiles(written: Mapping[str, Rule]) -> dict[str, Rule]:
    """The written rules and the tiles' entries, each army's together, in reading order.

    A rule that names a tile as its own gains the tile's figures; any other tile gets an entry.
    """
    claimed = {rule.tile for rule in written.values()}
    rules = [
        *(_with_face(rule, TILES[rule.tile]) if rule.tile else rule for rule in written.values()),
        # The Partyzanci's list is among the written rules.
        *(_roster(army) for army in ARMIES.values() if army.id != PARTISANS),
        *(_entry(tile, written) for tile in TILES.values() if tile.id not in claimed),
    ]
    parts = sorted(dict.fromkeys(map(_part, rules)), key=lambda part: part == _OTHER_ARMIES)
    rules.sort(key=lambda rule: (GAMES.index(rule.game), parts.index(_part(rule))))
    return {rule.id: rule for rule in rules}


def describe(tile: Tile) -> str:
    """Its copies and its face, in sentences."""
    kind, *face = describe_tile(tile)
    copies = f"{tile.count} {plural(tile.count, 'sztuka', 'sztuki', 'sztuk')} w armii"
    stock = copies if tile.count else _OPTIONAL
    opening = [] if tile.kind == "hq" else [f"{kind} {ARMIES[tile.army].name.gen}, {stock}"]
    return " ".join(f"{phrase[0].upper()}{phrase[1:]}." for phrase in (*opening, *face))


def _part(rule: Rule) -> tuple[str, ...]:
    return tuple(rule.id.split(".")[:2])


def _with_face(rule: Rule, tile: Tile) -> Rule:
    related = dict.fromkeys(id for id in (*rule.related, *tile.rules) if id != rule.id)
    names = rule.names if _is_shared(tile) else dict.fromkeys((*rule.names, *_names(tile)))
    face = describe(tile)
    # A rule about an ability must say whose figures these are.
    if tile.kind != "hq" and tile.name.nom.casefold() not in rule.title.casefold():
        face = f"{tile.name.nom}: {face[0].lower()}{face[1:]}"
    return rule.model_copy(
        update={
            "text": f"{rule.text}\n{face}",
            "names": tuple(names),
            "related": tuple(related),
        }
    )


def _roster(army: Army) -> Rule:
    tiles = listed([f"{tile.name.nom} ({tile.count or _OPTIONAL})" for tile in army.tiles])
    return Rule(
        id=f"hex.{army.id}.sklad",
        game="neuroshima-hex",
        title=f"Skład armii {army.name.gen}",
        source="base",
        where=f"Żetony {army.name.gen}, odczytane ze zdjęć",
        text=f"Żetony tej armii i ich liczba: {tiles}. Innych nie ma.",
        names=(
            f"żetony {army.name.gen}",
            f"jednostki {army.name.gen}",
            f"{army.name_en} tile list",
        ),
    )


def _entry(tile: Tile, written: Mapping[str, Rule]) -> Rule:
    army = ARMIES[tile.army].name.gen
    text = describe(tile)
    if _is_common_instant(tile):
        text = f"{text}\n{written[tile.rules[0]].text}"
    return Rule(
        id=f"hex.{tile.id.replace('/', '.')}",
        game="neuroshima-hex",
        title=f"{tile.name.nom} {army}" if _is_shared(tile) else tile.name.nom,
        source="base",
        where=f"Żeton {army}, odczytany ze zdjęć",
        tile=tile.id,
        text=text,
        names=(f"{tile.name.nom} {army}", *_names(tile)),
        related=tile.rules,
    )


def _is_common_instant(tile: Tile) -> bool:
    return tile.kind == "instant" and any(id.startswith("hex.podstawy.") for id in tile.rules[:1])


def _is_shared(tile: Tile) -> bool:
    """Whether its name needs the army: another tile has it too, or, for an instant, a rule."""
    return _is_common_instant(tile) or _bearers()[tile.name.nom] > 1


@cache
def _bearers() -> Counter[str]:
    return Counter(tile.name.nom for tile in TILES.values())


def _names(tile: Tile) -> Iterator[str]:
    army = ARMIES[tile.army]
    if _is_shared(tile):
        yield f"{army.name_en} {tile.name_en}"
    elif tile.name_en != tile.name.nom:
        yield tile.name_en
    yield from tile.aliases
