import unicodedata

import pytest

from rozjemca_corpus.imports.reading.decoding import decode
from tests.corpus.imports.rulebooks import plain

TEXT = plain() + "Źdźbło i ĄĆĘŁŃÓŚŹŻ.\n"


def misread(data, code_page):
    return "".join(bytes([byte]).decode(code_page, "ignore") or chr(byte) for byte in data)


SAVED = {
    **{
        encoding: TEXT.encode(encoding)
        for encoding in (
            *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
            *("cp1250", "iso8859-2", "cp852", "mac-latin2"),
        )
    },
    "big-endian with a mark": ("\ufeff" + TEXT).encode("utf-16-be"),
    "two marks": ("\ufeff" + TEXT).encode("utf-8-sig"),
    "decomposed": unicodedata.normalize("NFD", TEXT).encode(),
    "CRLF": TEXT.replace("\n", "\r\n").encode("cp1250"),
    "CR": TEXT.replace("\n", "\r").encode(),
    "CRLF converted twice": TEXT.replace("\n", "\r\r\n").encode(),
    "1250 read as 1252": misread(TEXT.encode("cp1250"), "cp1252").encode(),
    "1250 read as 1252, in UTF-16": misread(TEXT.encode("cp1250"), "cp1252").encode("utf-16"),
    "1250 read as Latin-1": misread(TEXT.encode("cp1250"), "latin-1").encode(),
    "8859-2 read as 1252": misread(TEXT.encode("iso8859-2"), "cp1252").encode(),
    "UTF-8 read as 1252": misread(TEXT.encode("utf-8-sig"), "cp1252").encode(),
    "UTF-8 read as 1250": misread(TEXT.encode(), "cp1250").encode(),
    "half UTF-8, half 1250": plain().encode() + TEXT.removeprefix(plain()).encode("cp1250"),
    "DOS end mark": TEXT.encode() + b"\x1a",
    "padded with zeros": TEXT.encode("utf-16") + bytes(400),
    "8859-2 read as 1250": misread(TEXT.encode("iso8859-2"), "cp1250").encode(),
    "hard spaces and soft hyphens": TEXT.replace(" z ", "\xa0z\xa0")
    .replace("Hand", "Hand\xad")
    .encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_way_of_saving_gives_the_same_text(form):
    assert decode(SAVED[form]) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "The señor pays £5 for 2 m³ of æther — that’s the café’s “déjà vu” rule.",
        "Même la sœur du maître doit être prête à jouer. ¿Cuántos años?",
        "Größere Würfel zählen für zwei Spieler.",
    ],
)
def test_western_text_is_not_taken_for_misread_polish(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["cp1250", "iso8859-2", "utf-16", "utf-16-le", "utf-8"])
@pytest.mark.parametrize(
    "text", ["Sieć trzyma wroga.", "Siłą łodzi jest żagiel.", "Weź pięć kart.", "PUŁAPKI I ŚWIDER"]
)
def test_a_file_of_a_few_words_is_read_right(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_file_cut_in_the_middle_of_a_letter_keeps_the_rest():
    assert decode("Żółć, gęślą jaźń".encode()[:-1]) == "Żółć, gęślą jaź\ufffd"


def test_control_signs_and_direction_marks_are_dropped():
    text = "Pierwszy \x1b[31mgracz\x1b[0m\x07 dobiera \u202epięć kart i ﬁgurkę."
    assert decode(text.encode()) == "Pierwszy gracz dobiera pięć kart i figurkę."
