"""Which tile each piece is: every way in which the named armies and the told sides can hold."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

from rozjemca_engine.hex import FIRST_ARMIES, Tile
from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.story import Piece, Story, UnplayableError
from rozjemca_service.assistant.hex.wording import say

Cast = dict[Piece, Tile]
Bond = tuple[Piece, Piece, bool]
"""Two pieces, and whether they are of one army."""

_MOST_CASTS = 200
_WRITTEN_KEYS = ("kind", "edges", "module")


def casts(story: Story) -> list[Cast]:
    """The likeliest first. A usual bond holds wherever it can, and two armies fight if they can."""
    options = _options(story)
    bonds = [*_told_bonds(story)]
    if not _can(options, bonds):
        options = _with_borrowed_modules(story, options)
    if not _can(options, bonds):
        raise UnplayableError(say("hint.sides"))
    for bond in _usual_bonds(story):
        if _can(options, [*bonds, bond]):
            bonds.append(bond)
    found: dict[tuple[object, ...], Cast] = {}
    for cast in islice(_search(options, bonds, {}), _MOST_CASTS):
        key = (_foes(cast, story.victims), *(t for piece, t in cast.items() if piece.is_named))
        if key not in found or _armies(cast) < _armies(found[key]):
            found[key] = cast

    def crowd(cast: Cast) -> int:
        named = {tile.army for piece, tile in cast.items() if piece.is_named}
        return max(2, len(named | story.armies))

    fewest = min(map(crowd, found.values()))
    likely = (cast for cast in found.values() if crowd(cast) == fewest)
    return sorted(likely, key=lambda cast: (-_foes(cast, story.victims), _armies(cast)))


def _armies(cast: Cast) -> int:
    return len({tile.army for tile in cast.values()})


def _foes(cast: Cast, targets: list[Piece]) -> int:
    """How many of them belong to no army that plays anything."""
    players = {tile.army for piece, tile in cast.items() if not piece.is_unit}
    return sum(cast[target].army not in players for target in targets)


def _options(story: Story) -> dict[Piece, list[Tile]]:
    options = {}
    for piece in sorted(story.pieces, key=lambda piece: (not piece.is_named, len(piece.tiles))):
        tiles = [tile for tile in piece.tiles if tile.army in (*FIRST_ARMIES, *story.armies)]
        tiles = tiles or [*piece.tiles]
        if story.told("strikes", piece):
            tiles = [tile for tile in tiles if faces.is_armed(tile)]
        if tiles and all(tile.hit_points <= piece.wounds for tile in tiles):
            raise UnplayableError(say("hint.dead", tile=tiles[0], count=tiles[0].hit_points))
        options[piece] = [tile for tile in tiles if tile.hit_points > piece.wounds]
        options[piece].sort(key=lambda tile: piece.is_named and tile.army != "moloch")
    return options


def _told_bonds(story: Story) -> Iterator[Bond]:
    for fact in story.facts:
        if fact.kind == "links":
            yield fact.a, fact.b, not faces.is_hostile(fact.a.tiles[0])
        elif fact.kind in ("ally", "nets"):
            yield fact.a, fact.b, fact.kind == "ally"


def _usual_bonds(story: Story) -> Iterator[Bond]:
    yield from ((fact.a, fact.b, fact.value == "ally") for fact in story.told("sides"))
    yield from ((fact.a, fact.b, False) for fact in story.told("strikes"))
    yield from ((fact.a, fact.b, True) for fact in story.told("unlinked") if len(fact.a.tiles) > 1)
    for deed in story.deeds:
        for target in deed.targets:
            # A name that two different warriors share is not settled by who is the enemy.
            names = {t.name for t in target.tiles if t.kind == "warrior" and t.army in FIRST_ARMIES}
            if deed.tool and len(names) < 2 and len(deed.targets) == 1:
                yield deed.tool, target, False
            if deed.kind == "push" and deed.actor:
                yield deed.actor, target, False


def _can(options: dict[Piece, list[Tile]], bonds: list[Bond]) -> bool:
    return next(_search(options, bonds, {}), None) is not None


def _search(options: dict[Piece, list[Tile]], bonds: list[Bond], cast: Cast) -> Iterator[Cast]:
    piece = next((piece for piece in options if piece not in cast), None)
    if piece is None:
        yield cast
        return
    own = [(b if a is piece else a, same) for a, b, same in bonds if piece in (a, b)]
    fitting = (
        tile
        for tile in options[piece]
        if all((cast[other].army == tile.army) == same for other, same in own if other in cast)
        and (piece.is_named or tile not in (cast[each] for each in cast if each.is_named))
    )
    # Stand-ins of one army are alike enough.
    tiles = fitting if piece.is_named else {tile.army: tile for tile in [*fitting][::-1]}.values()
    for tile in sorted(tiles, key=options[piece].index):
        yield from _search(options, bonds, cast | {piece: tile})


def _with_borrowed_modules(
    story: Story, options: dict[Piece, list[Tile]]
) -> dict[Piece, list[Tile]]:
    """A Medic is told of beside a unit whose army has none: one is written out for it."""
    for fact in story.told("links"):
        module, hosts = options[fact.a], options[fact.b]
        if (
            len(module) > 1
            and faces.is_medic(module[0])
            and len(hosts) == 1
            and hosts[0].kind != "object"
        ):
            options = options | {fact.a: [_written_out(module[0], hosts[0].army)]}
            story.assumptions.append(say("assumed.borrowed", army=hosts[0].army, tile=module[0]))
    return options


@cache
def _written_out(tile: Tile, army: str) -> Tile:
    entry = {"army": army, "name": tile.name.nom} | {key: tile.data[key] for key in _WRITTEN_KEYS}
    return replace(tile, id="", army=army, entry=entry)
