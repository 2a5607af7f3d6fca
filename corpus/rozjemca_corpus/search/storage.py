"""Where Whoosh builds an index: in memory alone."""

from whoosh.filedb.filestore import RamStorage


class MemoryStorage(RamStorage):  # type: ignore[misc]
    def temp_storage(self, name: str | None = None) -> "MemoryStorage":
        """Whoosh's own is one folder on disk, in which parallel builds collide."""
        return MemoryStorage()
