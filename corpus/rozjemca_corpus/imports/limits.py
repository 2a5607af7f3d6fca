"""What an import accepts, and the error for what it does not."""

MOST_MEGABYTES = 100
MOST_BYTES = MOST_MEGABYTES * 1_000_000
MOST_PAGES = 2_000
MOST_CHARACTERS = 10_000_000
MOST_LINES = 500_000
MOST_PASSAGES = 30_000


class RulebookError(Exception):
    """Why an import or a removal cannot be done: one line of Polish."""


def refuse_past(count: int, most: int, things: str) -> None:
    """`things` is a genitive plural, such as "stron"."""
    if count > most:
        limit = f"{most:,}".replace(",", " ")
        raise RulebookError(f"Plik ma ponad {limit} {things}. Podziel go na mniejsze części.")
