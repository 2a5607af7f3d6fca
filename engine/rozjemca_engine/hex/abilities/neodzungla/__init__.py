from rozjemca_engine.hex.abilities.neodzungla.castling import CASTLING
from rozjemca_engine.hex.abilities.neodzungla.motherland import Motherland
from rozjemca_engine.hex.abilities.neodzungla.roots import ROOTS
from rozjemca_engine.hex.abilities.neodzungla.venom import VENOM
from rozjemca_engine.hex.state import Ability, cite

# The face of Pnącza says all of it: they slow as a Dywersant does.
VINES = cite("hex.neodzungla.pnacza", "base")

ABILITIES: tuple[Ability, ...] = (VENOM, Motherland(), ROOTS, CASTLING)
