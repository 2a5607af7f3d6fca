"""Why a question gets no answer, in Polish."""

from collections.abc import Sequence

from rozjemca_corpus.search.scope import Gap
from rozjemca_engine.polish import listed

_REASONS = {
    "empty": "Wpisz pytanie o zasady albo nazwę żetonu.",
    "army": "Rozjemca nie zna zasad armii {subject}. Armie, które zna, to {armies}.",
    "other-game": "To pytanie o inną grę. Rozjemca zna tylko Neuroshimę Hex i Boss Monstera.",
    "topic": "Zasady, które zna Rozjemca, nie odpowiadają na pytania o {subject}.",
    "no-match": (
        "Rozjemca nie znalazł zasady, która na to odpowiada. Zna Neuroshimę Hex ({armies}) oraz "
        "ogólne zasady Boss Monstera, bez pojedynczych kart."
    ),
}


def reason(gap: Gap, armies: Sequence[str]) -> str:
    return _REASONS[gap.ground].format(subject=gap.subject, armies=listed(armies))
