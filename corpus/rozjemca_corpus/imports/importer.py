"""Importing a rulebook: read it, index it, and only then touch the store."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Literal

from rozjemca_corpus.imports.book import Book, Passage, book_key, digest, passage_ids
from rozjemca_corpus.imports.extraction import Excerpt, extract
from rozjemca_corpus.imports.index import build_index, save_index
from rozjemca_corpus.imports.limits import RulebookError
from rozjemca_corpus.imports.names import numbered_names, shown_name
from rozjemca_corpus.imports.store import DAMAGED, Store
from rozjemca_corpus.rule import Game

Stage = Literal["reading", "indexing"]
Progress = Callable[[Stage, int, int], None]
"""Hears the stage, how much of it is done, and of how much."""


@dataclass(frozen=True, slots=True)
class Imported:
    book: Book
    replaced: bool
    renamed: bool
    """Another file already had its name."""
    blank_pages: list[int]


def import_rulebook(
    data: bytes,
    *,
    name: str,
    game: Game,
    path: Path | None = None,
    store: Store | None = None,
    progress: Progress = lambda *_: None,
) -> Imported:
    """Raises RulebookError, and then the store is as it was. `path` is where the file lies."""
    store = store or Store()
    excerpts, blank_pages = extract(data, path.name if path else name, partial(progress, "reading"))
    origin = digest(str(path.resolve())) if path else None
    wanted = _book(shown_name(name), game, origin, excerpts)
    index = build_index(wanted.passages, partial(progress, "indexing"))
    with store.writing():
        stored, faults = store.contents()
        earlier = _earlier_copies(wanted, stored)
        taken = {book.file for book in stored if book.game == game and book not in earlier}
        kept = [book.file for book in earlier if book.game == game]
        free = (file for file in numbered_names(wanted.file) if file not in taken)
        book = _book(kept[0] if kept else next(free), game, origin, excerpts)
        if faults.get(book.key, DAMAGED) != DAMAGED:
            raise RulebookError(
                f"Zapis wcześniejszego importu o tej nazwie {faults[book.key]}, więc zostaje. "
                f"Podaj inną nazwę opcją --name albo go usuń: rozjemca remove-import {book.key}"
            )
        # The book's file comes last: until it is in place, nothing has changed for a reader.
        save_index(index, store.index_folder(book.key), book.passages)
        store.write(book)
        for copy in earlier:
            if copy.key != book.key:
                store.remove(copy.key)
    return Imported(book, bool(earlier), book.file != wanted.file and not kept, blank_pages)


def _book(file: str, game: Game, origin: str | None, excerpts: Sequence[Excerpt]) -> Book:
    ids = passage_ids(book_key(file, game), (excerpt.title for excerpt in excerpts))
    passages = (Passage(id, game, file, *each) for id, each in zip(ids, excerpts, strict=True))
    return Book(file, game, origin, tuple(passages))


def _earlier_copies(book: Book, stored: Sequence[Book]) -> list[Book]:
    """Many rulebooks are called "instrukcja.pdf", so the name alone replaces nothing."""
    names = {name for name, _ in zip(numbered_names(book.file), [book, *stored], strict=False)}
    namesakes = [other for other in stored if other.file in names]
    same_path = [
        other
        for other in namesakes
        if book.origin and (other.origin, other.game) == (book.origin, book.game)
    ]
    return same_path or [other for other in namesakes if _is_same_text(book, other)][:1]


def _is_same_text(book: Book, other: Book) -> bool:
    """The same passages, or for the same game an edition with mostly the same words."""
    if book.game != other.game:
        return [p.text for p in book.passages] == [p.text for p in other.passages]
    ours, theirs = _word_pairs(book), _word_pairs(other)
    return len(ours & theirs) >= max(len(ours), len(theirs)) * 0.6


def _word_pairs(book: Book) -> set[int]:
    words = [word for passage in book.passages for word in ["", *passage.text.split()]]
    return set(map(hash, pairwise(words)))
