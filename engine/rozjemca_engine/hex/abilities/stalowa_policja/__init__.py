from rozjemca_engine.hex.abilities.stalowa_policja.execution import Execution
from rozjemca_engine.hex.abilities.stalowa_policja.net_of_steel import LAUNCHER, NET_OF_STEEL
from rozjemca_engine.hex.abilities.stalowa_policja.reflection import REFLECTION
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (REFLECTION, NET_OF_STEEL, LAUNCHER, Execution())
