"""Boss Monster has some rules twice: for 2–4 players and for 5–6."""

import re
from collections.abc import Mapping
from typing import Literal

from rozjemca_corpus.rule import Rule
from rozjemca_corpus.search.question import Question

Count = Literal["2–4", "5–6"]

_PLAYERS = r"(?:os|osob\w*|gracz\w*|ludzi|p|players?|people)"
_NUMBERS: dict[Count, tuple[str, str]] = {
    # Before a word for players; and alone, as in "gramy w piątkę".
    "5–6": (
        r"[56]|piec\w*|szesc\w*|piat\w+|szost\w+|five|six",
        r"piatke|szostke|piecioro|szescioro|(?:nas|nas jest|we?) (?:pieciu|szesciu)|pieci?oosob\w+"
        r"|szescioosob\w+|5 6|(?:nas|gramy (?:we?|na)) [56]",
    ),
    "2–4": (
        r"[234]|dw(?:a|ie|u|och)|trz(?:y|ech)|czter\w+|two|three|four",
        r"(?:nas|nas jest|we?) (?:dwojke|trojke|czworke|dwoje|troje|czworo|dwoch|trzech|czterech)"
        r"|(?:dwu|trzy|cztero)osob\w+|2 4|(?:nas|gramy (?:we?|na)) [234]",
    ),
}
_SAID = {
    count: re.compile(rf"\b(?:(?:{number}) {_PLAYERS}|{alone})\b")
    for count, (number, alone) in _NUMBERS.items()
}


def count_asked(question: Question) -> Count | None:
    """Five or six wins: in "gramy w piątkę i dwóch graczy remisuje" two is not the table."""
    text = " ".join(word.folded for word in question.words)
    return next((count for count, pattern in _SAID.items() if pattern.search(text)), None)


def count_of(rule: Rule) -> Count | None:
    if rule.game != "boss-monster":
        return None
    if rule.id.startswith("boss.5-6."):
        return "5–6"
    return next((count for count in _NUMBERS if count in rule.title), None)


def twin_of(rule: Rule, rules: Mapping[str, Rule]) -> Rule | None:
    """The rule on the same matter for the other count, which `related` names."""
    count = count_of(rule)
    related = (rules[id] for id in rule.related if id in rules) if count else ()
    return next((other for other in related if count_of(other) not in (None, count)), None)
