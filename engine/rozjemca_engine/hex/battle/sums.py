"""A printed number with the modules that change it, written out as a sum."""

from collections.abc import Iterable

from rozjemca_engine.hex import rules
from rozjemca_engine.hex.events import words
from rozjemca_engine.hex.unit import Unit

# A module and what it adds.
Term = tuple[Unit, int]


def written_sum(printed: str, terms: Iterable[Term]) -> str:
    """As in "2 z żetonu + 1 od Zwiadowcy (d3)"."""
    parts = (
        words("words.plus" if amount > 0 else "words.minus", amount=abs(amount), source=source)
        for source, amount in terms
    )
    return " ".join((words("words.printed", value=printed), *parts))


def module_rule(module: Unit) -> str:
    """The finest rule on what a module grants."""
    if module.tile.kind == "hq":
        return rules.HQ_BONUS
    return module.tile.rules[0] if module.tile.rules else rules.MODULE
