from rozjemca_engine.hex.abilities.uranopolis.demolition import Demolition
from rozjemca_engine.hex.abilities.uranopolis.power import NEEDS_POWER, POWER
from rozjemca_engine.hex.abilities.uranopolis.ray import Ray
from rozjemca_engine.hex.abilities.uranopolis.transformer import Transformer
from rozjemca_engine.hex.abilities.uranopolis.wastes import Wastes
from rozjemca_engine.hex.state import Ability, cite

cite("hex.uranopolis.transport", "base")

ABILITIES: tuple[Ability, ...] = (POWER, NEEDS_POWER, Demolition(), Transformer(), Wastes(), Ray())
