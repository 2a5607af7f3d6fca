"""The imported books as a running service sees them: always as they stand in the store."""

import logging
import threading
from functools import cache, cached_property
from pathlib import Path

from whoosh.filedb.filestore import Storage
from whoosh.query import Or, Term
from whoosh.reading import MultiReader
from whoosh.searching import Searcher

from rozjemca_corpus.imports.bearing import Bearing, PassageHit, judged
from rozjemca_corpus.imports.book import ID_PREFIX, Book, Passage
from rozjemca_corpus.imports.index import FIELD, open_index
from rozjemca_corpus.imports.limits import RulebookError
from rozjemca_corpus.imports.matching import best_match, query_for
from rozjemca_corpus.imports.store import Signature, Store, UnreadableBookError
from rozjemca_corpus.imports.terms import passage_terms
from rozjemca_corpus.rule import Game, Rule

__all__ = ["Bearing", "PassageHit", "Shelf"]

_CANDIDATES = 20
_MOST_TERMS = 24
_SMALLEST_SAMPLE = 20

logger = logging.getLogger(__name__)


class _OpenBook:
    def __init__(self, book: Book, index_folder: Path) -> None:
        self.book = book
        self.by_id = {passage.id: passage for passage in book.passages}
        self._index_folder = index_folder

    @cached_property
    def index(self) -> Storage:
        return open_index(self._index_folder, self.book.passages)


class _View:
    """Some of the books, as they stood at one moment, searched as one."""

    def __init__(self, books: list[_OpenBook]) -> None:
        self.books = books
        self.passages = [passage for each in books for passage in each.book.passages]
        # A searcher that threads use at once gives wrong hits without an error.
        self._lock = threading.Lock()

    @cached_property
    def _searcher(self) -> Searcher:
        return Searcher(MultiReader([each.index.open_index().reader() for each in self.books]))

    def share(self, term: str) -> float:
        """The share of passages that have the term. A few notes make no word common."""
        with self._lock:
            uses: int = self._searcher.doc_frequency(FIELD, term) if self.books else 0
        return uses / max(len(self.passages), _SMALLEST_SAMPLE)

    def best(self, text: str, limit: int) -> list[Passage]:
        shares = {term: self.share(term) for term in dict.fromkeys(passage_terms(text))}
        # The commonest words of a long text would cost most and change least.
        terms = sorted(filter(shares.get, shares), key=shares.__getitem__)[:_MOST_TERMS]
        if not terms:
            return []
        with self._lock:
            hits = self._searcher.search(Or([Term(FIELD, term) for term in terms]), limit=limit)
            return [self.passages[hit.docnum] for hit in hits]


class Shelf:
    """Safe to share between threads. Every call first looks for changes in the store."""

    def __init__(self, data: Path | None = None) -> None:
        self._store = Store(data)
        self._opened: dict[tuple[str, Signature], _OpenBook | None] = {}
        self._views: dict[Game | None, _View] = {}
        self._lock = threading.Lock()

    def passages(self, game: Game | None = None) -> list[Passage]:
        """By file name, then in the file's order."""
        return list(self._view(game).passages)

    def get(self, passage_id: str) -> Passage | None:
        books = self._view(None).books if passage_id.startswith(ID_PREFIX) else []
        return next((each.by_id[passage_id] for each in books if passage_id in each.by_id), None)

    def search(self, text: str, game: Game | None = None, limit: int = 10) -> list[PassageHit]:
        """The passages for a question as typed, each with its bearing, the strongest first."""
        view = self._view(game)
        return judged(text, view.best(text, max(limit, _CANDIDATES)), view.share)[:limit]

    def passage_for(self, rule: Rule) -> Passage | None:
        """The passage that says what one of our rules says, if any does."""
        return best_match(rule, self._view(rule.game).best(query_for(rule), _CANDIDATES))

    def knows(self, word: str) -> bool:
        """Whether some passage has the word, in any form."""
        return any(map(self._view(None).share, passage_terms(word)))

    def _view(self, game: Game | None) -> _View:
        with self._lock:
            stored = self._signatures().items()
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

    def _signatures(self) -> dict[str, Signature]:
        """Our own rules are still served when the data folder cannot be read."""
        try:
            return self._store.signatures()
        except RulebookError:
            _warn_once(self._store.folder)
            return {}

    def _open(self, key: str) -> _OpenBook | None:
        try:
            return _OpenBook(self._store.read(key), self._store.index_folder(key))
        except UnreadableBookError:
            _warn_once(self._store.folder / f"{key}.json")
            return None


@cache
def _warn_once(path: Path) -> None:
    logger.warning("%r cannot be read; `rozjemca imports` says why.", str(path))
