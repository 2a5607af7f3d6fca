from rozjemca_engine.hex.abilities.sand_runners.quicksand import Quicksand
from rozjemca_engine.hex.abilities.sand_runners.sandstorm import Sandstorm
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (Quicksand(), Sandstorm())
