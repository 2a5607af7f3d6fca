"""A tile as it stands on the board."""

from rozjemca_engine.hex.scenario import WrittenTile, tile_of
from rozjemca_engine.hex.wording import mention


class Unit:
    __slots__ = (
        "cell",
        "controller",
        "entry",
        "face",
        "facing",
        "first_wounded_in",
        "markers",
        "name",
        "side",
        "tile",
        "wounds",
    )

    def __init__(
        self, entry: str | WrittenTile, cell: str, facing: int, controller: str | None = None
    ) -> None:
        self.entry = entry
        self.tile = tile_of(entry)
        self.controller = controller
        self.side = controller or self.tile.army
        self.wounds = 0
        self.markers: list[str] = []
        # The number of the Battle, among this scenario's.
        self.first_wounded_in: int | None = None
        self.stand(cell, facing)

    def stand(self, cell: str, facing: int) -> None:
        self.cell = cell
        self.facing = facing
        self.face = self.tile.faces[facing]
        self.name = mention(self.tile, cell)

    @property
    def toughness_left(self) -> int:
        """The number of further wounds that destroys it."""
        return self.tile.hit_points - self.wounds

    @property
    def is_taken_over(self) -> bool:
        return self.side != self.tile.army
