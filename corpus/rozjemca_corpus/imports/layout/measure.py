"""What a line's length and its first and last signs say."""

import re

from rozjemca_corpus.imports.layout.joining import BULLET, ends_in_broken_word
from rozjemca_corpus.imports.reading.line import Line

MARKED_COUNT = re.compile(r" +(?:[x×] ?\d{1,2}|\d{1,2} ?[x×]|\([x×] ?\d{1,2}\)|\(\d{1,2}[x×]\))$")
RULE_NUMBER = re.compile(r"(?:\[\d{1,2}(?:\.\d{1,2})+\]|\d{1,2}(?:\.\d{1,2})+\.?) +(?=[^\Wa-z\d])")
_NUMBERED = re.compile(r"(?:\d{1,2}[.)]|[a-z]\)) +\S")
_SENTENCE_END = re.compile(r"[.!?…:][\"'”’»)\]]*$")
_ABBREVIATION = re.compile(r"\b(?:np|tj|tzn|tzw|m\.in|str|zob|por|ok|e\.g|i\.e)\.$")
_NEIGHBOURS = 3


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-6:])) and not _ABBREVIATION.search(text[-8:])


def is_item(text: str) -> bool:
    return bool(BULLET.match(text) or _NUMBERED.match(text))


def widths_of(lines: list[Line]) -> list[int]:
    """The width in signs of the column that each line stands in, judged by the lines around it."""
    widths = []
    for place, line in enumerate(lines):
        around = lines[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS + 1]
        # The narrower side counts: a narrow column may begin right after a wide one.
        middle = min(place, _NEIGHBOURS)
        sides = [
            max(len(other.text) for other in side)
            for side in (around[:middle], around[middle + 1 :])
            if side
        ]
        wrapped = [width for width in sides if width >= len(line.text)]
        widths.append(min(wrapped, default=len(line.text)))
    return widths


def stops_short(line: Line, following: Line, width: int) -> bool:
    """Whether the next word would easily have fitted, so that the break was meant."""
    word = following.text.split(maxsplit=2)
    # Polish typesetting never leaves a one-letter word at the end of a line.
    needed = len(word[0]) if len(word[0]) > 1 else len(" ".join(word[:2]))
    return not ends_in_broken_word(line.text) and len(line.text) + needed < width * 0.8
