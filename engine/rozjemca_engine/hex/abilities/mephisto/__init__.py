from rozjemca_engine.hex.abilities.mephisto.incubator import Incubator
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (Incubator(),)
