from rozjemca_engine.hex.abilities.troglodyci.satiety import Satiety
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (Satiety(),)
