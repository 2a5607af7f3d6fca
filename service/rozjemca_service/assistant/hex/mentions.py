"""The units and armies that a question names, and which of its names mean the same one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from rozjemca_corpus.search.names import Name
from rozjemca_corpus.search.question import Question
from rozjemca_corpus.search.words import stems
from rozjemca_engine.hex import ARMIES, FIRST_ARMIES, TILES, Tile
from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.wording import say

# Two names with different owners are two units. Who the owner is, the model works out.
_OWNERS = {
    **dict.fromkeys(stems("mój moja moim moich nasz my"), "mine"),
    **dict.fromkeys(stems("jego jej wrogi cudzy his her enemy"), "theirs"),
    **dict.fromkeys(stems("swój swoim własny own"), "own"),
}
_OWNERS_AFTER = stems("przeciwnika rywala wroga kolegi")
_OF = ("z", "ze", "od", "from")
_NO_UNITS = ("instant", "foundation")
_CHARGES = stems("ładunek charge")


@dataclass(eq=False, slots=True)
class Named:
    """A unit, with every tile that it may be, or an army that is named apart from any unit."""

    tiles: tuple[Tile, ...] = ()
    army: str = ""
    owners: set[str] = field(default_factory=set)


@dataclass(frozen=True, slots=True)
class Mention:
    """The words from `start` up to `end`. `named` is None for the army in "Sztab Borgo"."""

    start: int
    end: int
    named: Named | None


def armies_in(lines: Sequence[Question]) -> set[str]:
    return {army for line in lines for name in line.names if (army := _army(name))}


def mentions(line: Question, known: list[Named]) -> list[Mention]:
    """What is named for the first time joins `known`."""
    armies = {name: army for name in line.names if (army := _army(name))}
    found: list[Mention] = []
    owning: set[Name] = set()
    for name, tiles in _units(line):
        owner = _owner(line, name)
        for other in (each for each in _beside(line, name) if each in armies.keys() - owning):
            if owned := _owned(tiles, armies[other], is_after=other.start > name.start):
                tiles, owner = owned, {*owner, armies[other]}
                owning.add(other)
                break
        word = line.words[name.start].stem
        found.append(
            Mention(name.start, name.end, _identified(Named(tiles, "", owner), word, known))
        )
    for name, army in armies.items():
        named = None
        if name not in owning and not (named := next((n for n in known if n.army == army), None)):
            known.append(named := Named(army=army))
        found.append(Mention(name.start, name.end, named))
    return found


def doubts(line: Question, armies: set[str]) -> Iterator[str]:
    """A later army's own instant or Foundation, as "Mina" said of Vegas; or a tile of no army."""
    for name in line.names:
        is_theirs = line.words[name.start].is_proper and name.things[0].claim == "later"
        for tile in _later_by_name().get(_stems(line, name), ()):
            is_special = tile.kind in _NO_UNITS and not faces.is_common(tile)
            if is_special and (is_theirs or tile.army in armies):
                yield say("hint.ability", tile=tile)
    for name, tiles in _units(line):
        owners = (_army(other) for other in _beside(line, name) if other.start == name.end)
        for army in filter(None, owners):
            if not _owned(tiles, army, is_after=True):
                yield say("hint.not_in_army", army=army, tile=tiles[0])


def _stems(line: Question, name: Name) -> tuple[str, ...]:
    return tuple(word.stem for word in line.words[name.start : name.end])


@cache
def _later_by_name() -> dict[tuple[str, ...], list[Tile]]:
    tiles = defaultdict(list)
    for tile in (each for each in TILES.values() if each.army not in FIRST_ARMIES):
        tiles[tuple(stems(tile.name.nom))].append(tile)
    return dict(tiles)


def _army(name: Name) -> str | None:
    return next((t.id for t in name.things if t.kind == "army"), None) if not _tiles(name) else None


def _tiles(name: Name) -> tuple[Tile, ...]:
    tiles = (TILES[thing.id] for thing in name.things if thing.kind == "tile")
    return tuple(tile for tile in tiles if tile.kind not in _NO_UNITS)


def _units(line: Question) -> Iterator[tuple[Name, tuple[Tile, ...]]]:
    names = {at: name for name in line.names for at in range(name.start, name.end)}
    for at, word in enumerate(line.words):
        if (name := names.get(at)) and (tiles := _tiles(name)):
            if at == name.start:
                yield name, _with_namesakes(_as_spelt(line, name, tiles), _stems(line, name))
        elif word.stem in _CHARGES:
            yield Name(at, at + 1, (), word.clause), faces.charges()


def _as_spelt(line: Question, name: Name, tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """Oficer I and Oficer II have one stem."""
    last = line.words[name.end - 1].folded
    spelt = tuple(tile for tile in tiles if tile.id.endswith(f"-{last}"))
    return spelt if spelt and name.end - name.start > 1 else tiles


@cache
def _with_namesakes(tiles: tuple[Tile, ...], words: tuple[str, ...]) -> tuple[Tile, ...]:
    names = dict.fromkeys([words, *(tuple(stems(tile.name.nom)) for tile in tiles)])
    later = (tile for name in names for tile in _later_by_name().get(name, ()))
    return tuple(dict.fromkeys([*tiles, *(tile for tile in later if tile.kind not in _NO_UNITS)]))


def _beside(line: Question, name: Name) -> Iterator[Name]:
    """As the army stands in "Sztab Borgo", "Sztab z Vegas" and "the Borgo HQ"."""
    starts = {name.end, name.end + any(w.folded in _OF for w in line.words[name.end :][:1])}
    others = [other for other in line.names if other.clause == name.clause]
    yield from (other for other in others if other.start in starts)
    yield from (other for other in others if other.end == name.start)


def _owned(tiles: tuple[Tile, ...], army: str, *, is_after: bool) -> tuple[Tile, ...]:
    if is_after and tiles[0].kind == "hq":
        return tuple(tile for tile in ARMIES[army].tiles if tile.is_vital)
    return tuple(tile for tile in tiles if tile.army == army)


def _owner(line: Question, name: Name) -> set[str]:
    before = (word.stem for word in line.words[: name.start][-2:] if word.clause == name.clause)
    is_theirs = any(word.stem in _OWNERS_AFTER for word in line.words[name.end :][:1])
    return {"theirs"} if is_theirs else {_OWNERS[word] for word in before if word in _OWNERS}


def _identified(new: Named, word: str, known: list[Named]) -> Named:
    for old in reversed(known):
        shared = tuple(tile for tile in old.tiles if tile in new.tiles)
        is_anothers = old.owners and new.owners - {"own"} and old.owners.isdisjoint(new.owners)
        if shared and not (is_anothers and len({*old.tiles, *new.tiles}) > 1):
            old.tiles, old.owners = shared, old.owners | new.owners
            return old
    for old in known if not new.owners else ():
        # After "Opancerzony Łowca", a bare "Łowca" is likelier the same unit than another.
        if old.tiles and word in stems(old.tiles[0].name.nom)[1:]:
            return old
    known.append(new)
    return new
