"""The formatter with the Hex catalogue, and how it names units, armies and facings."""

from functools import cache
from operator import attrgetter
from typing import cast

from rozjemca_engine.formatter import Formatter
from rozjemca_engine.hex.abilities import FOLDERS
from rozjemca_engine.hex.catalogue import ARMIES, FIRST_ARMIES
from rozjemca_engine.hex.state import Seen, Tile
from rozjemca_engine.hex.state.board import DIRECTIONS
from rozjemca_engine.phrases import Phrase
from rozjemca_engine.polish import Noun


def followed_by(noun: Noun, tail: str) -> Noun:
    """`noun` with the same `tail` after each of its cases."""
    forms = (noun.nom, noun.gen, noun.dat, noun.acc, noun.ins, noun.loc)
    nom, gen, dat, acc, ins, loc = [form + tail for form in forms]
    return Noun(nom, gen, dat, acc, ins, loc, noun.gender)


def name_of(id: str) -> Noun:
    """The name of an ability, a marker, a trap or a Foundation."""
    return cast(Noun, WORDS.fill(f"name.{id}", {}))


def army_name(army: str) -> Noun:
    if army in ARMIES:
        return ARMIES[army].name
    return followed_by(name_of("army"), f" {army.replace('-', ' ').title()}")


def written_tile_name(kind: str, name: str | None) -> Noun:
    """A name that the catalogue lacks cannot be declined, so a common noun carries its case."""
    noun = WORDS.find(f"common_noun.{kind}") or WORDS.find("common_noun.unit")
    if name is None:
        return cast(Noun, noun)
    names = (tile.name for army in FIRST_ARMIES for tile in ARMIES[army].tiles)
    printable = "".join(sign if sign.isprintable() else " " for sign in name)
    return next(
        (known for known in names if known.nom == name), followed_by(noun, f" „{printable}”")
    )


def _mention(seen: Seen) -> Noun:
    """A unit's name with its hex."""
    if seen.mention is None:
        seen.mention = followed_by(_full_name(seen.tile), f" ({seen.cell})")
    return seen.mention


def _full_name(tile: Tile) -> Noun:
    """With its army, where the name alone says too little."""
    if tile.data.get("plural"):
        # Messages have their verbs in the singular, so a common noun carries a plural name.
        return followed_by(written_tile_name(tile.kind, None), f" „{tile.name.nom}”")
    if tile.kind == "hq" or not tile.data.get("name"):
        return followed_by(tile.name, f" {army_name(tile.army).gen}")
    return tile.name


def way_name(direction: int) -> str:
    return WORDS.say(f"way.{DIRECTIONS[direction]}")


def _is_late(package: str) -> bool:
    return package.rpartition(".")[2] not in ("common", *FIRST_ARMIES)


# Catalogues are read in order until a key is found, so the likeliest come first.
WORDS = Formatter(
    [__package__, *sorted((folder.__name__ for folder in FOLDERS), key=_is_late)],
    by_type={Seen: _mention, Tile: attrgetter("name")},
    by_name={
        "army": army_name,
        "facing": cache(lambda way: f"{way_name(way)} ({DIRECTIONS[way]})"),
    },
)


def label(shown: Phrase | Seen) -> str:
    """Text, or a name in the nominative."""
    words = _mention(shown) if isinstance(shown, Seen) else WORDS.word(shown)
    return words.nom if isinstance(words, Noun) else str(words)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
