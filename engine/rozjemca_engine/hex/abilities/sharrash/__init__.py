from rozjemca_engine.hex.abilities.sharrash.hole import Hole
from rozjemca_engine.hex.abilities.sharrash.mortar import SHELL, Mortar
from rozjemca_engine.hex.abilities.sharrash.paralysing import Paralyse, Paralysing
from rozjemca_engine.hex.abilities.sharrash.paralysis import PARALYSIS
from rozjemca_engine.hex.abilities.sharrash.underground import UNDERGROUND, UndergroundCastling
from rozjemca_engine.hex.state import Ability, cite

# Only tiles name these.
cite("hex.sharrash.smietnisko", "base")
cite("hex.sharrash.ladunek-wybuchowy", "base")

ABILITIES: tuple[Ability, ...] = (
    PARALYSIS,
    Paralysing(),
    Paralyse(),
    UNDERGROUND,
    UndergroundCastling(),
    Mortar(),
    SHELL,
    Hole(),
)
