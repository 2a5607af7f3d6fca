"""Lines sorted into headings, paragraphs and stray counts."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise

from rozjemca_corpus.imports.layout.blocks import Block, Heading, Paragraph
from rozjemca_corpus.imports.layout.headings import find_headings
from rozjemca_corpus.imports.layout.joining import join_lines
from rozjemca_corpus.imports.layout.measure import (
    RULE_NUMBER,
    ends_sentence,
    is_item,
    stops_short,
    widths_of,
)
from rozjemca_corpus.imports.reading.line import Line

_COUNT = re.compile(r"[x×]? ?\d{1,3} ?[x×]?|\(\d{1,3}\)")
_COUNT_LEGEND = re.compile(r"\w +(?:[-–—=?] +)?(?:liczba|ilość|number of)(?: \w+){1,3}", re.I)
_UNDERLINE = re.compile(r"={3,}|-{3,}|~{3,}")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){5}\s*\d{1,4}$")
_CHAPTER_NUMBER = re.compile(r"\d{1,2}\.0")
_UNWRAPPED = 150


def blocks_of(lines: list[Line]) -> list[Block]:
    lines, counted, underlined = _without_strays(_with_chapter_numbers_joined(lines))
    widths = widths_of(lines)
    headings = find_headings(lines, widths, counted, underlined)
    blocks: list[Block] = []
    place = 0
    while place < len(lines):
        if place in headings:
            heading, end = headings[place]
            blocks.append(heading)
        else:
            end = place + 1
            while end < len(lines) and end not in headings:
                if _opens_paragraph(lines[end], lines[end - 1], widths[end - 1], lines[place]):
                    break
                end += 1
            blocks.append(_paragraph(lines[place:end], place in counted))
        place = end
    return _with_lists_restored(_with_keywords_restored(blocks))


def _with_chapter_numbers_joined(lines: list[Line]) -> list[Line]:
    """A lone "9.0" belongs to the title below. Such chapters are of one rank."""
    joined = lines[:1]
    style = None
    for above, line in pairwise(lines):
        if _CHAPTER_NUMBER.fullmatch(above.text) and (line.style.bold or line.text.isupper()):
            style = style or line.style
            joined[-1] = replace(above, text=f"{above.text} {line.text}", gap=1, style=style)
        else:
            joined.append(line)
    return joined


def _without_strays(lines: list[Line]) -> tuple[list[Line], set[int], dict[int, str]]:
    """The lines that have words, which of them follow a count, and which are underlined."""
    kept: list[Line] = []
    counted = set()
    underlined = {}
    gap, opens_column = 0.0, False
    for place, line in enumerate(lines):
        count = bool(_COUNT.fullmatch(line.text))
        if count and _is_in_sentence(lines, place):
            kept.append(line)
        elif count or _is_stray(line.text):
            # A count that stands nearer to the line above is that line's.
            if count and all(below.gap <= line.gap for below in lines[place + 1 : place + 2]):
                counted.add(len(kept))
            elif kept and not line.gap and _UNDERLINE.fullmatch(line.text):
                underlined[len(kept) - 1] = line.text[0]
            gap, opens_column = max(gap, line.gap, 0.5), opens_column or line.opens_column
        else:
            line.gap, line.opens_column = max(gap, line.gap), opens_column or line.opens_column
            gap, opens_column = 0, False
            kept.append(line)
    return kept, counted, underlined


def _is_stray(text: str) -> bool:
    if not any(map(str.isalnum, text)):
        return True
    return bool(_COUNT_LEGEND.fullmatch(text) or _CONTENTS_ENTRY.search(text[-30:]))


def _is_in_sentence(lines: list[Line], place: int) -> bool:
    """A number that wrapping left alone on a line, in the middle of a sentence."""
    if not 0 < place < len(lines) - 1:
        return False
    before, number, after = lines[place - 1 : place + 2]
    close = not (number.gap or after.gap or number.opens_column or after.opens_column)
    return close and before.text[-1].islower() and after.text[0].islower()


def _opens_paragraph(line: Line, above: Line, width: int, first: Line) -> bool:
    ended = ends_sentence(above.text)
    if RULE_NUMBER.match(line.text) and (ended or line.gap or line.text[0] == "["):
        return True
    if is_item(line.text):
        # A dash or a number may also fall at the start of a line in mid-sentence.
        return bool(
            ended
            or line.gap
            or line.text[0] not in "-–—?0123456789"
            or above.text.endswith((",", ";"))
            or stops_short(above, line, width)
            or (is_item(first.text) and line.text[:3].islower() == first.text[:3].islower())
        )
    if line.text[0].islower():
        return ended and line.gap > 0
    if line.gap or line.style.size != above.style.size:
        # A full line that stops in mid-sentence goes on, whatever lies between.
        return ended or width > _UNWRAPPED or not above.text[-1].islower() or above is first
    return stops_short(above, line, width) or (ended and len(above.text) > _UNWRAPPED)


def _paragraph(lines: list[Line], counted: bool) -> Paragraph:
    texts = [line.text for line in lines]
    width = max(map(len, texts)) if len(texts) > 1 else None
    return Paragraph(join_lines(texts), lines[0].page, width, counted)


def _with_keywords_restored(blocks: list[Block]) -> list[Block]:
    """Among tiles' names, a lesser short line that repeats or heads nothing is a tile's feature."""
    headings = [block for block in blocks if isinstance(block, Heading)]
    ranks = Counter(heading.rank for heading in headings)
    uses = Counter((heading.text, heading.certain) for heading in headings)
    top = max((rank for rank, count in ranks.items() if count >= 3), default=0)

    def is_keyword(heading: Heading, following: Block | None) -> bool:
        if heading.rank >= top:
            return False
        if uses[heading.text, heading.certain] >= 3:
            return True
        heads_nothing = isinstance(following, Heading) and following.rank >= top
        return heads_nothing and not heading.certain and heading is not blocks[0]

    return [
        Paragraph(block.text, block.page)
        if isinstance(block, Heading) and is_keyword(block, following)
        else block
        for block, following in pairwise([*blocks, None])
        if block
    ]


def _with_lists_restored(blocks: list[Block]) -> list[Block]:
    """Many short lines of one rank in a row are a list between two headings."""
    restored: list[Block] = []
    for rank, group in groupby(blocks, lambda b: b.rank if isinstance(b, Heading) else None):
        run = list(group)
        if rank is not None and len(run) > 3:
            restored += [
                run[0],
                *(Paragraph(block.text, block.page) for block in run[1:-1]),
                run[-1],
            ]
        else:
            restored += run
    return restored
