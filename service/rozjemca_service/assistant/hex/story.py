"""What a question tells: pieces, facts about them, and deeds."""

from dataclasses import dataclass, field

from rozjemca_engine.hex import Tile
from rozjemca_service.assistant.hex.faces import is_medic

# Kinds of deed: a unit's own moves, all that bring it to a hex, and those that hit several hexes.
STEPS = ("move", "free-move", "turn", "free-turn")
ARRIVALS = ("enter", "place", "move", "free-move", "push")
AREAS = ("bomb", "small-bomb")
MOST_WORK = 800
"""How many tiles may be put down in the search for all the layouts of one question."""


class UnplayableError(Exception):
    """The facts cannot be laid out. `hint` tells the player why, if it can."""

    def __init__(self, hint: str | None = None) -> None:
        self.hint = hint


@dataclass(eq=False, slots=True)
class Piece:
    """A unit, an instant or a trap. A trap has the tiles that can lay it."""

    tiles: tuple[Tile, ...]
    """All that it may be."""
    named: object = None
    """What the question calls it, unless it is a stand-in."""
    trap: str = ""
    wounds: int = 0
    markers: list[str] = field(default_factory=list)

    @property
    def is_named(self) -> bool:
        return bool(self.named) or not self.is_unit

    @property
    def is_unit(self) -> bool:
        return self.tiles[0].kind != "instant"


@dataclass(eq=False, slots=True)
class Fact:
    """`a` strikes, spares, links, nets or is near, far or ally to `b`; or it screens `b` from
    `source`. `value` is the side that it shows `b`, or whether their sides are likely one."""

    kind: str
    a: Piece
    b: Piece
    value: str = ""
    source: Piece | None = None


@dataclass(eq=False, slots=True)
class Deed:
    """`kind` is the id of an action that the engine declares, or of the ability behind one."""

    kind: str
    targets: list[Piece] = field(default_factory=list)
    tool: Piece | None = None
    """The instant that is played, or the trap that is laid or met."""
    actor: Piece | None = None
    onto: Piece | None = None
    """The unit that stands where it would go."""
    way: str = ""
    """A move of `two` hexes, a `blocked` push, or a bomb at the `rim` or `centred` on it."""
    is_foreign: bool = False
    """A player would move the other's unit."""


@dataclass(slots=True)
class Story:
    armies: set[str]
    """Those that the question brings in."""
    pieces: list[Piece] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    asked_about: list[Piece] = field(default_factory=list)
    blasting: list[Piece] = field(default_factory=list)
    outside: list[Piece] = field(default_factory=list)
    """Of a bomb's blast."""
    doubts: list[str] = field(default_factory=list)
    """With any of these, it is only offered."""
    assumptions: list[str] = field(default_factory=list)
    steps_left: int = MOST_WORK

    @property
    def units(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.is_unit]

    @property
    def is_fought(self) -> bool:
        return any(deed.kind == "battle" for deed in self.deeds)

    @property
    def victims(self) -> list[Piece]:
        struck = (fact.b for fact in self.told("strikes"))
        return [*dict.fromkeys([*(each for deed in self.deeds for each in deed.targets), *struck])]

    @property
    def focus(self) -> list[Piece]:
        """The pieces whose fate is the answer."""
        asked = self.asked_about or self.victims
        medics = (f.a for f in self.told("links") if f.b in asked and is_medic(f.a.tiles[0]))
        targets = (piece for deed in self.deeds for piece in deed.targets)
        return [*dict.fromkeys([*asked, *targets, *medics])]

    def told(self, kind: str, a: Piece | None = None, b: Piece | None = None) -> list[Fact]:
        return [f for f in self.facts if f.kind == kind and a in (None, f.a) and b in (None, f.b)]

    def tell(self, kind: str, a: Piece, b: Piece, value: str = "") -> None:
        self.facts.append(Fact(kind, a, b, value))

    def add(self, tiles: tuple[Tile, ...]) -> Piece:
        self.pieces.append(piece := Piece(tiles))
        return piece

    def partners(self, piece: Piece, *kinds: str) -> list[Piece]:
        facts = (f for f in self.facts if piece in (f.a, f.b) and f.kind in kinds)
        return [fact.b if fact.a is piece else fact.a for fact in facts]
