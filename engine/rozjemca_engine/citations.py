"""What the engine knows of a rule that it cites. The rule's text is in the corpus."""

from dataclasses import dataclass
from typing import Literal

Source = Literal["rulebook", "base", "interpretation"]
Basis = Literal["interpretation", "unconfirmed"]


@dataclass(frozen=True, slots=True)
class Citation:
    id: str
    source: Source
    unconfirmed: bool = False
    switch: str | None = None

    @property
    def basis(self) -> Basis | None:
        """What a step that cites it must own up to, if anything."""
        if self.source == "interpretation":
            return "interpretation"
        return "unconfirmed" if self.unconfirmed else None
