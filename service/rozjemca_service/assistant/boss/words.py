"""The vocabulary, as patterns over words that are parted by spaces."""

import re
from functools import cache
from pathlib import Path

from rozjemca_corpus.rule_files import read_yaml

WORDS = read_yaml(Path(__file__).with_name("words.yaml"))
_DOUBTS = read_yaml(Path(__file__).with_name("doubts.yaml"))
_CLASSES = {"hero": WORDS["heroes"], "icon": WORDS["icons"]}
_PARTS = {
    **WORDS["known"],
    **WORDS["parts"],
    **{f"{name} {kind}": words[kind] for name, words in _CLASSES.items() for kind in words},
    **{name: "|".join(words.values()) for name, words in _CLASSES.items()},
    "known": "|".join((*WORDS["known"].values(), *WORDS["numbers"].values(), "<hero>|<icon>")),
    **{f"doubt {where}": "|".join(kinds.values()) for where, kinds in _DOUBTS.items()},
}


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Of whole words, where `<name>` stands for that entry of words.yaml."""
    return re.compile(rf"(?<!\S)(?:{_filled(source)})(?!\S)")


def has(source: str, text: str) -> bool:
    return bool(pattern(source).search(text))


def past_preamble(text: str) -> str:
    """From the first sentence with a number in it."""
    return re.sub(r"^[^\d^]*[.?] ", "", text)


def _filled(source: str) -> str:
    # An entry may not stop inside a word, as it could in a lookahead.
    return re.sub(
        r"<([a-z ]+)>",
        lambda part: rf"(?:(?:{_filled(_PARTS[part[1]])})(?!(?<=\w)\w))",
        source.replace("\n", ""),
    )
