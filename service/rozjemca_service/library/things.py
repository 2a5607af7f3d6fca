"""The things that a question may name, each with the rules that it inherits from its kind."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatch
from pathlib import Path

from rozjemca_corpus.rule import Rule
from rozjemca_corpus.rule_files import read_yaml
from rozjemca_corpus.search.names import Claim, Thing
from rozjemca_engine.boss_monster.bosses import BOSSES
from rozjemca_engine.hex import ARMIES, FIRST_ARMIES, TILES, Tile

NICKNAMES = read_yaml(Path(__file__).with_name("nicknames.yaml"))

_TRAPS = "hex.pulapki"
# In some form, in Polish or English, each is a common word or a term of the older rules.
_EVERYDAY = {
    *("Pułapka", "Strefa", "Obrót", "Odpady", "Zarażony", "Strzelec", "Podziemia", "Góra", "Osa"),
    *("Ładunek Wybuchowy", "Powrót", "Monstrum", "Cyngiel", "Rozkaz", "Strateg", "Wódz", "Sonda"),
}


def things(rules: Mapping[str, Rule]) -> Iterator[Thing]:
    entries = {rule.tile: rule.id for rule in rules.values()}
    for army in ARMIES.values():
        spellings = (*army.name.cases, army.name_en, *NICKNAMES["armies"].get(army.id, ()))
        yield Thing("army", army.id, spellings, frozenset({f"hex.{army.id}"}))
    for tile in TILES.values():
        nicknames = (
            name
            for pattern, names in NICKNAMES["units"].items()
            if fnmatch(tile.id, pattern)
            for name in names
        )
        spellings = (*tile.name.cases, tile.name_en, *tile.aliases, *nicknames)
        tags = {"tile", tile.kind, entries[tile.id], f"hex.{tile.army}", *tile.rules}
        yield Thing("tile", tile.id, spellings, frozenset(tags), entries[tile.id], _claim(tile))
    for effect, names in NICKNAMES["effects"].items():
        if (id := f"{_TRAPS}.{effect}") in rules:
            yield Thing("trap", effect, tuple(names), frozenset({id, _TRAPS}), id)
    for id, boss in BOSSES.items():
        entry = f"boss.bossowie.{id}"
        yield Thing("boss", id, (boss.name, boss.name_en), frozenset({"boss", entry}), entry)
    for game, names in NICKNAMES["games"].items():
        yield Thing("game", game, tuple(names), frozenset({game}))


def _claim(tile: Tile) -> Claim:
    if tile.army in FIRST_ARMIES:
        return "first"
    return "faint" if tile.name.nom in _EVERYDAY else "later"
