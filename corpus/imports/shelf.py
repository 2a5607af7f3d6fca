"""The imported books as a running service sees them: always as they stand in the store."""

import logging
import threading
from pathlib import Path

from corpus.imports.book import ID_PREFIX, Book, Passage
from corpus.imports.index import BookIndex, open_index
from corpus.imports.matching import best_match, query_for
from corpus.imports.ranking import PassageHit, rank
from corpus.imports.store import Signature, Store, UnreadableBookError
from corpus.imports.terms import passage_terms
from corpus.rule import Game, Rule

__all__ = ["PassageHit", "Shelf"]

_MATCH_CANDIDATES = 20

logger = logging.getLogger(__name__)


class _OpenBook:
    def __init__(self, book: Book, index_folder: Path) -> None:
        self.book = book
        self.by_id = {passage.id: passage for passage in book.passages}
        self._index_folder = index_folder
        self._index: BookIndex | None = None
        self._lock = threading.Lock()

    def index(self) -> BookIndex:
        with self._lock:
            self._index = self._index or open_index(self._index_folder, self.book.passages)
            return self._index


class Shelf:
    """Safe to share between threads. Every call first looks for changes in the store."""

    def __init__(self, data: Path | None = None) -> None:
        self._store = Store(data)
        self._opened: dict[tuple[str, Signature], _OpenBook | None] = {}
        self._lock = threading.Lock()

    def passages(self, game: str | None = None) -> list[Passage]:
        """By file name, then in the file's order."""
        return [passage for each in self._books(game) for passage in each.book.passages]

    def get(self, passage_id: str) -> Passage | None:
        books = self._books(None) if passage_id.startswith(ID_PREFIX) else []
        return next((each.by_id[passage_id] for each in books if passage_id in each.by_id), None)

    def search(self, text: str, game: str | None = None, limit: int = 10) -> list[PassageHit]:
        books = [(each.book.passages, each.index()) for each in self._books(game)]
        return rank(books, passage_terms(text), limit) if books else []

    def passage_for(self, rule: Rule) -> Passage | None:
        """The passage that says what one of our rules says, if any does."""
        hits = self.search(query_for(rule), rule.game, _MATCH_CANDIDATES)
        return best_match(rule, [hit.passage for hit in hits])

    def matching(self, game: Game, title: str, text: str) -> Passage | None:
        rule = Rule(id="a.b", game=game, title=title, source="rulebook", where="-", text=text)
        return self.passage_for(rule)

    def knows(self, word: str) -> bool:
        """Whether some passage has the word, in any form."""
        books = self._books(None)
        # The last term is the word's own stem, and not a concept that it shares.
        terms = passage_terms(word)[-1:] if books else []
        return any(each.index().uses(term) for each in books for term in terms)

    def _books(self, game: str | None) -> list[_OpenBook]:
        with self._lock:
            stored = self._store.signatures().items()
            if stored != self._opened.keys():
                self._opened = {
                    entry: self._opened[entry] if entry in self._opened else self._open(entry[0])
                    for entry in sorted(stored)
                }
            return [
                each for each in self._opened.values() if each and game in (None, each.book.game)
            ]

    def _open(self, key: str) -> _OpenBook | None:
        try:
            return _OpenBook(self._store.read(key), self._store.index_folder(key))
        except UnreadableBookError:
            logger.warning("The import %r cannot be read; `rozjemca imports` says why.", key)
            return None
