"""Neuroshima Hex: a scenario in, a ruling out. This is all that the service may import of it."""

from rozjemca_engine.hex.abilities.partyzanci.pool import PARTISANS, TRAP_MARKERS, UNKNOWN
from rozjemca_engine.hex.abilities.partyzanci.trap_kinds import TRAP_KINDS
from rozjemca_engine.hex.abilities.sand_runners.sandstorm import Sandstorm as Cover
from rozjemca_engine.hex.catalogue import (
    ARMIES,
    EDGE_MARKS,
    FIRST_ARMIES,
    FOUNDATIONS,
    LINK_EFFECTS,
    MARKERS,
    TILES,
    TRAITS,
    find_tile,
)
from rozjemca_engine.hex.explanation.faces import describe_mark, describe_tile, printed_name
from rozjemca_engine.hex.explanation.offers import (
    Offer,
    PositionKey,
    Question,
    abilities_of,
    army_offers,
    common_offers,
    deed_label,
    offers_of,
    placing_questions,
    position_keys,
    switch_label,
)
from rozjemca_engine.hex.explanation.wording import army_name, followed_by, name_of, way_name
from rozjemca_engine.hex.referee import outcomes, rule
from rozjemca_engine.hex.ruling import (
    Arrow,
    Choice,
    Option,
    Outcomes,
    Position,
    Ruling,
    Step,
    UnitState,
)
from rozjemca_engine.hex.scenario.actions import Battle
from rozjemca_engine.hex.scenario.deeds import deed_of
from rozjemca_engine.hex.scenario.model import Options, Scenario, UnitEntry
from rozjemca_engine.hex.scenario.tile import WrittenEdge, WrittenModule, WrittenTile, tile_of
from rozjemca_engine.hex.state import CITATIONS, Ability, Army, Deed, Face, Kind, Marks, Shape, Tile
from rozjemca_engine.hex.state.board import (
    ADJACENT,
    AROUND,
    AXIAL,
    CELLS,
    DIRECTIONS,
    RAYS,
    WATER,
    opposite,
)
from rozjemca_engine.hex.state.events import ArrowKind

__all__ = [
    "ADJACENT", "ARMIES", "AROUND", "AXIAL", "CELLS", "CITATIONS", "DIRECTIONS", "EDGE_MARKS",
    "FIRST_ARMIES", "FOUNDATIONS", "LINK_EFFECTS", "MARKERS", "PARTISANS", "RAYS", "TILES",
    "TRAITS", "TRAP_KINDS", "TRAP_MARKERS", "UNKNOWN", "WATER", "Ability", "Army", "Arrow",
    "ArrowKind", "Battle", "Choice", "Cover", "Deed", "Face", "Kind", "Marks", "Offer", "Option",
    "Options", "Outcomes", "Position", "PositionKey", "Question", "Ruling", "Scenario", "Shape",
    "Step", "Tile", "UnitEntry", "UnitState", "WrittenEdge", "WrittenModule", "WrittenTile",
    "abilities_of", "army_name", "army_offers", "common_offers", "deed_label", "deed_of",
    "describe_mark", "describe_tile", "find_tile", "followed_by", "name_of", "offers_of",
    "opposite", "outcomes", "placing_questions", "position_keys", "printed_name", "rule",
    "switch_label", "tile_of", "way_name",
]  # fmt: skip
