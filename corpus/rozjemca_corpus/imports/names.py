"""The name under which a file's passages are shown."""

import itertools
import unicodedata
from collections.abc import Iterator
from pathlib import PurePosixPath

_LONGEST = 120


def shown_name(name: str) -> str:
    """One printable line, with accents in one form, as macOS and Linux spell them differently."""
    words = unicodedata.normalize("NFC", name).split()
    name = "".join(sign if sign.isprintable() else "\ufffd" for sign in " ".join(words))
    if len(name) > _LONGEST:
        name = f"{name[: _LONGEST - 30]}…{name[-29:]}"
    return name or "instrukcja"


def numbered_names(name: str) -> Iterator[str]:
    """As a file manager names copies: "a.pdf", "a (2).pdf", "a (3).pdf"."""
    suffix = PurePosixPath(name).suffix
    yield name
    for number in itertools.count(2):
        yield f"{name.removesuffix(suffix)} ({number}){suffix}"
