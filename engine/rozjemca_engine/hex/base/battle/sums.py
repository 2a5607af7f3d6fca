"""A printed number with the modules that change it."""

from collections.abc import Iterable

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.state import Ability, Table, Unit, fresh
from rozjemca_engine.hex.state.events import say
from rozjemca_engine.hex.state.influence import Term
from rozjemca_engine.phrases import Phrase


class Borne(Unit):
    """A marker on a unit, which stands in `Influence.grants` where a module would."""

    __slots__ = ("marker",)
    marker: Ability

    @classmethod
    def by(cls, table: Table, unit: Unit, marker: Ability) -> "Borne":
        """The same one each time, so that a bonus is not taken to have changed."""
        known = table.memory(_BORNE)
        if (key := (unit, unit.cell, marker)) not in known:
            known[key] = cls(unit.printed, unit.cell, unit.facing)
            known[key].marker = marker
        return known[key]


_BORNE = fresh(dict[tuple[Unit, str, Ability], Borne])


def written_sum(printed: object, terms: Iterable[Term]) -> Phrase:
    """As in "2 z żetonu + 1 od Zwiadowcy (d3)"."""
    total = say("words.printed", value=printed)
    for source, amount in terms:
        key = "words.plus" if amount > 0 else "words.minus"
        named = source.marker.name if isinstance(source, Borne) else source
        total = say(key, before=total, amount=abs(amount), source=named)
    return total


def module_rule(module: Unit) -> str:
    """The finest rule on what a module grants."""
    if isinstance(module, Borne):
        return module.marker.rule
    return next(iter(module.tile.rules), rules.HQ_BONUS if module.is_hq else rules.MODULE)
