"""The example questions, each with its right decisions."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, takewhile
from pathlib import Path

from rozjemca_corpus.search.words import sentences
from rozjemca_service.assistant.hex import MOST_NAMES
from rozjemca_service.assistant.hex.cues import PLACES, Text, Token, spelling, text_of
from rozjemca_service.assistant.hex.decisions import Decided, Decision
from rozjemca_service.assistant.hex.mentions import Named
from rozjemca_service.library import get_library
from training.situations.frames import filled
from training.situations.notation import MisfitError, right_decisions

FOLDER = Path(__file__).with_name("examples")
# How often an example gets a preamble, and how often a copy with one name garbled.
_CHATTY, _UNNAMED = 0.08, 0.04


def lines() -> Iterator[tuple[str, str]]:
    """Each question, with its reading."""
    files = (path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*.txt")))
    for line in chain(*map(str.splitlines, files), filled(random.Random(0))):
        question, _, reading = line.partition(" ||| ")
        yield question, reading


def read(question: str) -> Text:
    return text_of([get_library().read(line) for line in question.split(" >> ")])


def examples() -> Iterator[tuple[Text, Decided]]:
    """A story with a tile that the product does not know by that name must not get a verdict."""
    chance = random.Random(0)
    chatter = sorted({*_chatter()})
    for question, reading in lines():
        preamble = chance.sample(chatter, chance.randint(1, 4)) * (chance.random() < _CHATTY)
        text = read(" ".join([*preamble, question]))
        if len(text.named) > MOST_NAMES or not text.units:
            continue
        try:
            right = right_decisions(text, reading)
        except MisfitError:
            right = right_decisions(text, "open")
        yield text, right
        parts = [named for named in text.units if _has_part(named, right)]
        if right[Decision("kind")] == "situation" and parts[1:] and chance.random() < _UNNAMED:
            text = _misnamed(text, chance.choice(parts), chance)
            yield text, right_decisions(text, "open")


def _chatter() -> Iterator[str]:
    """The sentences that open a situation and name nothing of the game."""
    for question, reading in lines():
        told = [] if reading.startswith(("open", "other")) else sentences(question)[:-1]
        yield from takewhile(lambda s: "?" not in s and not get_library().read(s).names, told)


def _has_part(named: Named, right: Decided) -> bool:
    told = ((each, option) for each, option in right.items() if option and each.name != "sides")
    return any(named in (each.a, each.b, option) for each, option in told)


def _misnamed(text: Text, named: Named, chance: random.Random) -> Text:
    word = "".join(map(chance.choice, ["bcdgklmnprstwz", "aeiouy"] * 3 + ["kmrt"]))

    def changed(token: Token) -> Token:
        ending = token.written[-1] if token.written[-1] in "aeu" else ""
        cues = [cue for cue in token.cues if cue in PLACES]
        return Token(token.written, spelling(word + ending, word), cues)

    tokens = [changed(token) if token.named is named else token for token in text.tokens]
    return replace(text, tokens=tokens, named=[each for each in text.named if each is not named])
