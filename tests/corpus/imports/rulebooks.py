"""A made-up army's rulebook, in the shapes that real files have."""

import textwrap

from rozjemca_corpus.imports.extraction import extract
from rozjemca_corpus.imports.importer import import_rulebook

CHAPTERS = {
    "ŚWIAT GRY": [
        "Żeglarze od pokoleń krążą po wyschniętym morzu na łodziach z kołami. Handlują solą, "
        "a gdy źródła wysychają, ruszają na wojnę z każdym, kto stanie im na drodze.",
    ],
    "PORYWY WIATRU": [
        "Na początku tury gracz obraca chorągiewkę o jedną krawędź. Każdy żaglowiec może "
        "przesunąć się o pole w stronę, którą ona wskazuje.",
        "Porywy nie działają podczas walki, a ich kierunku nie wolno zmienić dwa razy z rzędu.",
    ],
    "KONIEC REJSU": [
        "Rejs kończy się, kiedy któryś z graczy dobierze ostatnią płytkę. Wygrywa ten, kto "
        "zgromadził więcej beczek soli, a przy równej liczbie młodszy kapitan.",
    ],
}
TILES = {
    "HARPUNNIK": ["Przyciąga wskazanego wroga o jedno pole bliżej siebie.", "Pancerz."],
    "STARY BOSMAN": ["Sąsiednie oddziały uderzają mocniej, dopóki stoją pod żaglem."],
    "KOTWICA": ["Atak wręcz.", "Zatrzymuje każdy pojazd, który wjedzie na pole przed nią."],
    "LATARNIA 2.0": ["Odsłania zakryte znaczniki na całej długości swojej linii."],
}
NO_POLISH_LETTERS = str.maketrans("ąćęłńóśźżĄĆĘŁŃÓŚŹŻ", "acelnoszzACELNOSZZ")


def wrapped(paragraphs, width):
    return "\n\n".join(textwrap.fill(paragraph, width) for paragraph in paragraphs)


def plain(sections=CHAPTERS, width=50):
    return "".join(f"{title}\n{wrapped(text, width)}\n\n" for title, text in sections.items())


def read(content, name="zasady.txt"):
    """Each passage's title and paragraphs."""
    data = content.encode() if isinstance(content, str) else content
    return [(each.title, each.text.split("\n\n")) for each in extract(data, name)[0]]


def items(*groups):
    return [item for group in groups for item in group.items()]


def imported(text=None, name="zeglarze.txt", game="neuroshima-hex", **options):
    return import_rulebook((text or plain()).encode(), name=name, game=game, **options)
