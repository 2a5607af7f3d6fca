from rozjemca_engine.hex.abilities.neodzungla.venom import Venom
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (Venom(),)
