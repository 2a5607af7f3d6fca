"""What a player is told of where a rule comes from."""

from rozjemca_corpus.rule import Source

SOURCE_LABELS: dict[Source, str] = {
    "rulebook": "instrukcja",
    "base": "zasady podstawowe",
    "interpretation": "nasza interpretacja",
    "imported": "Twoja instrukcja",
}


def source_label(source: Source, unconfirmed: bool) -> str:
    return SOURCE_LABELS[source] + (", niepotwierdzone" if unconfirmed else "")
