import pytest

from rozjemca_corpus.imports.extraction import extract
from tests.corpus.imports.rulebooks import CHAPTERS, TILES, items, plain, read, wrapped

WEATHER = {
    "Cisza": "żadna łódź nie rusza się do końca tury, chyba że ciągną ją woły albo cała załoga.",
    "Burza solna": "każdy oddział bez osłony dostaje ranę i cofa się o pole w stronę swojej bazy.",
    "Miraż": "gracz zamienia miejscami dwa zakryte znaczniki, nie pokazując ich przeciwnikowi.",
}


def tiles(card):
    return "".join(
        card.format(name=name, text=wrapped(text, 26), count=count)
        for count, (name, text) in zip((2, 1, 4, 1), TILES.items(), strict=True)
    )


NAME_BELOW = [
    "{count}\n{text}\n\n{name}\n\n",
    "{count}\n{text}\n{name}\n",
    "{text}\n{name}\n\n",
    "{text}\n\n{name} {count}\n\n",
    "{text}\n\n{name}\n{count}\n\n",
    "{text}\n\n{name}\n\n",
]
NAME_ABOVE = [
    "{name}\n{count}\n{text}\n\n",
    "{name}\n\n{count}\n{text}\n\n",
    "{count}\n{name}\n{text}\n\n",
    "{name} x{count}\n{text}\n",
    "{name}\n\n{text}\n\n{count}\n\n",
    "{name}\n\n{text}\n\n",
]


@pytest.mark.parametrize("card", NAME_BELOW + NAME_ABOVE)
def test_each_tile_is_one_passage_under_its_name(card):
    assert read(tiles(card)) == items(TILES)


@pytest.mark.parametrize("card", NAME_BELOW + NAME_ABOVE)
def test_tiles_may_follow_ordinary_chapters(card):
    assert read(plain() + tiles(card)) == items(CHAPTERS, TILES)


@pytest.mark.parametrize("card", NAME_BELOW[:3] + NAME_ABOVE)
def test_ordinary_chapters_may_follow_tiles(card):
    assert read(tiles(card) + "\n" + plain()) == items(TILES, CHAPTERS)


@pytest.mark.parametrize("card", [NAME_BELOW[0], *NAME_ABOVE])
def test_tiles_names_need_no_capitals(card):
    text = tiles(card)
    for name in TILES:
        text = text.replace(name, name.title())
    assert read(text) == [(name.title(), paragraphs) for name, paragraphs in TILES.items()]


def test_a_feature_without_a_full_stop_stays_in_its_tile():
    text = tiles("{name}\n{text}\n\n").replace("Pancerz.", "Pancerz")
    assert read(text)[0] == ("HARPUNNIK", [TILES["HARPUNNIK"][0], "Pancerz"])


def test_a_last_heading_with_no_text_does_not_turn_the_book_over():
    assert read(plain() + "NOTATKI\n") == items(CHAPTERS)


@pytest.mark.parametrize("entry", ["- {} x2 – {}", "• {}: {}", "{} – {}", "- {} x1 ? {}"])
def test_each_entry_of_a_list_of_terms_is_a_passage(entry):
    entries = [entry.format(*term) for term in WEATHER.items()]
    found = read(plain({"POGODA": ["Co turę losuje się pogodę.", *entries]}))
    assert [title for title, _ in found] == ["POGODA", *WEATHER]
    for (title, [text]), meaning in zip(found[1:], WEATHER.values(), strict=True):
        assert text.removeprefix(title).lstrip(" –:?") == meaning


def test_a_short_list_of_features_stays_whole():
    features = ["- Atak – wręcz.", "- Siła – 2.", "- Ruch – o pole."]
    assert read("KOTWICA\n" + "\n".join(features)) == [("KOTWICA", features)]


def test_a_title_is_its_own_heading_alone():
    text = "NOWE ZASADY\n\nWiatr\n" + wrapped(CHAPTERS["PORYWY WIATRU"], 50)
    [passage], _ = extract(text.encode(), "a.txt")
    assert (passage.title, passage.section) == ("Wiatr", "NOWE ZASADY")


def test_a_heading_may_take_two_lines():
    text = plain().replace("KONIEC REJSU", "PORADY DLA\nKAPITANA")
    assert read(text)[2][0] == "PORADY DLA KAPITANA"


@pytest.mark.parametrize(
    "titles",
    [
        ["FAZA 1", "FAZA 2", "FAZA 3"],
        ["1. Świat gry", "2. Porywy wiatru", "2.1. Koniec rejsu"],
        ["Świat gry", "Porywy wiatru", "Koniec rejsu"],
    ],
)
@pytest.mark.parametrize("blank_lines", [True, False])
def test_headings_keep_their_numbers_and_need_no_capitals(titles, blank_lines):
    text = plain(dict(zip(titles, CHAPTERS.values(), strict=True)))
    found = read(text if blank_lines else text.replace("\n\n", "\n"))
    assert [title for title, _ in found] == titles


def test_capitals_and_numbers_inside_a_sentence_stay_there():
    text = "KONIEC\nGra trwa, aż ktoś zbierze\n10\nbeczek albo straci\nOSTATNI\nżaglowiec."
    assert read(text)[0][1] == [
        "Gra trwa, aż ktoś zbierze 10 beczek albo straci OSTATNI żaglowiec."
    ]


def test_a_list_of_components_is_kept():
    parts = ["Plansza", "Cztery łodzie", "Chorągiewka", "Woreczek", "Instrukcja"]
    found = read("ELEMENTY GRY\n" + "\n".join(parts) + "\n\n" + plain())
    assert (found[0][0], " ".join(found[0][1])) == ("ELEMENTY GRY", " ".join(parts))
    assert found[1:] == items(CHAPTERS)


def test_the_publishers_notices_are_no_part_of_the_last_rule():
    notices = "Reklamacje: https://example.org/pomoc\n\n© 2020 Fala. Wszelkie prawa zastrzeżone."
    assert read(plain() + notices) == items(CHAPTERS)


def test_a_rule_that_gives_an_address_is_kept():
    rule = "Pełną listę odpowiedzi znajdziesz na https://example.org/faq."
    assert read(plain() + rule)[-1][1][-1] == rule
