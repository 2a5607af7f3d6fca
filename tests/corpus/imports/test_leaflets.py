"""The two real leaflets. They are the publishers' text, so only a few words are quoted."""

import re
import unicodedata

import pytest

from benchmarks.mending import shares_right
from benchmarks.pdf_writer import Text, write_pdf
from rozjemca_corpus.imports.extraction import extract
from tests.corpus.imports.rulebooks import read

# Each passage's title, first word and last word.
PARTYZANCI = """\
OPIS FABULARNY: Mówią maszynom
OPIS ARMII: Główną planszy
RADA TAKTYCZNA: Partyzanci armii
RADA TAKTYCZNA DLA PRZECIWNIKA: Plansza pułapek
Pułapki: Znaczniki wyłożenie
Uzbrojenie: Uzbrojenie planszy
Rozbrojenie: Rozbrojenie zasadami
Aktywacja: Aktywacja Pułapki
Pułapki: Nie wodne
Wycofanie: W dobierania
Ładunek Wybuchowy: Medyk itp
SZTAB: Ataki pułapek
ZWIADOWCA: Zwiększa jednostek
SZOFER: Każda Wytrzymałość
ZARZADCA BUNKRA: Wszczep Wytrzymałość
WYCOFANIE: W żeton
TAKTYKA: Żeton planszy
RUCH: Przesuń pole
BITWA: Rozpoczyna gracza
ASYSTENTKA DOKTORA: Obrót żetonie
DRON STRAZNIK: Uzbrojenie Sztabom
GUSTAV 2.0: Pancerz 1
SZALONY SID: Atak Pancerz
MEDYK: Jeśli ignorowane
USPIONY AGENT: Atak jednostek
CYBORG CHARLIE: Ataki Wytrzymałość
PROWOKATORKA: Ataki Pancerz
ZWIADOWCA WETERAN: Zwiększa jednostki
Mina: Mina Sztaby
Świder: Świder Podłoża
Zasłona dymna: Zasłona pułapkę
Medpack: Medpack dzieje
Sieć: Sieć gry
Wścieklizna: Wścieklizna gry
Paraliż: Paraliż gry
Wszczepy: Wszczepy armii"""


@pytest.fixture
def partyzanci(shared):
    return (shared / "rulebooks" / "neuroshima-hex-partyzanci.txt").read_text("utf-8")


@pytest.fixture
def boss_monster(shared):
    return shared / "rulebooks" / "boss-monster-5-6-graczy.txt"


def words(content):
    return [(title, re.findall(r"\w+", " ".join(text))) for title, text in read(content)]


def test_each_tile_and_trap_is_one_passage_under_its_name(partyzanci):
    assert [
        f"{title}: {text[0]} {text[-1]}" for title, text in words(partyzanci)
    ] == PARTYZANCI.splitlines()


def test_the_clean_leaflet_is_joined_and_not_mended(partyzanci):
    for passage in extract(partyzanci.encode(), "a.txt")[0]:
        assert passage.text == passage.original
        assert not re.search(r"\w-\s|(?<!\n)\n(?!\n)|  ", passage.text)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: unicodedata.normalize("NFD", text).encode("utf-8-sig"),
        lambda text: text.encode("cp1250"),
        lambda text: text.encode("iso8859-2", "replace"),
        lambda text: text.encode("iso8859-2", "ignore"),
        lambda text: text.encode("cp1250").decode("cp1252").encode(),
        lambda text: "\n".join(filter(str.strip, text.split("\n"))).encode(),
    ],
)
def test_every_saved_form_gives_the_same_passages(partyzanci, save):
    assert words(save(partyzanci)) == words(partyzanci)


def test_the_dump_poured_into_a_pdf_gives_the_same_passages(partyzanci):
    lines = partyzanci.replace("…", "...").replace("\xa0", " ").split("\n")
    pages = [
        [
            Text(20 + 290 * (place // 70), 50 + 10 * (place % 70), line, 6.5)
            for place, line in enumerate(lines[start : start + 140])
        ]
        for start in range(0, len(lines), 140)
    ]
    assert words(write_pdf(pages)) == words(partyzanci)


def test_the_ocr_leaflet_has_its_two_sections(boss_monster):
    assert [title for title, _ in read(boss_monster.read_bytes())] == [
        "Zmiany warunków zwycięstwa",
        "Zmiany w fazie przynęty",
    ]


def test_the_ocr_leaflet_is_mended(boss_monster):
    before, after, _ = shares_right(boss_monster)
    assert before < 0.7
    assert after >= 0.98
