"""Page furniture: numbers, running heads and feet."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

_Line = TypeVar("_Line")
_DEPTH = 3
_NUMBER = re.compile(r"\d{1,4}")
_PAGE_LABEL = r"(?:strona|str\.|s\.|page|p\.) ?\d{1,4}(?: ?(?:/|z|of) ?\d{1,4})?"
_PAGE_NUMBER = re.compile(
    rf"[-–—=\[( ]*{_PAGE_LABEL}[-–—=\]) ]*"
    r"|[-–—~] ?\d{1,4} ?[-–—~]|\d{1,4} ?(?:/|z|of) ?\d{1,4}",
    re.IGNORECASE,
)
_NUMBERED_HEAD = re.compile(rf"\b{_PAGE_LABEL}|[|•·–—-] \d{{1,4}}$|^\d{{1,4}} [|•·–—-]", re.I)
_CORNER_NUMBER = re.compile(r"^(\d{1,4}) {3}| {3}(\d{1,4})$")


@dataclass(frozen=True, slots=True)
class Edge:
    """A line near the top or bottom of a page."""

    text: str
    """With three spaces or more wherever it has a wide one."""
    apart: bool = True
    """Blank space parts it from the rest of the page, or the file cannot tell."""
    prominent: bool = False
    """It is set as a heading would be."""


def is_page_number(text: str) -> bool:
    """A page number that says that it is one: "Strona 3 z 8", "- 3 -"."""
    return len(text) < 40 and bool(_PAGE_NUMBER.fullmatch(text))


def furniture(edges: Sequence[Sequence[Edge]], *, at_foot: bool) -> list[int]:
    """How many lines to drop from one edge of each page. Lines go from that edge inwards."""
    pages_with: dict[object, set[int]] = defaultdict(set)
    for page, lines in enumerate(edges):
        for line in lines[: _DEPTH + 1]:
            for key in _keys(line, page, at_foot):
                pages_with[key].add(page)
    # Left and right pages often differ, and a head may change with the chapter.
    enough = max(2, min(len(edges) * 0.4, 6))

    def repeats(line: Edge, page: int) -> bool:
        return any(len(pages_with[key]) >= enough for key in _keys(line, page, at_foot))

    counts = []
    for page, lines in enumerate(edges):
        repeating = [
            repeats(line, page) or is_page_number(line.text) for line in lines[: _DEPTH + 1]
        ]
        depth = (*repeating, False).index(False)
        if depth > _DEPTH or depth == len(lines):
            # The pages are alike all through, so only a number can be told from their text.
            depth = int(bool(lines) and is_page_number(lines[0].text))
        while depth and not lines[depth - 1].apart:
            depth -= 1
        counts.append(depth)
    return counts


def edge_of(lines: Sequence[_Line], *, at_foot: bool) -> list[_Line]:
    """As many lines as `furniture` looks at, and one more."""
    return list(lines[::-1] if at_foot else lines)[: _DEPTH + 2]


def _keys(line: Edge, page: int, at_foot: bool) -> list[object]:
    """What the line shares with its like on other pages: its text, or all but a rising number."""
    text = " ".join(line.text.split())
    if len(text) > 150 or line.prominent:
        return []
    keys: list[object] = [text]
    # "Rozdział 3" may well open page 3, so a number in a head must be marked as the page's.
    if text.isdecimal() or _NUMBERED_HEAD.search(text) or (at_foot and not text.endswith(".")):
        keys += [(_NUMBER.sub("#", text), int(number) - page) for number in _NUMBER.findall(text)]
    # A number alone in the corner marks the line, whichever chapter the rest of it names.
    if corner := _CORNER_NUMBER.search(line.text):
        keys.append(int(corner[1] or corner[2]) - page)
    return keys
