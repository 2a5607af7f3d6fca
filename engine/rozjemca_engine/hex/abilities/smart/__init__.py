from rozjemca_engine.hex.abilities.smart.replacing import Replace
from rozjemca_engine.hex.abilities.smart.returning import Return
from rozjemca_engine.hex.abilities.smart.terror import TERROR
from rozjemca_engine.hex.state import Ability, cite

# The HQ's face says all of it: it gives its neighbours what a Transport gives.
HQ_MOVES = cite("hex.smart.sztab", "base")

ABILITIES: tuple[Ability, ...] = (Replace(), Return(), TERROR)
