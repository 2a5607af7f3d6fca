"""Fills the message catalogue's templates. The catalogue's head explains their syntax."""

import tomllib
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files

from rozjemca_engine.hex.catalogue import ARMIES, TILES
from rozjemca_engine.hex.tiles import Tile
from rozjemca_engine.polish import Noun, listed, plural


def _load() -> tuple[dict[str, str], dict[str, Noun]]:
    messages: dict[str, str] = {}
    nouns: dict[str, Noun] = {}
    for file in (files("rozjemca_engine.hex") / "messages" / "pl").iterdir():
        for section, table in tomllib.loads(file.read_text(encoding="utf-8")).items():
            if section == "nouns":
                nouns = {key: Noun(*forms) for key, forms in table.items()}
            else:
                messages.update({f"{section}.{key}": text for key, text in table.items()})
    return messages, nouns


MESSAGES, _NOUNS = _load()


@dataclass(frozen=True, slots=True)
class Mention(Noun):
    """A name in a sentence, which can also pick the word that agrees with it."""

    def __format__(self, forms: str) -> str:
        return forms.split("|")["mfn".index(self.gender)]


class Count(dict[str, str]):
    """A number that can pick the word that agrees with it, and remembers each pick."""

    __format__ = dict.__getitem__

    def __init__(self, number: int) -> None:
        self._number = number

    def __missing__(self, forms: str) -> str:
        self[forms] = plural(self._number, *forms.split("|")) if forms else str(self._number)
        return self[forms]


counted = lru_cache(maxsize=256)(Count)


class Several:
    """A list of names in a sentence: it takes a case, and picks the singular or the plural."""

    __slots__ = ("_names",)

    def __init__(self, names: list[Mention]) -> None:
        self._names = names

    @property
    def nom(self) -> str:
        return all_of([name.nom for name in self._names])

    @property
    def gen(self) -> str:
        return all_of([name.gen for name in self._names])

    @property
    def gen_denied(self) -> str:
        """After a negation, where "i" becomes "ani"."""
        return listed([name.gen for name in self._names], MESSAGES["words.nor"])

    @property
    def acc(self) -> str:
        return all_of([name.acc for name in self._names])

    def __format__(self, forms: str) -> str:
        return forms.split("|")[len(self._names) > 1]


def followed_by(noun: Noun, tail: str) -> Mention:
    """`noun` with the same `tail` after each of its cases."""
    forms = (noun.nom, noun.gen, noun.dat, noun.acc, noun.ins, noun.loc)
    nom, gen, dat, acc, ins, loc = (form + tail for form in forms)
    return Mention(nom, gen, dat, acc, ins, loc, noun.gender)


def army_name(army: str) -> Noun:
    if army in ARMIES:
        return ARMIES[army].name
    return followed_by(_NOUNS["army"], f" {army.replace('-', ' ').title()}")


def written_tile_name(kind: str, name: str | None) -> Noun:
    """A name that the catalogue lacks cannot be declined, so a common noun carries its case."""
    if known := next((tile.name for tile in TILES.values() if tile.name.nom == name), None):
        return known
    noun = _NOUNS.get(kind, _NOUNS["unit"])
    if name is None:
        return noun
    return followed_by(noun, f" „{''.join(s if s.isprintable() else ' ' for s in name)}”")


@lru_cache(maxsize=4096)
def mention(tile: Tile, cell: str) -> Mention:
    """A unit's name with its hex, and with its army where the name alone says too little."""
    nameless = tile.kind == "hq" or tile.name in _NOUNS.values()
    army = f" {army_name(tile.army).gen}" if nameless else ""
    return followed_by(tile.name, f"{army} ({cell})")


def all_of(items: list[str]) -> str:
    return listed(items, MESSAGES["words.and"])


def facing_name(facing: str) -> str:
    return MESSAGES[f"facings.{facing}"]


def noun(key: str) -> Noun:
    return _NOUNS[key]
