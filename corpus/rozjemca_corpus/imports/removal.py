"""Removing an import."""

from pathlib import PurePath

from rozjemca_corpus.imports.limits import RulebookError
from rozjemca_corpus.imports.names import shown_name
from rozjemca_corpus.imports.store import Store


def remove_import(name: str, game: str | None = None, store: Store | None = None) -> str | None:
    """Remove by key, file name or path. Gives what was removed, or None if nothing matches."""
    store = store or Store()
    if not store.signatures():
        return None
    with store.writing():
        stored, faults = store.contents()
        if name in faults:
            store.remove(name)
            return name
        books = [book for book in stored if game in (None, book.game)]
        found = (
            [book for book in books if book.key == name]
            or [book for book in books if book.file == shown_name(name)]
            or [book for book in books if book.file == shown_name(PurePath(name).name)]
        )
        if len(found) > 1:
            raise RulebookError("Plik o tej nazwie jest w obu grach. Wskaż grę opcją --game.")
        if not found:
            return None
        store.remove(found[0].key)
        return found[0].file
