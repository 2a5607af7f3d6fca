"""A book's Whoosh index. It never changes once built, and the passages can always rebuild it."""

import hashlib
import logging
import shutil
import tempfile
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from whoosh.analysis import SpaceSeparatedTokenizer
from whoosh.fields import TEXT, Schema
from whoosh.reading import TermNotFound

from rozjemca_corpus.imports.book import Passage, digest
from rozjemca_corpus.imports.terms import passage_terms
from rozjemca_corpus.search.storage import MemoryStorage

_LAYOUT = 1
_TITLE_REPEATS = 3
_SAMPLED_PASSAGES = 40
_CHECKSUM = "checksum"

Files = dict[str, bytes]

logger = logging.getLogger(__name__)


class BookIndex:
    """Where a book's terms stand. A passage's number is its place in the book."""

    def __init__(self, files: Files) -> None:
        storage = MemoryStorage()
        storage.files = files
        self._reader = storage.open_index().reader()
        # A Whoosh reader shared between threads gives wrong postings without an error.
        self._lock = threading.Lock()
        self.lengths: list[int] = [
            self._reader.doc_field_length(number, "words", 1)
            for number in range(self._reader.doc_count_all())
        ]

    def uses(self, term: str) -> int:
        """How many passages have the term."""
        with self._lock:
            return int(self._reader.doc_frequency("words", term))

    def postings(self, term: str) -> list[tuple[int, float]]:
        """Each passage that has the term, and how many times."""
        found = []
        with self._lock, suppress(TermNotFound):
            matcher = self._reader.postings("words", term)
            while matcher.is_active():
                found.append((matcher.id(), matcher.weight()))
                matcher.next()
        return found


def open_index(folder: Path, passages: Sequence[Passage]) -> BookIndex:
    """The saved index, or a new one if that is missing, damaged or of another analyser."""
    files = _load(folder / _stamp(passages))
    if files is None:
        files = build_index(passages)
        try:
            save_index(files, folder, passages)
        except OSError as error:
            logger.warning("An import's index stays in memory only: %s", error.strerror)
    return BookIndex(files)


def build_index(
    passages: Sequence[Passage], on_passage: Callable[[int, int], None] = lambda *_: None
) -> Files:
    storage = MemoryStorage()
    schema = Schema(words=TEXT(analyzer=SpaceSeparatedTokenizer(), phrase=False))
    with storage.create_index(schema).writer() as writer:
        for done, passage in enumerate(passages, 1):
            writer.add_document(words=" ".join(_terms(passage)))
            on_passage(done, len(passages))
    return dict(storage.files)


def save_index(files: Files, folder: Path, passages: Sequence[Passage]) -> None:
    """Beside any older index of the book, which readers may still need."""
    folder.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=folder))
    try:
        for name, data in {**files, _CHECKSUM: _checksum(files)}.items():
            (draft / name).write_bytes(data)
        # mkdtemp keeps others out, and the service may run as another user.
        shutil.copymode(folder, draft)
        saved = folder / _stamp(passages)
        shutil.rmtree(saved, ignore_errors=True)
        try:
            draft.rename(saved)
        except OSError:
            # A service that was rebuilding the same index may have come first.
            if _load(saved) is None:
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def drop_other_indexes(folder: Path, passages: Sequence[Passage]) -> None:
    kept = _stamp(passages)
    for index in folder.glob("*"):
        if index.name != kept:
            shutil.rmtree(index, ignore_errors=True)


def _load(folder: Path) -> Files | None:
    with suppress(OSError):
        files = {path.name: path.read_bytes() for path in folder.iterdir()}
        if files.pop(_CHECKSUM, None) == _checksum(files):
            return files
    return None


def _checksum(files: Files) -> bytes:
    checksum = hashlib.sha256()
    for name in sorted(files):
        checksum.update(name.encode(errors="replace") + files[name])
    return checksum.hexdigest().encode()


def _stamp(passages: Sequence[Passage]) -> str:
    """Differs for other passages, and for an analyser that reads them otherwise."""
    sample = passages[:: len(passages) // _SAMPLED_PASSAGES + 1]
    texts = [(passage.title, passage.section, passage.text) for passage in passages]
    return digest(repr((_LAYOUT, [_terms(passage) for passage in sample], texts)))


def _terms(passage: Passage) -> list[str]:
    title, section = passage_terms(passage.title), passage_terms(passage.section or "")
    return title * _TITLE_REPEATS + section + passage_terms(passage.text)
