import pytest

from tests.corpus.imports.rulebooks import CHAPTERS, items, plain, read

MARKDOWN = """\
---
title: Żeglarze
---
# Żeglarze

<!-- do poprawy -->
## Ruch *po* soli {#ruch}
Każda **łódź** płynie [z wiatrem](https://example.org/wiatr), naj-
dalej o `dwa` pola. ![mapa](mapa.png)

1. Obróć chorągiewkę.
2. Przesuń łódź.

Walka
-----

> Remis wygrywa <b>obrońca</b>.

| Broń | Siła |
|---|---|
| harpun | 2 |

**Koniec gry**

```
# beczki: 10
```
"""


@pytest.mark.parametrize("name", ["zasady.md", "ZASADY.MARKDOWN", "stdin"])
def test_markup_gives_the_structure_and_leaves_the_text(name):
    assert read(MARKDOWN, name) == [
        (
            "Ruch po soli",
            [
                "Każda łódź płynie z wiatrem, najdalej o dwa pola.",
                "1. Obróć chorągiewkę.",
                "2. Przesuń łódź.",
            ],
        ),
        ("Walka", ["Remis wygrywa <b>obrońca</b>.", "Broń | Siła", "harpun | 2"]),
        ("Koniec gry", ["# beczki: 10"]),
    ]


def test_a_markdown_heading_never_names_the_text_above_it():
    assert read("Wstępne słowo.\n\n# Ruch\n\nO pole.\n\n# Walka\n", "a.md") == [
        ("Wstępne słowo", ["Wstępne słowo."]),
        ("Ruch", ["O pole."]),
    ]


def test_plain_text_named_as_markdown_is_read_by_its_layout():
    assert read(plain(), "zasady.md") == items(CHAPTERS)
