"""A situation as the question gives it: one effect, the tile that it meets, and the details."""

from dataclasses import dataclass
from typing import Literal

from rozjemca_engine.hex import EDGE_MARKS, PARTISANS, TRAP_MARKERS, Tile

WITHDRAWAL = "wycofanie"
CHARGE = "ladunek"
SNIPER = "snajper"
GRENADE = "granat"
BOMB = "bomba"
MINE = "mina"
DRILL = "swider"
SMOKE = "zaslona-dymna"
MEDPACK = "medpack"
NET = "siec"
RABIES = "wscieklizna"
PARALYSIS = "paraliz"
VENOM = "jad"
TRAP_KINDS = tuple(dict.fromkeys(TRAP_MARKERS))

DRONE = "partyzanci/dron-straznik"

# The armies that own each effect, in the order in which they are assumed to play it.
PLAYERS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys((WITHDRAWAL, CHARGE, *TRAP_KINDS), (PARTISANS,)),
    SNIPER: ("hegemonia", "posterunek"),
    GRENADE: ("borgo",),
    BOMB: ("moloch",),
}

Arrival = Literal["move", "place", "push"]


def is_a_netter(tile: Tile) -> bool:
    """An Object may have a net too, but it is never brought in for one."""
    return bool(tile.faces[0].marked.get(EDGE_MARKS["net"], ())) and not tile.is_vital


class UnsureError(Exception):
    """The question is not one situation that can be played for certain.

    `hint` tells the player what stands in the way, if that is worth saying.
    """

    def __init__(self, hint: str | None = None) -> None:
        super().__init__(hint)
        self.hint = hint


class UnclearSideError(UnsureError):
    """All is clear but whose the target is."""


@dataclass(frozen=True, slots=True)
class Piece:
    tile: Tile
    # The net is among them, though a netter may stand in for its marker.
    markers: tuple[str, ...] = ()
    wounds: int = 0
    # How much of the tile the question left for the assistant to pick.
    assumed: Literal["tile", "army"] | None = None
    wounds_assumed: bool = False


@dataclass(frozen=True, slots=True)
class Situation:
    effect: str
    player: str
    target: Piece
    # The Dron, or the HQ that throws the Granat.
    source: Piece | None = None
    medic: Piece | None = None
    medic_in_blast: bool = False
    netter: Tile | None = None
    # The Dron's netter dies during the Battle.
    released: bool = False
    # The Partyzanci unit next to a Medpack trap.
    recipient: Piece | None = None
    arrival: Arrival = "move"
    pusher: Tile | None = None
    # The question is about armour, so the target turns it to the Dron.
    armoured: bool = False
    # Words that the assistant does not know, as they were typed.
    ignored: tuple[str, ...] = ()
