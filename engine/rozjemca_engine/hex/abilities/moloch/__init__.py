from rozjemca_engine.hex.abilities.moloch.clown import CLOWN
from rozjemca_engine.hex.state import Ability, cite

cite("hex.moloch.matka", "base")

ABILITIES: tuple[Ability, ...] = (CLOWN,)
