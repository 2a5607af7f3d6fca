"""The store: one JSON file for each book, written whole or not at all.

Readers take no lock. A writer holds one, so that it may sweep up after a killed writer.
"""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import platformdirs
from pydantic import BaseModel, Field, ValidationError

from rozjemca_corpus.imports.book import Book, Passage
from rozjemca_corpus.imports.limits import RulebookError
from rozjemca_corpus.rule import Game

VERSION = 1
DAMAGED = "jest uszkodzony"
"""The one fault after which a stored file is of no use to any release."""

Signature = tuple[int, int, int]
"""Changes whenever a book's file is replaced."""

_Text = Annotated[str, Field(pattern=r"\S")]
_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: "brak miejsca na dysku",
    errno.EDQUOT: "brak miejsca na dysku",
    errno.EFBIG: "brak miejsca na tak duży plik",
    errno.EACCES: "brak uprawnień",
    errno.EPERM: "brak uprawnień",
    errno.EROFS: "dysk jest tylko do odczytu",
    errno.EEXIST: "w jego miejscu jest plik",
    errno.ENOTDIR: "w jego miejscu jest plik",
}


class UnreadableBookError(Exception):
    """A file in the store that this release cannot use. The message says why, in Polish."""


class _Header(BaseModel):
    version: int


class _StoredPassage(BaseModel):
    id: str = Field(pattern=r"^import(\.[a-z0-9-]+)+$")
    title: _Text
    section: str | None = None
    page: int | None = None
    text: _Text
    original: str | None = None
    """Left out where it equals `text`."""


class _StoredBook(_Header):
    file: _Text
    game: Game
    origin: str | None = None
    passages: list[_StoredPassage]


def data_folder() -> Path:
    chosen = os.environ.get("ROZJEMCA_DATA")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("rozjemca", False)


class Store:
    def __init__(self, data: Path | None = None) -> None:
        self.folder = (data or data_folder()).absolute() / "imports"

    def signatures(self) -> dict[str, Signature]:
        """The stored books, by key."""
        found = {}
        try:
            for file in self.folder.iterdir():
                if file.suffix == ".json" and not file.name.startswith("."):
                    with suppress(FileNotFoundError):
                        stat = file.stat()
                        found[file.stem] = stat.st_ino, stat.st_mtime_ns, stat.st_size
        except FileNotFoundError:
            pass
        except OSError as error:
            raise RulebookError(f"Nie można odczytać folderu {self._with_cause(error)}.") from error
        return found

    def read(self, key: str) -> Book:
        try:
            raw = self._path(key).read_bytes()
            if (version := _Header.model_validate_json(raw).version) > VERSION:
                raise UnreadableBookError(f"ma format {version}, z nowszej wersji Rozjemcy")
            stored = _StoredBook.model_validate_json(raw)
        except OSError as error:
            raise UnreadableBookError("nie daje się otworzyć") from error
        except ValidationError as error:
            raise UnreadableBookError(DAMAGED) from error
        game, file = stored.game, stored.file
        passages = tuple(
            Passage(p.id, game, file, p.title, p.section, p.page, p.text, p.original or p.text)
            for p in stored.passages
        )
        book = Book(file, game, stored.origin, passages)
        if book.key != key:
            raise UnreadableBookError("ma zmienioną nazwę")
        return book

    def contents(self) -> tuple[list[Book], dict[str, str]]:
        """The books by name, and what is wrong with each file that cannot be read, by key."""
        books, faults = [], {}
        for key in sorted(self.signatures()):
            try:
                books.append(self.read(key))
            except UnreadableBookError as error:
                faults[key] = str(error)
        return books, faults

    def index_folder(self, key: str) -> Path:
        """Where a book's indexes lie. Anything there can be made again."""
        return self.folder / "index" / key

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Wait for other writers. The system frees the lock of one that is killed."""
        # Only a writer needs it, and a browser has no file locks.
        from filelock import FileLock

        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / "lock"):
                try:
                    yield
                finally:
                    self._sweep()
        except OSError as error:
            raise RulebookError(
                f"Nie można pisać w folderze {self._with_cause(error)}. "
                "Wcześniejsze importy są całe."
            ) from error

    def write(self, book: Book) -> None:
        stored = _StoredBook.model_validate({"version": VERSION, **asdict(book)})
        for passage in stored.passages:
            passage.original = None if passage.original == passage.text else passage.original
        draft = self._path(book.key).with_suffix(".draft")
        with draft.open("wb") as file:
            file.write(stored.model_dump_json(indent=1, exclude_none=True).encode() + b"\n")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self._path(book.key))

    def remove(self, key: str) -> None:
        self._path(key).unlink(missing_ok=True)

    def _sweep(self) -> None:
        for draft in self.folder.glob("*.draft"):
            with suppress(OSError):
                draft.unlink()
        for index in self.folder.glob("index/*"):
            if not self._path(index.name).exists():
                shutil.rmtree(index, ignore_errors=True)

    def _with_cause(self, error: OSError) -> str:
        return f"{str(self.folder)!r}: {_CAUSES.get(error.errno, error.strerror)}"

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.json"
