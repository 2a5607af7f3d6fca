from rozjemca_engine.hex.abilities.vegas.takeover import Takeover
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (Takeover(),)
