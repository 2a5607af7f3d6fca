"""What the engine knows of a rule that it cites. The rule's text is in the corpus."""

from dataclasses import dataclass
from typing import Literal

Source = Literal["rulebook", "base", "interpretation"]


@dataclass(frozen=True, slots=True)
class Citation:
    id: str
    source: Source
    unconfirmed: bool = False
    switch: str | None = None
