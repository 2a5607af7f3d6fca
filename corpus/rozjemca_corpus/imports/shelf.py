"""The imported books as a running service sees them: always as they stand in the store."""

import logging
import threading
from functools import cached_property
from pathlib import Path

from rozjemca_corpus.imports.book import ID_PREFIX, Book, Passage
from rozjemca_corpus.imports.index import BookIndex, open_index
from rozjemca_corpus.imports.matching import best_match, query_for
from rozjemca_corpus.imports.ranking import PassageHit, Ranking
from rozjemca_corpus.imports.store import Signature, Store, UnreadableBookError
from rozjemca_corpus.imports.terms import passage_terms
from rozjemca_corpus.rule import Game, Rule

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


class _View:
    """Some of the books, as they stood at one moment."""

    def __init__(self, books: list[_OpenBook]) -> None:
        self.books = books

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking([(each.book.passages, each.index()) for each in self.books])


class Shelf:
    """Safe to share between threads. Every call first looks for changes in the store."""

    def __init__(self, data: Path | None = None) -> None:
        self._store = Store(data)
        self._opened: dict[tuple[str, Signature], _OpenBook | None] = {}
        self._views: dict[Game | None, _View] = {}
        self._lock = threading.Lock()

    def passages(self, game: Game | None = None) -> list[Passage]:
        """By file name, then in the file's order."""
        return [passage for each in self._view(game).books for passage in each.book.passages]

    def get(self, passage_id: str) -> Passage | None:
        books = self._view(None).books if passage_id.startswith(ID_PREFIX) else []
        return next((each.by_id[passage_id] for each in books if passage_id in each.by_id), None)

    def search(self, text: str, game: Game | None = None, limit: int = 10) -> list[PassageHit]:
        view = self._view(game)
        return view.ranking.best(passage_terms(text), limit) if view.books else []

    def passage_for(self, rule: Rule) -> Passage | None:
        """The passage that says what one of our rules says, if any does."""
        hits = self.search(query_for(rule), rule.game, _MATCH_CANDIDATES)
        return best_match(rule, [hit.passage for hit in hits]) if hits else None

    def knows(self, word: str) -> bool:
        """Whether some passage has the word, in any form."""
        view = self._view(None)
        # The last term is the word's own stem, and not a concept that it shares.
        return bool(view.books) and any(map(view.ranking.has, passage_terms(word)[-1:]))

    def _view(self, game: Game | None) -> _View:
        with self._lock:
            stored = self._store.signatures().items()
            if stored != self._opened.keys():
                self._opened = {
                    entry: self._opened[entry] if entry in self._opened else self._open(entry[0])
                    for entry in sorted(stored)
                }
                self._views = {}
            if game not in self._views:
                books = filter(None, self._opened.values())
                self._views[game] = _View([b for b in books if game in (None, b.book.game)])
            return self._views[game]

    def _open(self, key: str) -> _OpenBook | None:
        try:
            return _OpenBook(self._store.read(key), self._store.index_folder(key))
        except UnreadableBookError:
            logger.warning("The import %r cannot be read; `rozjemca imports` says why.", key)
            return None
