from rozjemca_engine.hex.abilities.sharrash.paralysis import PARALYSIS
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (PARALYSIS,)
