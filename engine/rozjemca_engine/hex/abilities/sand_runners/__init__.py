from rozjemca_engine.hex.abilities.sand_runners.adaptation import REVERSE, Adaptation
from rozjemca_engine.hex.abilities.sand_runners.quicksand import Quicksand
from rozjemca_engine.hex.abilities.sand_runners.sandstorm import Sandstorm
from rozjemca_engine.hex.state import Ability, cite

cite("hex.sand-runners.medyk-polowy", "base")

ABILITIES: tuple[Ability, ...] = (Quicksand(), Sandstorm(), REVERSE, Adaptation())
