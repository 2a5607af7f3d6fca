from rozjemca_engine.hex.abilities.vegas.rotation import RotationTile
from rozjemca_engine.hex.abilities.vegas.takeover import TAKEOVER
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (TAKEOVER, RotationTile())
