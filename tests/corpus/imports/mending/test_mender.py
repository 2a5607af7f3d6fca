import pytest

from rozjemca_corpus.imports.extraction import extract
from tests.corpus.imports.rulebooks import CHAPTERS, NO_POLISH_LETTERS, TILES, plain

CLEAN = [
    plain(CHAPTERS | TILES),
    "RUCH\nTen gracz ma jedna karte.\n\n" + plain(),
    "RUCH\nTaka sama karta ze stosu to pole, a byt to nie los. Laska i sad to nazwy kart.",
    "SETUP\nEach player takes a mat, a pile of 6 tiles and a cafe token. Do not lose the sale. "
    "Roll 1d6; on a 6 pay $5 or 10¢ to the Pokémon's owner, so that no one can go twice.",
    "PRAVIDLA\nNa konce tahu si hráč vezme kartu a může ji hned zahrát, pokud se to hodí.",
    "REGELN\nJeder Spieler nimmt eine Karte, wenn sie oben liegt, und legt sie ab.",
]


def texts(text):
    return [(each.original, each.text) for each in extract(text.encode(), "a.txt")[0]]


@pytest.mark.parametrize("text", CLEAN)
def test_clean_text_is_untouched(text):
    for original, mended in texts(text):
        assert mended == original


@pytest.mark.parametrize(
    "damage", [NO_POLISH_LETTERS, str.maketrans("ąćęłńóśźżŚŻ", "g¢etn6szzSZ")], ids=["bare", "ocr"]
)
def test_lost_letters_come_back(damage):
    clean = plain(CHAPTERS | TILES)
    right = " ".join(text for text, _ in texts(clean)).split()
    original, mended = (
        " ".join(side).split() for side in zip(*texts(clean.translate(damage)), strict=True)
    )
    assert original == [word.translate(damage) for word in right]
    assert sum(map(str.__eq__, mended, right)) / len(right) >= 0.93


def test_titles_are_mended_too():
    excerpts, _ = extract(plain().translate(NO_POLISH_LETTERS).encode(), "a.txt")
    assert excerpts[0].title == "ŚWIAT GRY"


def test_neighbours_settle_words_that_are_right_either_way():
    raw = "Mowi sie, ze kazdy moze wziac ze stosu te karte albo taka sama plytke. Taka gra."
    assert texts(raw)[0][1] == (
        "Mówi się, że każdy może wziąć ze stosu tę kartę albo taką samą płytkę. Taka gra."
    )


def test_only_the_damaged_part_of_a_file_is_mended():
    clean = "POLE\nTen byt to mata, którą kładzie się na stół, żeby żetony się nie ślizgały.\n\n"
    english = "SUMMARY\nThe last sale is lost, so do not take a tile from the pile.\n\n"
    found = texts(clean + english + plain().translate(NO_POLISH_LETTERS))
    assert [original != mended for original, mended in found] == [False, False, True, True, True]


def test_numbers_dice_and_addresses_are_left_alone():
    kept = "5-6, 2k6, 16 i https://example.org/zasady/sie/wiecej"
    [(_, mended)] = texts(f"Jesli ktos moze, rzuca wiecej kosci: {kept}")
    assert mended == f"Jeśli ktoś może, rzuca więcej kości: {kept}"
