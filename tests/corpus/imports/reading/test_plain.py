import itertools

import pytest

from tests.corpus.imports.rulebooks import CHAPTERS, items, plain, read

LINES = plain(width=22).strip().split("\n")


@pytest.mark.parametrize(
    "page_end", ["\n{n}\n\f", "\n\nStrona {n} z 3\n\n", "\n- {n} -\n", "\n\n{n}\n\n", "\n\f"]
)
def test_page_numbers_and_running_heads_are_dropped(page_end):
    text = "".join(
        "Żeglarze: zasady gry\n\n" + "\n".join(LINES[start : start + 14]) + page_end.format(n=n)
        for n, start in enumerate(range(0, len(LINES), 14), 1)
    )
    assert read(text) == items(CHAPTERS)


def test_columns_side_by_side_are_read_one_after_another():
    lines = plain(width=32).split("\n")
    rows = itertools.zip_longest(lines[:10], lines[10:20], lines[20:], fillvalue="")
    assert read("\n".join(f"{a:38}{b:38}{c}" for a, b, c in rows)) == items(CHAPTERS)


def test_a_blank_line_after_every_line_changes_nothing():
    assert read(plain().replace("\n", "\n\n")) == items(CHAPTERS)


def test_paragraphs_may_be_unwrapped():
    assert read(plain(width=1_000)) == items(CHAPTERS)


def test_one_huge_line_is_cut_at_its_headings():
    found = read(" ".join(plain().split() * 20))
    assert found == [(title, [" ".join(text)]) for title, text in CHAPTERS.items()] * 20


@pytest.mark.parametrize("unit", ["Gracz dobiera kartę. ", "sól ", "x"])
def test_a_huge_line_without_headings_is_cut_and_loses_nothing(unit):
    text = unit * 20_000
    found = read(text)
    assert max(len(title) for title, _ in found) <= 61
    assert max(len(" ".join(paragraphs)) for _, paragraphs in found) <= 2_500
    assert "".join("".join(p) for _, p in found).replace(" ", "") == text.replace(" ", "")
