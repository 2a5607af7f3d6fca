"""A file of any kind that we read, as headings and paragraphs."""

import re
from collections.abc import Callable

from rozjemca_corpus.imports.layout.blocks import Block
from rozjemca_corpus.imports.layout.paragraphs import blocks_of
from rozjemca_corpus.imports.limits import (
    MOST_BYTES,
    MOST_LINES,
    MOST_MEGABYTES,
    RulebookError,
    refuse_past,
)
from rozjemca_corpus.imports.reading.decoding import decode
from rozjemca_corpus.imports.reading.markdown import is_markdown, markdown_blocks
from rozjemca_corpus.imports.reading.pdf import pdf_lines
from rozjemca_corpus.imports.reading.plain import plain_lines

_PDF = re.compile(rb"(?:\xef\xbb\xbf)?\s*%PDF-")
_WEB_PAGE = re.compile(
    r"\s*(?:<\?xml[^>]*>\s*|<!--[^>]*>\s*)*<(?:!doctype html|html|head|body)\b", re.IGNORECASE
)
_SAVE_AS = "Zapisz go jako PDF albo zwykły tekst."
_OTHER_FORMATS = {
    (b"PK\x03\x04",): f"To archiwum ZIP albo dokument DOCX, ODT lub EPUB. {_SAVE_AS}",
    (b"\xd0\xcf\x11\xe0", b"{\\rtf"): f"To dokument DOC albo RTF. {_SAVE_AS}",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\x00", b"MM\x00*"): (
        "To obraz, a nie tekst. Rozpoznaj go programem OCR i zaimportuj wynik."
    ),
}


def read_blocks(
    data: bytes, name: str, on_page: Callable[[int, int], None]
) -> tuple[list[Block], list[int]]:
    """The file's blocks, and the pages of a PDF that gave no text."""
    if not data:
        raise RulebookError("Plik jest pusty.")
    if len(data) > MOST_BYTES:
        raise RulebookError(f"Plik ma ponad {MOST_MEGABYTES} MB. Podziel go na mniejsze części.")
    for signatures, refusal in _OTHER_FORMATS.items():
        if data.startswith(signatures):
            raise RulebookError(refusal)
    if _PDF.match(data) or name.lower().endswith(".pdf"):
        lines, blank_pages = pdf_lines(data, on_page)
        return blocks_of(lines), blank_pages
    text = decode(data)
    if _WEB_PAGE.match(text) or (name.lower().endswith((".html", ".htm")) and "</" in text):
        raise RulebookError(f"To dokument HTML. {_SAVE_AS}")
    refuse_past(text.count("\n"), MOST_LINES, "wierszy")
    if is_markdown(text, name):
        return markdown_blocks(text), []
    return blocks_of(plain_lines(text)), []
