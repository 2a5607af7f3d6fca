"""Whether each heading names the text below it or the text above.

A run of tiles may have each name under its description. Only the run's ends, the spacing and
the words tell which way it goes, so every reading has a cost, and the cheapest one is taken.
"""

import re

from rozjemca_corpus.imports.layout.blocks import Heading, Paragraph
from rozjemca_corpus.imports.layout.imprint import is_imprint
from rozjemca_corpus.imports.layout.terms import term_of
from rozjemca_corpus.search.words import fold

_IMPOSSIBLE = 1e9
_TURN = 2.5
"""Headings come first in most books."""
_EMPTY_HEADING = 1.5
_EMPTY_LAST_HEADING = 3.0
_UNTITLED_OPENING = 1.0
_UNTITLED_TEXT = 2.0
_SEAM = 1.5
_COUNT = 3.0
_LEAN = 1.0
_MENTION = 0.7
_LONGEST_CARD = 2_500


def names_text_above(headings: list[Heading], gaps: list[list[Paragraph]]) -> list[bool]:
    """`gaps[n]` is the text just above heading n; the last gap follows the last heading."""
    if not headings:
        return []
    words = [_stems(" ".join(paragraph.text for paragraph in gap)) for gap in gaps]
    costs = {False: _UNTITLED_OPENING if gaps[0] else 0.0, True: _TURN - 0.5}
    came_from: list[dict[bool, bool]] = []
    for place, heading in enumerate(headings):
        if place:
            steps = _step_costs(headings[place - 1], gaps[place], heading, first=place == 1)
            best = {
                above: min(costs, key=lambda last: costs[last] + steps[last, above])
                for above in costs
            }
            costs = {above: costs[last] + steps[last, above] for above, last in best.items()}
            came_from.append(best)
        costs[True] += _cost_of_naming_above(heading, gaps[place], words[place], words[place + 1])
        # A tile's text has its count. Along a run this cancels out, and leaves the two ends.
        costs[True] += _COUNT * (_has_count(gaps[place + 1]) - _has_count(gaps[place]))
    costs[False] += _seams_cost(gaps[-1]) if gaps[-1] else _EMPTY_LAST_HEADING
    costs[True] += _untitled_cost(gaps[-1])
    directions = [costs[True] < costs[False]]
    for best in reversed(came_from):
        directions.append(best[directions[-1]])
    return directions[::-1]


def last_seam(gap: list[Paragraph]) -> int | None:
    """Where a new piece of the page most likely begins within the text between two headings."""
    strengths = _seams(gap)
    return max(reversed(strengths), key=strengths.__getitem__, default=None)


def _step_costs(
    last: Heading, gap: list[Paragraph], heading: Heading, *, first: bool
) -> dict[tuple[bool, bool], float]:
    """What the text between two headings costs, by which way each of them looks."""
    whole = _seams_cost(gap)
    encloses = last.rank > heading.rank
    # To turn here, the text must be cut in two, or leave a book's title with none.
    cutting = 0 if encloses else max(0, (0.7 if first else _SEAM) - whole)
    return {
        (False, False): whole if gap or encloses or first else _EMPTY_HEADING,
        (False, True): _TURN + cutting,
        (True, True): whole + min(abs(last.rank - heading.rank), _TURN * 2),
        (True, False): 0.5 + _untitled_cost(gap),
    }


def _cost_of_naming_above(
    heading: Heading, gap: list[Paragraph], above: set[str], below: set[str]
) -> float:
    if heading.certain or not gap:
        return _IMPOSSIBLE
    name = _stems(heading.text)
    mentions = (len(name & below) - len(name & above)) / max(len(name), 1)
    length = sum(len(paragraph.text) for paragraph in gap[last_seam(gap) :])
    return _LEAN * heading.lean + _MENTION * mentions + (length > _LONGEST_CARD)


def _has_count(gap: list[Paragraph]) -> bool:
    return any(paragraph.counted for paragraph in gap)


def _untitled_cost(gap: list[Paragraph]) -> float:
    """Text under no heading is odd, unless it is a list of terms, which title themselves."""
    return _UNTITLED_TEXT if gap and not term_of(gap[0].text) else 0.0


def _seams_cost(gap: list[Paragraph]) -> float:
    return max(_seams(gap).values(), default=0.0)


def _seams(gap: list[Paragraph]) -> dict[int, float]:
    """Signs of a break before a paragraph: a count, another width, a notice just ended."""
    seams = {}
    width = gap[0].width if gap else None
    for place, paragraph in enumerate(gap[1:], 1):
        strength = _SEAM * paragraph.counted
        if width and paragraph.width and not 0.7 < width / paragraph.width < 1.4:
            strength += _SEAM / 2
        if is_imprint(gap[place - 1].text) and not is_imprint(paragraph.text):
            strength += _SEAM
        width = paragraph.width or width
        if strength:
            seams[place] = strength
    return seams


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[a-z]{4,}", fold(text))}
