from rozjemca_engine.hex.abilities.stalowa_policja.reflection import Reflection
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (Reflection(),)
