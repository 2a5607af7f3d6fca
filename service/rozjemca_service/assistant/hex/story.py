"""What a question tells: pieces, facts about them, and deeds."""

from dataclasses import dataclass, field
from typing import Literal

from rozjemca_engine.hex import Tile

Relation = Literal[
    "strikes", "spares", "shows", "links", "unlinked", "nets", "near", "far", "screens", "ally",
    "enemy",
]  # fmt: skip

# Kinds of deed: a unit's own moves, all that bring it to a hex, and those that hit several hexes.
STEPS = ("move", "free-move", "turn")
ARRIVALS = ("enter", "place", "move", "free-move", "push")
AREAS = ("bomb", "small-bomb")


class UnreadableError(Exception):
    """The words are no situation that can be laid out. `hint` tells the player why, if it can."""

    def __init__(self, hint: str | None = None) -> None:
        self.hint = hint


@dataclass(eq=False, slots=True)
class Piece:
    """A unit, an instant or a trap. A trap has the tiles that can lay it."""

    tiles: tuple[Tile, ...]
    """All that it may be."""
    is_named: bool = True
    side: str = ""
    """"mine" or "theirs", as the speaker sees it."""
    trap: str = ""
    wounds: int = 0
    markers: list[str] = field(default_factory=list)

    @property
    def is_unit(self) -> bool:
        return self.tiles[0].kind != "instant"

    @property
    def is_module(self) -> bool:
        return any(tile.kind == "module" for tile in self.tiles)


@dataclass(eq=False, slots=True)
class Fact:
    """`a` strikes `b`, shows `b` the side in `value`, or screens `b` from `source`."""

    kind: Relation
    a: Piece
    b: Piece
    value: str = ""
    source: Piece | None = None


@dataclass(eq=False, slots=True)
class Deed:
    """`kind` is the id of an action that the engine declares, or of the ability behind one."""

    kind: str
    place: int
    """Where the text tells of it."""
    tool: Piece | None = None
    """The instant that is played, or the trap that is laid or met."""
    targets: list[Piece] = field(default_factory=list)
    actor: Piece | None = None
    player: str = ""
    """The side that moves a unit, if that is said."""
    onto: Piece | None = None
    """The unit that stands where it would go."""
    way: Literal["", "turn", "long"] = ""
    """A move that is only a turn, or goes two hexes."""
    spot: Literal["", "rim", "centred", "blocked"] = ""
    """The target is on the rim; with a bomb centred on it; or with nowhere to be pushed to."""

    @property
    def is_foreign(self) -> bool:
        """Whether a player would move the other's unit."""
        sides = {self.player, *(target.side for target in self.targets)}
        return self.kind in STEPS and sides >= {"mine", "theirs"}


@dataclass(slots=True)
class Story:
    pieces: list[Piece] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    armies: dict[str, str] = field(default_factory=dict)
    """The armies that are named, each with its player's side, if that is said."""
    asked_about: list[Piece] = field(default_factory=list)
    stand_ins: list[Piece] = field(default_factory=list)
    """Unnamed victims that only show what the piece asked about does."""
    blasting: list[Piece] = field(default_factory=list)
    is_long: bool = False
    """It tells the situation and then asks. A few words say less, and more is assumed of them."""
    asks_leave: bool = False
    """It asks whether something may be done."""
    freed: list[Piece] = field(default_factory=list)
    """Those whose net or marker is told to be gone."""
    scratched: list[Piece] = field(default_factory=list)
    """Those called wounded, with no number."""
    is_shaky: bool = False
    """A net, a marker or a link that it holds may have been denied, or be over."""
    guessed_links: list[Fact] = field(default_factory=list)
    """Those of modules that are only said to stand beside a unit."""
    doubts: list[str] = field(default_factory=list)
    """With any of these, it is only offered."""
    assumptions: list[str] = field(default_factory=list)

    @property
    def units(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.is_unit]

    @property
    def victims(self) -> list[Piece]:
        struck = [fact.b for fact in self.told("strikes") if fact.a.is_named]
        return [*dict.fromkeys([*(each for deed in self.deeds for each in deed.targets), *struck])]

    def told(self, kind: Relation, a: Piece | None = None, b: Piece | None = None) -> list[Fact]:
        return [f for f in self.facts if f.kind == kind and a in (None, f.a) and b in (None, f.b)]

    def tell(self, kind: Relation, a: Piece, b: Piece, value: str = "") -> Fact:
        if a is b or a not in self.pieces or b not in self.pieces:
            raise UnreadableError
        same = (fact for fact in self.told(kind, a, b) if kind != "shows" or fact.value == value)
        if not (fact := next(same, None)):
            self.facts.append(fact := Fact(kind, a, b, value))
        return fact

    def add(self, tiles: tuple[Tile, ...], *, is_named: bool = False) -> Piece:
        self.pieces.append(piece := Piece(tiles, is_named))
        return piece

    def drop(self, piece: Piece) -> None:
        self.pieces = [each for each in self.pieces if each is not piece]
        self.facts = [fact for fact in self.facts if piece not in (fact.a, fact.b, fact.source)]
        self.deeds = [d for d in self.deeds if piece not in (d.tool, d.actor, d.onto, *d.targets)]

    def is_placed(self, piece: Piece) -> bool:
        """Whether some fact says more of it than which way it is turned."""
        return any(piece in (f.a, f.b) and f.kind not in ("shows", "spares") for f in self.facts)

    def partners(self, piece: Piece, *kinds: Relation) -> list[Piece]:
        facts = (f for f in self.facts if piece in (f.a, f.b) and (not kinds or f.kind in kinds))
        return [fact.b if fact.a is piece else fact.a for fact in facts]
