"""A book's Whoosh index. It never changes once built, and the passages can always rebuild it."""

import hashlib
import logging
import shutil
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path

from whoosh.analysis import SpaceSeparatedTokenizer
from whoosh.fields import TEXT, Schema
from whoosh.filedb.filestore import FileStorage, Storage, copy_storage, copy_to_ram

from rozjemca_corpus.imports.book import Passage
from rozjemca_corpus.imports.terms import passage_terms
from rozjemca_corpus.search.storage import MemoryStorage

FIELD = "words"
_TITLE_REPEATS = 3
_SAMPLED_PASSAGES = 40

logger = logging.getLogger(__name__)


def open_index(folder: Path, passages: Sequence[Passage]) -> Storage:
    """The saved index, or a new one if that is missing, damaged or of another analyser."""
    with suppress(OSError):
        # In memory, so that a later import may replace the files under a running service.
        saved = copy_to_ram(FileStorage(str(folder / "whoosh"), supports_mmap=False))
        if (folder / "seal").read_bytes() == _seal(saved, passages):
            return saved
    index = build_index(passages)
    save_index(index, folder, passages)
    return index


def build_index(
    passages: Sequence[Passage], on_passage: Callable[[int, int], None] = lambda *_: None
) -> Storage:
    """A passage's document number is its place in the book."""
    storage = MemoryStorage()
    schema = Schema(**{FIELD: TEXT(analyzer=SpaceSeparatedTokenizer(), phrase=False)})
    with storage.create_index(schema).writer() as writer:
        for done, passage in enumerate(passages, 1):
            writer.add_document(**{FIELD: " ".join(_terms(passage))})
            on_passage(done, len(passages))
    return storage


def save_index(index: Storage, folder: Path, passages: Sequence[Passage]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    try:
        copy_storage(index, FileStorage(str(folder / "whoosh")).create())
        (folder / "seal").write_bytes(_seal(index, passages))
    except OSError as error:
        logger.info("An import's index is not saved: %s", error.strerror)


def _seal(index: Storage, passages: Sequence[Passage]) -> bytes:
    """Whoosh reads a spoilt file without complaint, and cannot know that our terms changed."""
    sample = passages[:: len(passages) // _SAMPLED_PASSAGES + 1]
    texts = [(passage.title, passage.section, passage.text) for passage in passages]
    seal = hashlib.sha256(repr(([_terms(passage) for passage in sample], texts)).encode())
    for name in sorted(index.list()):
        with closing(index.open_file(name)) as file:
            seal.update(file.read())
    return seal.hexdigest().encode()


def _terms(passage: Passage) -> list[str]:
    title, section = passage_terms(passage.title), passage_terms(passage.section or "")
    return title * _TITLE_REPEATS + section + passage_terms(passage.text)
