"""A line of a rulebook, with what its place and type say about it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Style:
    """Type as a PDF sets it. All of a text file has the default."""

    size: float = 0
    bold: bool = False

    def stands_out_from(self, other: "Style") -> bool:
        if self.size > other.size * 1.12:
            return True
        return self.bold and not other.bold and self.size >= other.size * 0.95


@dataclass(slots=True)
class Line:
    text: str
    gap: float = 0
    """The blank space above, in lines."""
    style: Style = Style()
    page: int | None = None
    opens_column: bool = False
    """It is the first of a page or column, so that `gap` is not known."""
