from rozjemca_engine.hex.abilities.doomsday_machine.booby_trap import BoobyTrap
from rozjemca_engine.hex.abilities.doomsday_machine.long_range import LongRange
from rozjemca_engine.hex.abilities.doomsday_machine.redirect import INLET, OUTLET, Redirect
from rozjemca_engine.hex.state import Ability, cite

cite("hex.doomsday-machine.sztab", "base")

ABILITIES: tuple[Ability, ...] = (INLET, OUTLET, Redirect(), LongRange(), BoobyTrap())
