"""An event in words, and what a ruling must own up to."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from rozjemca_engine.citations import Basis
from rozjemca_engine.hex.explanation.wording import WORDS
from rozjemca_engine.hex.state import AXIAL, CITATIONS, Event, Seen
from rozjemca_engine.phrases import Phrase

_BASES = {rule: citation.basis for rule, citation in CITATIONS.items() if citation.basis}


class Told(NamedTuple):
    text: str
    cells: list[str]
    rules: list[str]
    bases: list[Basis]


@cache
def _heading(key: str, phase: int | None) -> str:
    return WORDS.say(key, phase=phase) if key else ""


def told(event: Event) -> Told:
    sentences, cells, cited, bases = [], [], list[str](), []
    for key, values, rules in event.sentences:
        sentence = WORDS.fill(key, values)
        for value in values.values():
            kind = type(value)
            if kind is Seen:
                cells.append(value.cell)
            elif kind is list:
                cells += filter(None, map(_cell_of, value))
            elif kind is str and value in AXIAL:
                cells.append(value)
        cited += rules
        if not _BASES.keys().isdisjoint(rules):
            for basis in dict.fromkeys(_BASES[rule] for rule in rules if rule in _BASES):
                bases.append(basis)
                sentence = f"{sentence.removesuffix('.')} {WORDS.say(f'basis.{basis}')}."
        sentences.append(sentence)
    text = _heading(event.heading, event.phase) + " ".join(sentences)
    return Told(text, [*dict.fromkeys(cells + event.cells)], [*dict.fromkeys(cited)], bases)


def _cell_of(value: object) -> str | None:
    return value.cell if isinstance(value, Seen) else value if value in tuple(AXIAL) else None


def owning_up(summary: str, bases: Iterable[Basis], gaps: Iterable[Phrase]) -> str:
    """It opens with what was left out, and ends with what it leans on."""
    basis = min(bases, default=None)
    if basis and WORDS.say(f"basis.{basis}") not in summary:
        summary = summary.removesuffix(".") + WORDS.say(f"in_summary.{basis}")
    if left_out := " ".join(dict.fromkeys(map(WORDS.word, gaps))):
        return WORDS.say("summary.incomplete", gaps=left_out, summary=summary)
    return summary


def caveats(steps: list[Told]) -> list[str]:
    return [
        WORDS.say(
            f"caveat.{basis}", numbers=[n for n, s in enumerate(steps, 1) if basis in s.bases]
        )
        for basis in sorted({basis for step in steps for basis in step.bases})
    ]
