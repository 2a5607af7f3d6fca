"""What a rulebook is made of, once its lines are joined."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Paragraph:
    text: str
    page: int | None = None
    width: int | None = None
    """Its column's width in signs, known if it has several lines."""
    counted: bool = False
    """A bare count of tiles stood just above it."""


@dataclass(slots=True)
class Heading:
    text: str
    rank: float
    """Higher for a more prominent one."""
    page: int | None = None
    lean: int = 0
    """1 if it stands nearer to the text below, -1 if to the text above."""
    certain: bool = False
    """Markup or a colon says that it heads what follows."""


Block = Paragraph | Heading


@dataclass(slots=True)
class Section:
    title: str | None
    paragraphs: list[Paragraph] = field(default_factory=list)
    parent: str | None = None
    """The heading that this one stands under."""
    card: bool = False
    """Its title came after it, as a tile's name does."""
