"""An imported rulebook and its passages."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath

from rozjemca_corpus.rule import Game
from rozjemca_corpus.search.words import fold

ID_PREFIX = "import."
_LONGEST_SLUG = 48


@dataclass(frozen=True, slots=True)
class Passage:
    id: str
    game: Game
    file: str
    title: str
    section: str | None
    """The heading that the title stands under."""
    page: int | None
    text: str
    """Mended, if it showed OCR damage. A blank line parts paragraphs."""
    original: str


@dataclass(frozen=True, slots=True)
class Book:
    file: str
    game: Game
    origin: str | None
    """A hash of the path that it came from, to tell a new copy from a namesake."""
    passages: tuple[Passage, ...]

    @property
    def key(self) -> str:
        return book_key(self.file, self.game)


def book_key(file: str, game: Game) -> str:
    """Names a book in ids and on disk. The hash parts names that fold alike."""
    return f"{_slug(PurePosixPath(file).stem) or 'plik'}-{digest(f'{game}/{file}')[:6]}"


def passage_ids(key: str, titles: Iterable[str]) -> list[str]:
    """Ids follow titles, so that an edit elsewhere in the file leaves them as they were."""
    uses: Counter[str] = Counter()
    ids = []
    for title in titles:
        slug = _slug(title) or "fragment"
        uses[slug] += 1
        ids.append(f"{ID_PREFIX}{key}.{slug}" + (f".{uses[slug]}" if uses[slug] > 1 else ""))
    return ids


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]


def _slug(text: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", fold(text)))[:_LONGEST_SLUG].strip("-")
