"""The formatter with the Boss Monster catalogue."""

import re

from rozjemca_engine.formatter import Formatter

# Control characters, and the marks that would turn the rest of a sentence right to left.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def shown(name: str) -> str:
    """A player's name, fit to stand in a sentence or on a terminal."""
    return _UNSHOWABLE.sub("\ufffd", " ".join(name.split()))


_WORDS = Formatter([__package__])


def say(key: str, /, **values: object) -> str:
    """A step's key is its `event`, and those with no dot are in the section "step"."""
    return _WORDS.say(key if "." in key else f"step.{key}", **values)
