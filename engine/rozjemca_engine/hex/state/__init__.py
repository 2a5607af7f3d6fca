"""What a game is made of, and the form of an ability. It holds no rule and no wording.

Here is what most modules need. The board's geometry, blows, steps, holds and influence are imported
from their own modules.
"""

from rozjemca_engine.hex.state.ability import (
    Ability,
    Act,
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
from rozjemca_engine.hex.state.actions import Action, Deed, Key, Need
from rozjemca_engine.hex.state.cited import CITATIONS, cite
from rozjemca_engine.hex.state.game import MOST_WORK, Game, Rank, Tally
from rozjemca_engine.hex.state.table import Table, fresh
from rozjemca_engine.hex.state.tiles import Army, Face, Kind, Marks, Seen, Tile
from rozjemca_engine.hex.state.unit import Foundation, Unit

__all__ = [
    "CITATIONS", "MOST_WORK", "Ability", "Act", "Action", "Arms", "Army", "Arrival", "Bar", "Deed",
    "Face", "Foundation", "Game", "Hooks", "Instead", "Key", "Kind", "Marks", "Need", "Rank",
    "Retiming", "Seen", "Shape", "Table", "Tally", "Targets", "Tile", "Token", "Unit", "Weapon",
    "cite", "fresh",
]  # fmt: skip
