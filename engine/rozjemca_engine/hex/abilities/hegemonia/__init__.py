from rozjemca_engine.hex.abilities.hegemonia.quartermaster import Quartermaster
from rozjemca_engine.hex.abilities.hegemonia.transport import Transport
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (Quartermaster(), Transport())
