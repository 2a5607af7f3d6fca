"""The scenario format: what a caller posts."""

from rozjemca_engine.hex.scenario.model import Options, Scenario
from rozjemca_engine.hex.scenario.tile import WrittenTile, tile_of

__all__ = ["Options", "Scenario", "WrittenTile", "tile_of"]
