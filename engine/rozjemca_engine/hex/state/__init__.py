"""What a game is made of, and the form of an ability. It holds no rule and no wording."""

from rozjemca_engine.hex.state.ability import (
    Ability,
    Act,
    Amount,
    Arms,
    Arrival,
    Bar,
    Hooks,
    Instead,
    Retiming,
    Shape,
    Targets,
    Token,
    Weapon,
)
from rozjemca_engine.hex.state.actions import Action, Asked, Deed, Key, Need
from rozjemca_engine.hex.state.blows import Attack, Harm, Hit, Part
from rozjemca_engine.hex.state.board import (
    ADJACENT,
    AROUND,
    AXIAL,
    CELLS,
    DIRECTIONS,
    RAYS,
    TOUCHING,
    WATER,
    beyond_corner,
    opposite,
    row_through,
)
from rozjemca_engine.hex.state.cited import CITATIONS, cite
from rozjemca_engine.hex.state.events import (
    ArrowKind,
    Event,
    IllegalActionError,
    OpenChoiceError,
    Pick,
    RefusedError,
    say,
)
from rozjemca_engine.hex.state.game import MOST_WORK, Game, Rank, Tally
from rozjemca_engine.hex.state.holds import Aim, Claims, Holds, reachable, settle
from rozjemca_engine.hex.state.influence import Capture, Influence, Term, reached_by
from rozjemca_engine.hex.state.table import Table, fresh
from rozjemca_engine.hex.state.tiles import Army, Face, Kind, Link, Marks, Seen, Tile
from rozjemca_engine.hex.state.unit import Foundation, Unit

__all__ = [
    "ADJACENT", "AROUND", "AXIAL", "CELLS", "CITATIONS", "DIRECTIONS", "MOST_WORK", "RAYS",
    "TOUCHING", "WATER", "Ability", "Act", "Action", "Aim", "Amount", "Arms", "Army", "Arrival",
    "ArrowKind", "Asked", "Attack", "Bar", "Capture", "Claims", "Deed", "Event", "Face",
    "Foundation", "Game", "Harm", "Hit", "Holds", "Hooks", "IllegalActionError", "Influence",
    "Instead", "Key", "Kind", "Link", "Marks", "Need", "OpenChoiceError", "Part", "Pick", "Rank",
    "RefusedError",
    "Retiming", "Seen", "Shape", "Table", "Tally", "Targets", "Term", "Tile", "Token", "Unit",
    "Weapon", "beyond_corner", "cite", "fresh", "opposite", "reachable", "reached_by",
    "row_through", "say", "settle",
]  # fmt: skip
