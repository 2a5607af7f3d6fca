"""What the build works out once, so that a phone need not at every start.

These pickles are written by the build and travel with the code. Nothing else is ever unpickled.
"""

import hashlib
import pickle
import threading
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from types import MethodType
from typing import IO, Any

from rozjemca_corpus.search.vectors import Vector, unit

FOLDER = Path(__file__).with_name("prepared-data")
LIBRARY = "library.pickle"


class Pickler(pickle.Pickler):
    """Also takes what a built library holds: locks, views of bytes and cached methods."""

    def __init__(self, file: IO[bytes], rows: Iterable[Sequence[int]]) -> None:
        """A vector made from one of the model's `rows` is kept as that row, an eighth as long."""
        super().__init__(file)
        self._rows = {unit(row): bytes(row) for row in rows}

    def persistent_id(self, value: Any) -> bytes | None:
        is_vector = type(value) is tuple and all(type(each) is float for each in value)
        return self._rows.get(value) if is_vector else None

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, type(threading.Lock())):
            return _new_lock, ()
        if isinstance(value, memoryview):
            return _view, (value.obj, value.format)
        if hasattr(value, "cache_parameters") and isinstance(value.__wrapped__, MethodType):
            return _cached, (value.__wrapped__, value.cache_parameters()["maxsize"])
        return NotImplemented


class Unpickler(pickle.Unpickler):
    def persistent_load(self, row: bytes) -> Vector:
        return unit(memoryview(row).cast("b"))


def _new_lock() -> object:
    return threading.Lock()


def _view(content: bytes, format: Any) -> object:
    return memoryview(content).cast(format)


def _cached(method: Callable[..., object], size: int | None) -> object:
    return lru_cache(size)(method)


def remembering(parse: Callable[..., Any], folder: Path = FOLDER) -> Callable[..., Any]:
    """A parser of texts that keeps each result in a file, and later only reads that file."""

    def remembered(text: str | bytes, *options: object, **named: object) -> Any:
        key = hashlib.sha256(repr((parse.__module__, text, options, named)).encode())
        file = folder / f"{key.hexdigest()[:20]}.pickle"
        if not file.exists():
            file.write_bytes(pickle.dumps(parse(text, *options, **named)))
        return pickle.loads(file.read_bytes())

    return remembered
