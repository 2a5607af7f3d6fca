"""A PDF's text layer, as pieces of text with their place and type."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing

import pypdfium2
import pypdfium2.raw as pdfium

from rozjemca_corpus.imports.limits import MOST_CHARACTERS, MOST_PAGES, RulebookError, refuse_past
from rozjemca_corpus.imports.reading.columns import GUTTER, Piece
from rozjemca_corpus.imports.reading.line import Style

# PDFium writes a hyphen that ends a line as one of these, and no line break after it.
_HYPHENS = "\x02\ufffe"
_WORD = re.compile(rf"[^\s{_HYPHENS}]+[{_HYPHENS}]?|[{_HYPHENS}]")
_SIGNS = str.maketrans(
    {**dict.fromkeys(_HYPHENS + "\xad", "-"), "\uf0b7": "•", "\uf0a7": "•", "\x7f": "•"}
)
_BOLD = re.compile(rb"bold|black|heavy|demi|-medi\b|cmbx|sfbx", re.IGNORECASE)


def pdf_pages(data: bytes, on_page: Callable[[int, int], None]) -> list[list[Piece]]:
    """Each page's pieces. `on_page` hears how many pages are read, and of how many."""
    pages = []
    signs = 0
    try:
        with closing(pypdfium2.PdfDocument(data)) as document:
            refuse_past(len(document), MOST_PAGES, "stron")
            for number in range(len(document)):
                with closing(document[number]) as page, closing(page.get_textpage()) as text:
                    signs += text.count_chars()
                    refuse_past(signs, MOST_CHARACTERS, "znaków")
                    pages.append(_TextLayer(text).pieces())
                on_page(len(pages), len(document))
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise RulebookError(
                "Ten PDF jest zaszyfrowany. Zapisz jego kopię bez hasła i zaimportuj ją."
            ) from None
        raise RulebookError("Ten PDF jest uszkodzony. Pobierz go jeszcze raz.") from None
    return pages


class _TextLayer:
    """Asks PDFium about words, not signs: each question is a slow foreign call."""

    def __init__(self, text: pypdfium2.PdfTextPage) -> None:
        self._page = text.raw
        self._count: int = text.count_chars()
        self._matrix = pdfium.FS_MATRIX()
        self._box = pdfium.FS_RECTF()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._font = ctypes.create_string_buffer(256)

    def pieces(self) -> list[Piece]:
        """The text that runs the way most of the page does. A slanted stamp is left out."""
        words = list(self._words())
        weights: Counter[int] = Counter()
        for angle, word in words:
            weights[angle] += len(word.text)
        upright = max(weights, key=weights.__getitem__, default=0)
        pieces: list[Piece] = []
        for angle, word in words:
            if abs(angle - upright) > 10:
                continue
            if pieces and _follows(pieces[-1], word):
                _extend(pieces[-1], word)
            else:
                pieces.append(word)
        # A shadow or a false bold prints the same words twice.
        unique = {(p.text, round(p.left / p.height), round(p.y / p.height)): p for p in pieces}
        return list(unique.values())

    def _words(self) -> Iterator[tuple[int, Piece]]:
        codes = (pdfium.FPDFText_GetUnicode(self._page, index) for index in range(self._count))
        text = "".join(chr(code) if 0 < code <= 0x10FFFF else "\ufffd" for code in codes)
        for word in _WORD.finditer(text):
            first, last = word.start(), word.end() - 1
            matrix = self._matrix
            pdfium.FPDFText_GetMatrix(self._page, first, matrix)
            angle = round(math.degrees(math.atan2(matrix.b, matrix.a)))
            size = abs(pdfium.FPDFText_GetFontSize(self._page, first))
            size *= math.hypot(matrix.c, matrix.d)
            turn = complex(math.cos(math.radians(angle)), -math.sin(math.radians(angle)))
            pdfium.FPDFText_GetCharOrigin(self._page, first, self._x, self._y)
            start = complex(self._x.value, self._y.value) * turn
            right = max(self._right_edge(last, turn), start.real)
            if size > 0.1 and math.isfinite(size + start.imag + right):
                style = Style(round(size * 2) / 2, self._is_bold(first))
                signs = word[0].translate(_SIGNS)
                yield angle, Piece(signs, start.real, right, -start.imag, size, style, first)

    def _right_edge(self, index: int, turn: complex) -> float:
        box = self._box
        pdfium.FPDFText_GetLooseCharBox(self._page, index, box)
        corners = complex(box.left, box.top), complex(box.right, box.bottom)
        return max((corner * turn).real for corner in corners)

    def _is_bold(self, index: int) -> bool:
        self._font.value = b""
        pdfium.FPDFText_GetFontInfo(self._page, index, self._font, len(self._font), None)
        return bool(_BOLD.search(self._font.value))


def _follows(piece: Piece, word: Piece) -> bool:
    height = min(piece.height, word.height)
    same_line = abs(word.y - piece.y) < max(piece.height, word.height) * 0.45
    return same_line and -height < word.left - piece.right < height * GUTTER


def _extend(piece: Piece, word: Piece) -> None:
    # A piece is only as prominent as its plainest word: a bold term opens many a paragraph.
    if any(map(str.isalpha, word.text)):
        if any(map(str.isalpha, piece.text)):
            size = word.style.size if len(word.text) > len(piece.text) else piece.style.size
            piece.style = Style(size, piece.style.bold and word.style.bold)
        else:
            piece.style, piece.height, piece.y = word.style, word.height, word.y
    piece.text += f" {word.text}"
    piece.right = max(piece.right, word.right)
