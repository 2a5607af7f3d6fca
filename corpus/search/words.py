"""Words as players type them: any case, with or without diacritics, in any inflection."""

import re
import unicodedata
from functools import lru_cache

# Combining marks belong to their word, and a soft hyphen does not end one.
WORD = re.compile(r"\d+|(?:[^\W\d_][\u0300-\u036f\xad]*)+")

_MARKS = re.compile(r"[\u0300-\u036f\xad]")
_INFLECTION = re.compile(
    r"(?<=...)(?:i?(?:ami|ach|ego|emu|ej|om|ow|em|[aeiou])|owie?|[iy](?:mi?|ch)"
    r"|[aeiy](?:sz|my|cie)|ismy|am|es|y)$"
)
_DERIVATION = re.compile(r"(?<=....)(?:(?:ow|[iy]w|i?)a[cln]|[ieyo][cln]|[ua]j(?:ac)?|ow)$")


def fold(text: str) -> str:
    """Lower the case and drop the diacritics: "Ładunek" becomes "ladunek"."""
    if text.isascii():
        return text.lower()
    # "ł" has no decomposed form.
    return _MARKS.sub("", unicodedata.normalize("NFKD", text).casefold().replace("ł", "l"))


@lru_cache(maxsize=16_384)
def stem(folded: str) -> str:
    """Cut a folded word's Polish endings: "ustawieniem" and "ustawić" both give "ustaw"."""
    return _DERIVATION.sub("", _INFLECTION.sub("", folded)).removesuffix("i") or folded
