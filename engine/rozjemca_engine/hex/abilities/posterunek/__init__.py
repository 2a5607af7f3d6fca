from rozjemca_engine.hex.abilities.posterunek.recon_centre import ReconCentre
from rozjemca_engine.hex.abilities.posterunek.saboteur import Saboteur
from rozjemca_engine.hex.abilities.posterunek.scoper import SCOPER
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (Saboteur(), SCOPER, ReconCentre())
