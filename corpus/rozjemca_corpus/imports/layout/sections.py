"""Headings and paragraphs put together as sections, each under its own title."""

import re
from collections import Counter

from rapidfuzz import fuzz

from rozjemca_corpus.imports.layout.blocks import Block, Heading, Paragraph, Section
from rozjemca_corpus.imports.layout.direction import last_seam, names_text_above
from rozjemca_corpus.imports.layout.imprint import is_imprint
from rozjemca_corpus.imports.layout.measure import MARKED_COUNT
from rozjemca_corpus.imports.layout.terms import split_terms
from rozjemca_corpus.search.words import fold

_BARE_COUNT = re.compile(r" +(?:\d{1,2}|\(\d{1,2}\))$")


def sections_of(blocks: list[Block]) -> list[Section]:
    headings: list[Heading] = []
    gaps: list[list[Paragraph]] = [[]]
    for block in blocks:
        if isinstance(block, Heading):
            headings.append(block)
            gaps.append([])
        else:
            gaps[-1].append(block)
    above = names_text_above(headings, gaps)
    _drop_counts(headings, above, sum(p.counted for gap in gaps for p in gap))
    sections = [
        part
        for section in _titled(headings, gaps, above)
        for part in split_terms(_without_imprint(section))
    ]
    return _with_spare_titles_used(sections)


def _titled(
    headings: list[Heading], gaps: list[list[Paragraph]], above: list[bool]
) -> list[Section]:
    """Every heading with its text, if any, and the text that no heading names."""
    sections = [Section(None, gaps[0])]
    enclosing: list[Heading] = []
    for place, (heading, is_card) in enumerate(zip(headings, above, strict=True)):
        last = sections[-1]
        if is_card:
            start = _start_of_card(last, gaps[place + 1 : place + 6])
            last.paragraphs, text = last.paragraphs[:start], last.paragraphs[start:]
            sections += [Section(heading.text, text, card=True), Section(None, gaps[place + 1])]
            enclosing.clear()
            continue
        # A heading with no text of its own encloses the next, whatever their type.
        bare = last.title is not None and not last.paragraphs
        if bare and _is_echo(heading, enclosing[-1]):
            last.paragraphs = gaps[place + 1]
            continue
        while enclosing and enclosing[-1].rank <= heading.rank and not bare:
            enclosing.pop()
        parent = enclosing[-1].text if enclosing else None
        sections.append(Section(heading.text, gaps[place + 1], parent))
        enclosing.append(heading)
    return [section for section in sections if section.title or section.paragraphs]


def _is_echo(heading: Heading, previous: Heading) -> bool:
    """OCR reads a shadowed title twice, and not quite alike."""
    return not heading.certain and fuzz.ratio(heading.text, previous.text) > 90


def _start_of_card(last: Section, next_cards: list[list[Paragraph]]) -> int:
    """The first card of a run shares its stretch of text with the heading before it."""
    if last.title is None:
        return 0
    seam = last_seam(last.paragraphs)
    if seam is not None:
        return seam
    if last.paragraphs[0].counted:
        return 0
    return max(0, len(last.paragraphs) - max(1, *map(len, next_cards)))


def _drop_counts(headings: list[Heading], above: list[bool], loose_counts: int) -> None:
    """Make "MEDYK 2" a name, and leave "FAZA 2", which has a "FAZA 1" beside it."""
    names = [_BARE_COUNT.sub("", heading.text) for heading in headings]
    with_number = {heading.text for heading in headings if _BARE_COUNT.search(heading.text)}
    numbered = Counter(_BARE_COUNT.sub("", text) for text in with_number)
    counts_are_usual = loose_counts + sum(uses == 1 for uses in numbered.values()) >= 3
    for heading, name, is_card in zip(headings, names, above, strict=True):
        if numbered[name] == 1 and (is_card or (counts_are_usual and name.isupper())):
            heading.text = name
        heading.text = MARKED_COUNT.sub("", heading.text)


def _without_imprint(section: Section) -> Section:
    while len(section.paragraphs) > 1 and is_imprint(section.paragraphs[-1].text):
        section.paragraphs.pop()
    return section


def _with_spare_titles_used(sections: list[Section]) -> list[Section]:
    """A dump may put a box's label far from the box. It titles the text that opens with it."""
    spare = {
        fold(section.title): section.title
        for section in sections
        if section.title and not section.paragraphs
    }
    filled = [section for section in sections if section.paragraphs]
    for section in filled:
        if section.title is None:
            words = fold(section.paragraphs[0].text[:100]).split()
            openings = (" ".join(words[:count]) for count in range(4, 0, -1))
            section.title = next((spare[words] for words in openings if words in spare), None)
    # A file of nothing but short lines is still the user's text.
    return filled or [Section(None, [Paragraph(title) for title in spare.values()])]
