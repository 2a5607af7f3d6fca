from rozjemca_engine.hex.abilities.stalowa_policja.execution import Execution
from rozjemca_engine.hex.abilities.stalowa_policja.net_of_steel import LAUNCHER, NetOfSteel
from rozjemca_engine.hex.abilities.stalowa_policja.reflection import Reflection
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (Reflection(), NetOfSteel(), LAUNCHER, Execution())
