from rozjemca_engine.hex.abilities.death_breath.zombie import Zombie
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (Zombie(),)
