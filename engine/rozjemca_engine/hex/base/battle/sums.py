"""A printed number with the modules that change it."""

from collections.abc import Iterable

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.state import Term, Unit, say
from rozjemca_engine.phrases import Phrase


def written_sum(printed: object, terms: Iterable[Term]) -> Phrase:
    """As in "2 z żetonu + 1 od Zwiadowcy (d3)"."""
    total = say("words.printed", value=printed)
    for source, amount in terms:
        key = "words.plus" if amount > 0 else "words.minus"
        total = say(key, before=total, amount=abs(amount), source=source)
    return total


def module_rule(module: Unit) -> str:
    """The finest rule on what a module grants."""
    return next(iter(module.tile.rules), rules.HQ_BONUS if module.is_hq else rules.MODULE)
