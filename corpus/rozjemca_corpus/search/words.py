"""Words as players type them: any case, with or without diacritics, in any inflection."""

import re
import unicodedata
from functools import lru_cache

# Combining marks belong to their word, and a soft hyphen does not end one.
WORD = re.compile(r"\d+|(?:[^\W\d_][\u0300-\u036f\xad]*)+")

_SENTENCE_BREAK = re.compile(r"(?<=[.!?])(?<!\bnp\.)\s+(?=[„(]?[A-ZĄĆĘŁŃÓŚŹŻ])|\n")
_MARKS = re.compile(r"[\u0300-\u036f\xad]")
_INFLECTION = re.compile(
    r"(?<=...)(?:i?(?:ami|ach|ego|emu|ej|om|ow|em|[aeiou])|owie?|[iy](?:mi?|ch)"
    r"|[aeiy](?:sz|my|cie)|ismy|am|es|y)$"
)
_DERIVATION = re.compile(r"(?<=....)(?:(?:ow|[iy]w|i?)a[cln]|[ieyo][cln]|[ua]j(?:ac)?|ow)$")
# Sounds that an ending changes: szofer and szoferze, Asystentka and Asystentce, klocek and klocka.
_SOFTENED = {"rze": "r", "dzie": "d", "cie": "t", "ce": "k", "ek": "k"}
_SOFT_ENDING = re.compile(r"(?<=...)(?:rze|dzie|ek|(?<=[kn])cie|(?<=[rty])ce)$")


def fold(text: str) -> str:
    """Lower the case and drop the diacritics: "Ładunek" becomes "ladunek"."""
    if text.isascii():
        return text.lower()
    # "ł" has no decomposed form.
    return _MARKS.sub("", unicodedata.normalize("NFKD", text).casefold().replace("ł", "l"))


@lru_cache(maxsize=16_384)
def stem(folded: str) -> str:
    """Cut a folded word's Polish endings: "ustawieniem" and "ustawić" both give "ustaw"."""
    hard = _SOFT_ENDING.sub(lambda ending: _SOFTENED[ending[0]], folded)
    return _DERIVATION.sub("", _INFLECTION.sub("", hard)).removesuffix("i") or folded


def stems(text: str) -> list[str]:
    return [stem(fold(word)) for word in WORD.findall(text)]


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_BREAK.split(text) if sentence.strip()]
