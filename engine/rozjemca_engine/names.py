"""Names as people type them: any case, with or without diacritics, in Polish or English."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

_SEPARATORS = re.compile(r"[\W_]+")
_LONGEST_NEAR_MISS = 80


def slug(name: str) -> str:
    """Fold a name: "Dron Strażnik" becomes "dron-straznik"."""
    # "ł" has no decomposed form.
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ł", "l"))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _SEPARATORS.sub("-", plain).strip("-")


def nearest(name: str, candidates: Iterable[str], least_score: int = 70) -> str | None:
    """The candidate that a mistyped name most likely meant."""
    # Only errors need rapidfuzz, so commands start without it.
    from rapidfuzz import fuzz, process

    names = tuple(candidates)
    typed = slug(name[:_LONGEST_NEAR_MISS])
    match = process.extractOne(typed, _slugs(names), scorer=fuzz.ratio, score_cutoff=least_score)
    return names[match[2]] if match else None


@lru_cache(maxsize=64)
def _slugs(names: tuple[str, ...]) -> list[str]:
    return [slug(name) for name in names]


def quoted(text: str) -> str:
    """A user's text in Polish quotes, short and printable enough for an error message."""
    shown = "".join(sign if sign.isprintable() else "\ufffd" for sign in text[:_LONGEST_NEAR_MISS])
    return f"„{shown}{'…' if len(text) > _LONGEST_NEAR_MISS else ''}”"


class Vocabulary:
    """A closed set of names, each with the other spellings that mean it."""

    def __init__(self, unknown: str, spellings: Mapping[str, Iterable[str]]) -> None:
        """`unknown` opens the error message, as in "Nieznana pułapka"."""
        self.names = tuple(spellings)
        self._unknown = unknown
        self._by_spelling = {
            spelling: name
            for name, others in spellings.items()
            for spelling in (name, slug(name), *map(slug, others))
        }

    def get(self, text: str) -> str | None:
        return self._by_spelling.get(text) or self._by_spelling.get(slug(text))

    def resolve(self, text: str) -> str:
        """The name that `text` means, or a ValueError that offers the likely one."""
        if name := self.get(text):
            return name
        if likely := nearest(text, self._by_spelling):
            hint = f"Czy chodziło o {quoted(self._by_spelling[likely])}?"
        else:
            hint = f"Dozwolone wartości: {', '.join(self.names)}."
        raise ValueError(f"{self._unknown}: {quoted(text)}. {hint}")
