"""What is to be said, before it has any words."""

from dataclasses import dataclass
from typing import Any


@dataclass(slots=True)
class Phrase:
    """The key of a message in a catalogue, and the values that fill it."""

    key: str
    values: dict[str, Any]
