import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.pdf_writer import Text, write_pdf
from rozjemca_corpus.imports import limits
from rozjemca_corpus.imports.extraction import extract
from rozjemca_corpus.imports.limits import RulebookError
from tests.corpus.imports.rulebooks import plain

PDF = write_pdf([[Text(30, 50, "RUCH"), Text(30, 60, "Łódź płynie o jedno pole.")]])
BAD_FILES = {
    "empty": (lambda: b"", "pusty"),
    "blank": (lambda: "\ufeff \r\n\t\n".encode("utf-16"), "nie ma tekstu"),
    "only numbers": (lambda: b"1\n2\n...\n3 + 4", "nie ma tekstu"),
    "random bytes": (lambda: random.Random(1).randbytes(5_000), "binarny"),
    "a few random bytes": (lambda: random.Random(2).randbytes(64), "binarny"),
    "random bytes after a mark": (lambda: b"\xff\xfe" + random.Random(3).randbytes(900), "binarny"),
    "every byte": (lambda: bytes(range(256)) * 9, "binarny"),
    "zeros": (lambda: bytes(4_000), "binarny"),
    "a program": (lambda: b"\x7fELF\x02\x01\x01" + bytes(9) + b"main\0printf\0" * 9, "binarny"),
    "a picture": (lambda: b"\x89PNG\r\n\x1a\n" + bytes(50), "obraz"),
    "a Word file": (lambda: b"PK\x03\x04word/document.xml", "DOCX"),
    "a scan": (lambda: write_pdf([[], []]), "skan"),
    "a scan with page numbers": (lambda: write_pdf([[Text(9, 800, n)] for n in "12"]), "skan"),
    "a scan with a stamp": (lambda: write_pdf([[Text(400, 820, "Scanned by Skaner 3")]]), "skan"),
    "a web page": (lambda: b"<!DOCTYPE html><html><p>Ruch o jedno pole.</p></html>", "HTML"),
    "a web page in UTF-16": (lambda: "<!-- x -->\n<HTML>Łódź.</HTML>".encode("utf-16"), "HTML"),
    "an encrypted PDF": (lambda: write_pdf([[Text(9, 9, "Ruch")]], locked=True), "zaszyfrowany"),
    "half a PDF": (lambda: PDF[: len(PDF) // 2], "uszkodzony"),
    "too many pages": (lambda: write_pdf([[]] * (limits.MOST_PAGES + 1)), "2 000 stron"),
    "too much text": (lambda: b"a" * (limits.MOST_CHARACTERS + 1), "10 000 000 znaków"),
    "too many lines": (lambda: b"a\n" * (limits.MOST_LINES + 1), "500 000 wierszy"),
    "too large": (lambda: bytes(limits.MOST_BYTES + 1), "100 MB"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_refused_in_one_line_that_names_the_cause(kind):
    make, cause = BAD_FILES[kind]
    with pytest.raises(RulebookError, match=cause) as refusal:
        extract(make(), "zasady")
    assert "\n" not in str(refusal.value)


def test_a_web_page_saved_as_a_pdf_is_a_broken_pdf():
    with pytest.raises(RulebookError, match="uszkodzony"):
        extract(b"<html>Nie znaleziono strony</html>", "zasady.PDF")


def test_a_piece_of_a_web_page_is_known_by_its_name():
    with pytest.raises(RulebookError, match="HTML"):
        extract(b"<h1>Ruch</h1><p>O jedno pole.</p>", "zasady.htm")


def test_too_many_passages_are_refused(monkeypatch):
    monkeypatch.setattr("rozjemca_corpus.imports.extraction.MOST_PASSAGES", 2)
    with pytest.raises(RulebookError, match="ponad 2 fragmentów"):
        extract(plain().encode(), "a.txt")


PIECES = st.sampled_from(
    [
        *("\n", "\n", "\n", "\n\n", "\f", " ", "     ", "\t", "-", "- ", "• ", ".", ":", "\xad"),
        *("1", "x2", "Strona 1", "RUCH", "Ruch", "ruch", "sie", "moze", "os6b", " – ", "# ", "|"),
        *("===", "---", "**", "```", "İ", "ß", "²", "¹", "😀", "\u0301", "Każda łódź płynie dalej"),
    ]
)


def check(data, name):
    with suppress(RulebookError):
        excerpts, _ = extract(data, name)
        assert excerpts
        for each in excerpts:
            assert each.title.strip()
            assert "\n" not in each.title
            assert each.text.strip()
            assert each.text.encode()


@settings(max_examples=300)
@given(st.lists(PIECES | st.text(max_size=3), max_size=60), st.sampled_from(["a.txt", "a.md"]))
def test_any_text_gives_passages_or_a_refusal(pieces, name):
    check("".join(pieces).encode(), name)


@given(st.binary(max_size=200))
def test_any_bytes_give_passages_or_a_refusal(data):
    check(data, "a.txt")


@given(
    st.lists(
        st.builds(
            Text,
            st.sampled_from([0, 30, 31, 200, 400]),
            st.integers(0, 12).map(lambda row: row * 9),
            st.sampled_from(["RUCH", "1", "-", "łódź płynie z wia-", "Koniec tury.", " ", "\x01"]),
            st.sampled_from([0, 0.2, 8, 14, 300]),
            st.booleans(),
        ),
        max_size=25,
    )
)
def test_any_page_gives_passages_or_a_refusal(page):
    check(write_pdf([page, page[::2]]), "a.pdf")
