import re
import textwrap

import pytest

from benchmarks.pdf_writer import Text, write_pdf
from rozjemca_corpus.imports.extraction import extract
from tests.corpus.imports.rulebooks import CHAPTERS, TILES, items, plain, read


def columns(text, count, height):
    """The text's lines, poured into columns of `height` lines."""
    lines = text.strip().split("\n")
    assert height * (count - 1) < len(lines) <= height * count
    return [
        Text(30 + 180 * (place // height), 100 + 10 * (place % height), line)
        for place, line in enumerate(lines)
        if line
    ]


THREE_COLUMNS = columns(plain(width=32), 3, 10)


@pytest.mark.parametrize(
    "order",
    [lambda text: (text.x, text.y), lambda text: (text.y, text.x), lambda text: (-text.x, -text.y)],
    ids=["by column", "across the page", "backwards"],
)
def test_columns_are_read_by_their_place_on_the_page(order):
    assert read(write_pdf([sorted(THREE_COLUMNS, key=order)])) == items(CHAPTERS)


def test_a_page_turned_sideways_reads_the_same():
    assert read(write_pdf([THREE_COLUMNS], sideways=True)) == items(CHAPTERS)


def test_text_across_the_page_is_read_before_and_after_the_columns():
    note = "Ten akapit biegnie przez całą szerokość strony, ponad wszystkimi trzema łamami tekstu."
    page = [
        Text(30, 50, "Wstęp", 14),
        Text(30, 65, note),
        *THREE_COLUMNS,
        Text(30, 230, "Dodatek", 14),
        Text(30, 245, note),
    ]
    assert read(write_pdf([page])) == [("Wstęp", [note]), *items(CHAPTERS), ("Dodatek", [note])]


def test_a_table_is_read_by_rows():
    rows = [("Dwóch graczy", "Osiem beczek"), ("Trzech graczy", "Sześć beczek")] * 2
    cells = [
        Text(x, 70 + 10 * place, cell)
        for place, row in enumerate(rows)
        for x, cell in zip((30, 200), row, strict=True)
    ]
    [(_, paragraphs)] = read(write_pdf([[Text(30, 50, "Zapasy", 14), *cells]]))
    assert " ".join(paragraphs) == " ".join(cell for row in rows for cell in row)


def test_heads_feet_and_numbers_are_dropped_and_a_sentence_crosses_the_page():
    lines = plain(width=32).strip().split("\n")
    pages = [
        [
            Text(30, 30, "Żeglarze: zasady gry"),
            *(Text(30, 100 + 10 * n, line) for n, line in enumerate(lines[start : start + 10])),
            Text(30, 800, f"Wydawnictwo Fala {start // 10 + 7}"),
        ]
        for start in range(0, len(lines), 10)
    ]
    excerpts, _ = extract(write_pdf(pages), "a.pdf")
    assert [(each.title, each.text.split("\n\n")) for each in excerpts] == items(CHAPTERS)
    assert [each.page for each in excerpts] == [1, 1, 3]


def test_a_head_that_changes_with_the_chapter_is_known_by_its_page_number():
    pages = [
        [
            Text(30, 30, f"Rozdział: {title.lower()}"),
            Text(550, 30, str(number)),
            Text(30, 80, title),
            Text(30, 90, "Łódź płynie z wiatrem."),
        ]
        for number, title in enumerate(CHAPTERS, 4)
    ]
    assert read(write_pdf(pages)) == [(title, ["Łódź płynie z wiatrem."]) for title in CHAPTERS]


def test_a_numbered_heading_on_each_page_is_no_running_head():
    [text] = CHAPTERS["KONIEC REJSU"]
    body = [Text(30, 80 + 10 * n, line) for n, line in enumerate(textwrap.wrap(text, 40))]
    pages = [[Text(30, 50, f"ROZDZIAŁ {number}"), *body] for number in range(1, 6)]
    assert read(write_pdf(pages)) == [(f"ROZDZIAŁ {number}", [text]) for number in range(1, 6)]


@pytest.mark.parametrize("style", [{"size": 11}, {"bold": True}])
@pytest.mark.parametrize("name_below", [False, True])
def test_type_marks_a_heading_above_or_below_its_text(style, name_below):
    page, y = [], 50
    for name, paragraphs in TILES.items():
        lines = [(line, {}) for text in paragraphs for line in textwrap.wrap(text, 40)]
        lines.insert(len(lines) if name_below else 0, (name.capitalize(), style))
        for line, type_ in lines:
            page.append(Text(30, y := y + 11, line, **type_))
        y += 15
    found = [(title, " ".join(text)) for title, text in read(write_pdf([page]))]
    assert found == [(name.capitalize(), " ".join(text)) for name, text in TILES.items()]


def test_a_word_broken_at_the_end_of_a_line_is_joined():
    page = [Text(30, 50, "Kapitan wybiera naj-"), Text(30, 60, "krótszą drogę.")]
    assert read(write_pdf([page]))[0][1] == ["Kapitan wybiera najkrótszą drogę."]


def test_pages_without_text_are_named():
    assert extract(write_pdf([[], THREE_COLUMNS, []]), "a.pdf")[1] == [1, 3]


def column(*lines):
    """Each line is its text, its size, whether it is bold, and the blank lines above it."""
    y, page = 40, []
    for text, size, bold, blanks in lines:
        y += size * 1.2 + blanks * 10
        page.append(Text(30, y, text, size, bold))
    return extract(write_pdf([page]), "a.pdf")[0]


PROSE = [
    ("Łódź płynie zawsze z wiatrem, o tyle pól, ile ma żagli, chyba", 8, False, 0),
    ("że na jej drodze leży mielizna albo stoi już jakaś inna łódź.", 8, False, 0),
]


def test_a_chapter_keeps_its_number_and_its_rules_their_bold_first_lines():
    [passage] = column(
        ("4.0", 24, True, 0),
        ("ŻEGLUGA", 13, True, 0),
        *PROSE,
        ("[4.1] Kapitan, któremu nie uda się zwrot, czeka aż do końca", 8, True, 1),
        ("RUNDY i nie może w tym czasie ani łowić, ani handlować solą.", 8, False, 0),
    )
    assert passage.title == "4.0 ŻEGLUGA"
    assert re.search(r"\n\n\[4\.1\] Kapitan.* końca RUNDY", passage.text)


def test_a_plain_label_above_bold_names_opens_a_list_of_its_own():
    passages = column(
        ("Koniec rejsu", 16, True, 0),
        *PROSE,
        ("Spis załogi", 8, False, 3),
        ("Bosman", 8, True, 0),
        *PROSE,
        ("Kuk", 8, True, 1),
        *PROSE,
    )
    assert [(each.section, each.title) for each in passages] == [
        (None, "Koniec rejsu"),
        ("Spis załogi", "Bosman"),
        ("Spis załogi", "Kuk"),
    ]
