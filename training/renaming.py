"""Ask each question again about other tiles, so that a name is not taken for the matter asked.

"Czy pułapka blokuje strzał?" becomes "Czy Mina blokuje strzał?", and one plain unit gives way to
another. This is how a named trap or tile comes to inherit the rules of its kind.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random

from rozjemca_corpus.rule import Rule
from rozjemca_corpus.search.names import Thing
from rozjemca_corpus.search.question import Analyser
from rozjemca_corpus.search.words import WORD, stems
from training.examples import Example

_KINDS = {
    "trap": stems("pułapka trap"),
    "warrior": stems("jednostka wojownik ludzik unit"),
    "module": stems("moduł"),
}
_ROUNDS = 2
_WEIGHTS = {"first": 10, "later": 1, "faint": 0}
# A unit with one of these is seldom named idly.
_TELLING = {"hex.podstawy.siec", "hex.podstawy.medyk"}


def renamed(
    examples: Iterable[Example],
    rules: Mapping[str, Rule],
    things: Collection[Thing],
    analyser: Analyser,
) -> Iterator[Example]:
    random = Random(0)
    plain = {
        kind: [
            thing
            for thing in things
            if kind in (thing.kind, *thing.tags) and _TELLING.isdisjoint(thing.tags)
            # Most questions are about the first armies' tiles, though most tiles are later ones.
            for _ in range(_WEIGHTS[thing.claim])
        ]
        for kind in _KINDS
    }
    for example in examples:
        if example.labels[0] not in rules or rules[example.labels[0]].game != "neuroshima-hex":
            continue
        spans = list(_spans(example, rules[example.labels[0]], plain))
        text = example.question.suggestion or example.question.text
        words = list(WORD.finditer(text))
        for _ in range(_ROUNDS if any(kind == "trap" for *_, kind in spans) else bool(spans)):
            other = text
            for start, end, kind in sorted(spans, reverse=True):
                name = random.choice(random.choice(plain[kind]).spellings)
                other = other[: words[start].start()] + name + other[words[end - 1].end() :]
            yield replace(example, question=analyser.read(other))


def _spans(
    example: Example, rule: Rule, plain: Mapping[str, list[Thing]]
) -> Iterator[tuple[int, int, str]]:
    """The words that may give way to a name, each with the kind of that name."""
    question = example.question
    if rule.tile:
        return
    is_general = rule.id.startswith(("hex.podstawy.", "hex.pulapki.", "hex.partyzanci."))
    of_a_trap = any(f"{rule.id}.".startswith(f"hex.pulapki.{trap.id}.") for trap in plain["trap"])
    said = set(stems(f"{rule.title} {rule.text}"))
    in_names = {place for name in question.names for place in range(name.start, name.end)}
    has_a_trap = of_a_trap or any("hex.pulapki" in name.tags for name in question.names)
    for kind, generic in _KINDS.items():
        places = [n for n, word in enumerate(question.words) if word.stem in generic]
        if places and places[0] not in in_names and not (kind == "trap" and has_a_trap):
            yield places[0], places[0] + 1, kind
    for name in question.names if is_general else ():
        is_idle = question.words[name.start].stem not in said and not any(
            tag.startswith("hex.partyzanci") or tag == rule.parent_id or tag in _TELLING
            for thing in name.things
            for tag in thing.tags
        )
        if is_idle and "warrior" in name.tags:
            yield name.start, name.end, "warrior"
