from rozjemca_engine.hex.abilities.death_breath.charge import CHARGE
from rozjemca_engine.hex.abilities.death_breath.kills import KILLS
from rozjemca_engine.hex.abilities.death_breath.zombie import Zombie
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (Zombie(), KILLS, CHARGE)
