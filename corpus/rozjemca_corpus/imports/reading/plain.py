"""The lines of a text file: typed, dumped from a PDF, or read by OCR."""

import re
from itertools import pairwise

from rozjemca_corpus.imports.reading.columns import Piece, columns_of, rows_of
from rozjemca_corpus.imports.reading.furniture import Edge, edge_of, furniture, is_page_number
from rozjemca_corpus.imports.reading.line import Line, Style

_CELL = re.compile(r"\S+(?: {1,2}\S+)*")
_WIDE_SPACE = re.compile(r"\S {3,}\S")
_WIDEST_PAGE = 400
# A monospaced sign is about half as wide as its line is high.
_SIGN_WIDTH = 0.5
_SHORTEST_PAGE = 12
# A line longer than any column has lost its breaks; capitals between sentences were a heading.
_CAPITALS = "A-ZĄĆĘŁŃÓŚŹŻ"
_BURIED_HEADING = re.compile(
    rf"(?:^ *|(?<=[.!?]) +)([{_CAPITALS}]{{4,30}}(?: +[{_CAPITALS}]{{1,30}}){{0,6}})"
    rf" +(?=[{_CAPITALS}][a-ząćęłńóśźż ])"
)
_LONGEST_PARAGRAPH = 1_500


def plain_lines(text: str) -> list[Line]:
    pages = [page.split("\n") for page in text.expandtabs().split("\f")]
    if len(pages) == 1:
        pages = _cut_at_page_numbers(pages[0])
    lines: list[Line] = []
    for page in _without_furniture(pages):
        for column in _columns(page):
            lines += _column_lines(column)
    return _single_spaced(lines)


def _cut_at_page_numbers(lines: list[str]) -> list[list[str]]:
    """Without form feeds, only their numbers show where pages end."""
    ends = [place for place, line in enumerate(lines) if is_page_number(line.strip())]
    ends = ends or _rising_numbers(lines)
    return [lines[start + 1 : end] for start, end in pairwise([-1, *ends, len(lines)])]


def _rising_numbers(lines: list[str]) -> list[int]:
    """Where bare numbers stand, if they count up a page apart. Counts of tiles do not."""
    numbers = [
        (place, int(line))
        for place, line in enumerate(lines)
        if line.strip().isdecimal() and len(line.strip()) < 5
    ]
    rises = [after == before + 1 for (_, before), (_, after) in pairwise(numbers)]
    if sum(rises) > len(rises) * 0.8 and len(lines) / len(numbers) >= _SHORTEST_PAGE:
        return [place for place, _ in numbers]
    return []


def _without_furniture(pages: list[list[str]]) -> list[list[str]]:
    filled = [[place for place, line in enumerate(page) if line.strip()] for page in pages]

    def dropped(at_foot: bool) -> list[int]:
        edges = [
            [Edge(page[place].strip()) for place in edge_of(places, at_foot=at_foot)]
            for page, places in zip(pages, filled, strict=True)
        ]
        return furniture(edges, at_foot=at_foot)

    return [
        page[kept[0] : kept[-1] + 1]
        for page, places, head, foot in zip(
            pages, filled, dropped(False), dropped(True), strict=True
        )
        if (kept := places[head : len(places) - foot])
    ]


def _columns(page: list[str]) -> list[list[str]]:
    """A dump that kept the page's look has its columns side by side."""
    spaced = sum(bool(_WIDE_SPACE.search(line)) for line in page)
    if spaced < 4 or max(map(len, page)) > _WIDEST_PAGE:
        return [page]
    cells = [(y, cell) for y, line in enumerate(page) for cell in _CELL.finditer(line)]
    pieces = [
        Piece(cell[0], cell.start() * _SIGN_WIDTH, cell.end() * _SIGN_WIDTH, y, 1, Style(), order)
        for order, (y, cell) in enumerate(cells)
    ]
    columns = []
    for rows in columns_of(rows_of(pieces)):
        by_y = {int(row[0].y): " ".join(piece.text for piece in row) for row in rows}
        columns.append([by_y.get(y, "") for y in range(min(by_y), max(by_y) + 1)])
    return columns


def _column_lines(column: list[str]) -> list[Line]:
    lines: list[Line] = []
    blanks = 0
    for text in column:
        if not text.strip():
            blanks += 1
            continue
        if len(text) > _LONGEST_PARAGRAPH:
            lines += [Line(part.strip(), 1) for part in _BURIED_HEADING.split(text) if part.strip()]
        else:
            lines.append(Line(text.strip(), blanks, opens_column=not lines))
        blanks = 0
    return lines


def _single_spaced(lines: list[Line]) -> list[Line]:
    """Some programs leave a blank line after every line, even in mid-sentence."""
    if len(lines) > 5 and all(line.gap or line.opens_column for line in lines):
        run_on = sum(line.text[0].islower() for line in lines)
        if run_on > len(lines) * 0.2 and any(line.gap > 1 for line in lines):
            for line in lines:
                line.gap //= 2
    return lines
