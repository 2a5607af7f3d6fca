"""An event in words, and what a ruling must own up to."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from rozjemca_engine.citations import Basis
from rozjemca_engine.hex.explanation.wording import WORDS
from rozjemca_engine.hex.state import CITATIONS
from rozjemca_engine.hex.state.events import Event
from rozjemca_engine.phrases import Phrase

_BASES = {rule: citation.basis for rule, citation in CITATIONS.items() if citation.basis}


@cache
def _heading(key: str, phase: int | None) -> str:
    return WORDS.say(key, phase=phase) if key else ""


def sentence(key: str, values: Mapping[str, object], rules: tuple[str, ...]) -> str:
    """Marked if it rests on a reading of ours or on an unconfirmed fact."""
    text: str = WORDS.fill(key, values)
    for basis in _grounds(rules)[1]:
        text = f"{text.removesuffix('.')} {WORDS.say(f'basis.{basis}')}."
    return text


@lru_cache(maxsize=4096)
def _grounds(rules: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[Basis, ...]]:
    bases = {_BASES[rule] for rule in rules if rule in _BASES}
    return tuple(dict.fromkeys(rules)), tuple(sorted(bases))


def told(event: Event) -> tuple[str, tuple[str, ...], tuple[Basis, ...]]:
    """Its text, its rules and what it leans on."""
    if len(event.sentences) == 1:
        key, values, cited = event.sentences[0]
        text = WORDS.fill(key, values)
    else:
        texts, cited = [], ()
        for key, values, rules in event.sentences:
            cited += rules
            texts.append(WORDS.fill(key, values))
        text = " ".join(texts)
    cited, bases = _grounds(cited)
    if bases:
        text = " ".join([sentence(*each) for each in event.sentences])
    return _heading(event.heading, event.phase) + text, cited, bases


def owning_up(summary: str, bases: Sequence[Basis], gaps: Sequence[Phrase]) -> str:
    """It opens with what was left out, and ends with what it leans on."""
    if not bases and not gaps:
        return summary
    basis = min(bases, default=None)
    if basis and WORDS.say(f"basis.{basis}") not in summary:
        summary = summary.removesuffix(".") + WORDS.say(f"in_summary.{basis}")
    if left_out := " ".join(dict.fromkeys(map(WORDS.word, gaps))):
        return WORDS.say("summary.incomplete", gaps=left_out, summary=summary)
    return summary


def caveats(leaning: Mapping[int, Sequence[Basis]]) -> list[str]:
    """`leaning` has, by its index, what each step leans on."""
    return [
        WORDS.say(f"caveat.{basis}", numbers=[i + 1 for i in leaning if basis in leaning[i]])
        for basis in sorted({basis for bases in leaning.values() for basis in bases})
    ]
