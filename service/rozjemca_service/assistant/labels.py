"""What a player is told of where a rule comes from, and of why there is no answer."""

from rozjemca_corpus.rule import Source
from rozjemca_corpus.search.question import Question
from rozjemca_engine.names import quoted

SOURCE_LABELS: dict[Source, str] = {
    "rulebook": "instrukcja",
    "base": "zasady podstawowe",
    "interpretation": "nasza interpretacja",
    "imported": "Twoja instrukcja",
}
_EMPTY = "Wpisz pytanie o zasady albo nazwę żetonu."
_UNKNOWN_NAME = "Rozjemca nie zna nazwy {}."
_UNCOVERED = (
    "Rozjemca nie znalazł zasady, która na to odpowiada. Zna zasady Neuroshimy Hex i ogólne zasady "
    "Boss Monstera, bez pojedynczych kart."
)


def source_label(source: Source, unconfirmed: bool) -> str:
    return SOURCE_LABELS[source] + (", niepotwierdzone" if unconfirmed else "")


def why_unanswered(question: Question) -> str:
    if not question.words:
        return _EMPTY
    unknown = (_UNKNOWN_NAME.format(quoted(word.written)) for word in question.unknown_names[:1])
    return " ".join((*unknown, _UNCOVERED))
