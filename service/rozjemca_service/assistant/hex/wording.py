"""The reader's Polish, from pl.toml."""

from operator import attrgetter
from typing import cast

from rozjemca_engine.formatter import Formatter
from rozjemca_engine.hex import Tile, army_name
from rozjemca_engine.polish import Noun

WORDS = Formatter([__package__], by_type={Tile: attrgetter("name")}, by_name={"army": army_name})
say = WORDS.say


def noun(key: str) -> Noun:
    return cast(Noun, WORDS.fill(key, {}))
