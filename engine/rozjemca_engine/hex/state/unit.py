"""A tile as it stands on the board."""

from functools import reduce
from typing import NamedTuple

from rozjemca_engine.hex.state.ability import Ability
from rozjemca_engine.hex.state.board import AROUND
from rozjemca_engine.hex.state.tiles import Tile


class Unit:
    __slots__ = (
        "cell", "controller", "face", "facing", "first_wounded_in", "index", "markers", "printed",
        "seen", "side", "tile", "wounds",
    )  # fmt: skip

    def __init__(self, tile: Tile, cell: str, facing: int, controller: str | None = None) -> None:
        # `tile` is `printed` as its markers reshape it.
        self.printed = self.tile = tile
        self.controller = controller
        self.side = controller or tile.army
        self.wounds = 0
        self.markers: list[Ability] = []
        # The number of the Battle, among this scenario's.
        self.first_wounded_in: int | None = None
        # Its place in the scenario's `units`, if it was given there.
        self.index = 0
        self.cell, self.facing = cell, facing
        self.face, self.seen = tile.faces[facing], tile.seen[cell]

    def stand(self, cell: str, facing: int) -> None:
        self.cell = cell
        self.facing = facing
        self.face = self.tile.faces[facing]
        self.seen = self.printed.seen[cell]

    def mark(self, markers: list[Ability]) -> None:
        self.markers = markers
        self.tile = reduce(lambda tile, marker: marker.reshaped(tile), markers, self.printed)
        self.stand(self.cell, self.facing)

    def pointed_at(self, mark: Ability) -> list[str]:
        """The hexes beside its edges that have `mark`; "" for one off the board."""
        return [AROUND[self.cell][way] for way in self.face.marked.get(mark, ())]

    @property
    def is_hq(self) -> bool:
        return self.tile.kind == "hq"

    @property
    def is_taken_over(self) -> bool:
        return self.side != self.tile.army


class Foundation(NamedTuple):
    army: str
    kind: Ability
