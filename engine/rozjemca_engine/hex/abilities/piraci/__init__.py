from rozjemca_engine.hex.abilities.piraci.boarding import Boarding
from rozjemca_engine.hex.abilities.piraci.drift import Drift
from rozjemca_engine.hex.abilities.piraci.water import WATER_FIELDS
from rozjemca_engine.hex.abilities.piraci.water_gun import WaterGun
from rozjemca_engine.hex.abilities.piraci.wave import Wave
from rozjemca_engine.hex.state import Ability, cite

PIRATE_HQ = cite("hex.piraci.sztab", "base")
TAVERN = cite("hex.piraci.tawerna", "base")

ABILITIES: tuple[Ability, ...] = (WATER_FIELDS, Drift(), Boarding(), WaterGun(), Wave())
