"""The lines of a PDF, column by column, without its page furniture."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from rozjemca_corpus.imports.layout.measure import ends_sentence
from rozjemca_corpus.imports.limits import RulebookError
from rozjemca_corpus.imports.mending.misreading import unscramble
from rozjemca_corpus.imports.reading.columns import Piece, Row, columns_of, rows_of
from rozjemca_corpus.imports.reading.decoding import is_garbled, tidy
from rozjemca_corpus.imports.reading.furniture import Edge, edge_of, furniture
from rozjemca_corpus.imports.reading.line import Line, Style
from rozjemca_corpus.imports.reading.pdf_text import pdf_pages

_USUAL_LEADING = 1.2
_LONGEST_STAMP = 8


def pdf_lines(data: bytes, on_page: Callable[[int, int], None]) -> tuple[list[Line], list[int]]:
    """The lines, and the numbers of the pages that have no text."""
    pages = [rows_of(pieces) for pieces in _decoded(pdf_pages(data, on_page))]
    body = _body_style(pages)
    heads, feet = (
        furniture([_edge(rows, body, at_foot) for rows in pages], at_foot=at_foot)
        for at_foot in (False, True)
    )
    pages = [
        rows[head : len(rows) - foot] for rows, head, foot in zip(pages, heads, feet, strict=True)
    ]
    blank = [number for number, rows in enumerate(pages, 1) if not _has_words(rows)]
    if _is_scan(pages):
        raise RulebookError(
            "Ten PDF nie ma warstwy tekstu, pewnie to skan. "
            "Rozpoznaj go programem OCR i zaimportuj wynik."
        )
    columns = [(page, rows) for page, whole in enumerate(pages, 1) for rows in columns_of(whole)]
    leading = _leading([rows for _, rows in columns])
    return [line for page, rows in columns for line in _lines(rows, page, leading)], blank


def _decoded(pages: list[list[Piece]]) -> list[list[Piece]]:
    """Fonts that name their signs wrongly give the same faults as a misread text file."""
    pieces = [piece for page in pages for piece in page]
    # Signs beyond 16 bits may come as two halves.
    text = "\n".join(piece.text for piece in pieces).encode("utf-16", "surrogatepass")
    whole = text.decode("utf-16", "replace")
    if is_garbled(whole):
        raise RulebookError(
            "Czcionki tego PDF-u nie pozwalają odczytać tekstu. "
            "Rozpoznaj go programem OCR i zaimportuj wynik."
        )
    for piece, signs in zip(pieces, unscramble(whole).split("\n"), strict=False):
        piece.text = " ".join(tidy(signs).split())
    return [[piece for piece in page if piece.text] for page in pages]


def _is_scan(pages: list[list[Row]]) -> bool:
    """No text at all, or only a scanner's stamp: a few words that make no sentence."""
    lines = {_text(row) for rows in pages for row in rows if _has_words([row])}
    is_short = len(lines) <= 2 and len(" ".join(lines).split()) <= _LONGEST_STAMP
    return is_short and not any(map(ends_sentence, lines))


def _has_words(rows: list[Row]) -> bool:
    return any(sign.isalpha() for row in rows for piece in row for sign in piece.text)


def _text(row: Row) -> str:
    return " ".join(piece.text for piece in row)


def _main(row: Row) -> Piece:
    return max(row, key=lambda piece: len(piece.text))


def _body_style(pages: list[list[Row]]) -> Style:
    signs: Counter[Style] = Counter()
    for piece in (piece for rows in pages for row in rows for piece in row):
        signs[piece.style] += len(piece.text)
    return max(signs, key=signs.__getitem__, default=Style())


def _edge(rows: list[Row], body: Style, at_foot: bool) -> list[Edge]:
    near = edge_of(rows, at_foot=at_foot)
    return [
        Edge(
            "   ".join(piece.text for piece in row),
            apart=not inner or abs(row[0].y - inner[0].y) > body.size * 1.7,
            prominent=_main(row).style.size > body.size * 1.12 and not _text(row).isdecimal(),
        )
        for row, inner in pairwise([*near, []])
    ]


def _leading(columns: list[list[Row]]) -> float:
    """The usual step between a paragraph's lines, in heights of their type."""
    steps = Counter(
        round((lower[0].y - upper[0].y) / _main(lower).height, 2)
        for rows in columns
        for upper, lower in pairwise(rows)
        if lower[0].text[0].islower()
    )
    return max(steps, key=steps.__getitem__, default=0) or _USUAL_LEADING


def _lines(rows: list[Row], page: int, leading: float) -> list[Line]:
    lines = [Line(_text(rows[0]), 0, _main(rows[0]).style, page, opens_column=True)]
    for above, row in pairwise(rows):
        upper, lower = _main(above), _main(row)
        # Most of a line's height lies above its baseline.
        expected = leading * (upper.height * 0.25 + lower.height * 0.75)
        gap = (lower.y - upper.y - expected) / (leading * min(upper.height, lower.height))
        lines.append(Line(_text(row), gap if gap > 0.22 else 0, lower.style, page))
    return lines
