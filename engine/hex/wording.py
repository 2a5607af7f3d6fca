"""Fills the message catalogue's templates. The catalogue's head explains their syntax."""

import tomllib
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files

from engine.hex.catalogue import ARMIES, TILES
from engine.hex.tiles import Tile
from engine.polish import Noun, listed, plural


def _load() -> tuple[dict[str, str], dict[str, Noun]]:
    messages: dict[str, str] = {}
    nouns: dict[str, Noun] = {}
    for file in (files("engine.hex") / "messages" / "pl").iterdir():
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


class Count(int):
    """A number that can pick the word that agrees with it."""

    def __format__(self, forms: str) -> str:
        return _agreeing(self, forms)


@lru_cache(maxsize=1024)
def _agreeing(count: int, forms: str) -> str:
    return plural(count, *forms.split("|")) if forms else str(int(count))


@dataclass(frozen=True, slots=True)
class Several:
    """A list of names in a sentence: it takes a case, and picks the singular or the plural."""

    names: list[Mention]

    @property
    def gen_denied(self) -> str:
        """After a negation, where "i" becomes "ani"."""
        return listed([name.gen for name in self.names], MESSAGES["words.nor"])

    def __getattr__(self, case: str) -> str:
        return all_of([getattr(name, case) for name in self.names])

    def __format__(self, forms: str) -> str:
        return forms.split("|")[len(self.names) > 1]


def _followed_by(noun: Noun, tail: str) -> Mention:
    forms = (noun.nom, noun.gen, noun.dat, noun.acc, noun.ins, noun.loc)
    nom, gen, dat, acc, ins, loc = (form + tail for form in forms)
    return Mention(nom, gen, dat, acc, ins, loc, noun.gender)


def army_name(army: str) -> Noun:
    if army in ARMIES:
        return ARMIES[army].name
    return _followed_by(_NOUNS["army"], f" {army.replace('-', ' ').title()}")


def written_tile_name(kind: str, name: str | None) -> Noun:
    """A name that the catalogue lacks cannot be declined, so a common noun carries its case."""
    if known := next((tile.name for tile in TILES.values() if tile.name.nom == name), None):
        return known
    noun = _NOUNS.get(kind, _NOUNS["unit"])
    if name is None:
        return noun
    return _followed_by(noun, f" „{''.join(s if s.isprintable() else ' ' for s in name)}”")


@lru_cache(maxsize=4096)
def mention(tile: Tile, cell: str) -> Mention:
    """A unit's name with its hex, and with its army where the name alone says too little."""
    nameless = tile.kind == "hq" or tile.name in _NOUNS.values()
    army = f" {army_name(tile.army).gen}" if nameless else ""
    return _followed_by(tile.name, f"{army} ({cell})")


def all_of(items: list[str]) -> str:
    return listed(items, MESSAGES["words.and"])


def facing_name(facing: str) -> str:
    return MESSAGES[f"facings.{facing}"]


def noun(key: str) -> Noun:
    return _NOUNS[key]
