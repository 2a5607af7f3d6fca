"""The one table of the Hex rules that the engine cites. A test holds it equal to the corpus."""

from rozjemca_engine.citations import Citation, Source

CITATIONS: dict[str, Citation] = {}


def cite(id: str, source: Source, unconfirmed: bool = False, switch: str | None = None) -> str:
    """Enter a rule in the table, from the module that applies it."""
    CITATIONS[id] = Citation(id, source, unconfirmed, switch)
    return id
