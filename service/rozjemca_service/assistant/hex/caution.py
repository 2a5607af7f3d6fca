"""A second opinion, from the words alone, on whether a question leaves its situation in doubt.

The network can overlook one hedge in a long story, and a weighted sum of words seldom does.
"""

import json
from functools import cache
from itertools import pairwise
from math import exp, log
from pathlib import Path

from rozjemca_service.assistant.hex.cues import Text
from rozjemca_service.assistant.hex.decisions import Option

WEIGHTS_FILE = Path(__file__).with_name("caution.json")
_PAIR = 0.7
# Both models keep some doubt of any question, though a few words can hide little.
_SHORT = 12


def signs(text: Text) -> dict[str, float]:
    stems = ["^", *(token.spelling[0] if token.spelling else "_" for token in text.tokens), "$"]
    found = {"": 1} | dict.fromkeys(map(" ".join, pairwise(stems)), _PAIR)
    for token in sorted(text.tokens, key=lambda token: -len(token.spelling)):
        found |= dict.fromkeys(token.spelling, token.spelling_weight)
    return found


@cache
def weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS_FILE.read_bytes()))


def tempered(text: Text, kinds: dict[Option, float]) -> dict[Option, float]:
    """The network's odds that it is `open` or `other`, averaged with these as log-odds."""
    doubt = min(max(kinds["open"] + kinds["other"], 1e-6), 1 - 1e-6)
    own = sum(weights().get(sign, 0) * value for sign, value in signs(text).items())
    mean = 1 / (1 + exp(-(log(doubt / (1 - doubt)) + own) / 2))
    scale = mean / doubt * min(1, len(text.tokens) / _SHORT)
    return {kind: max(kinds[kind], 5e-7) * scale for kind in ("open", "other")}
