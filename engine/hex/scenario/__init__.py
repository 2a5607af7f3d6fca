"""The scenario format: what a caller posts."""

from engine.hex.scenario.model import Options, Scenario
from engine.hex.scenario.tile import WrittenTile, tile_of

__all__ = ["Options", "Scenario", "WrittenTile", "tile_of"]
