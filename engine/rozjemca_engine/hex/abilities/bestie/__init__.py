from rozjemca_engine.hex.abilities.bestie.agony import Agony
from rozjemca_engine.hex.abilities.bestie.flying import FLYING
from rozjemca_engine.hex.abilities.bestie.friendly_fire import FriendlyFire
from rozjemca_engine.hex.abilities.bestie.grab import GRAB
from rozjemca_engine.hex.abilities.bestie.hunt import Hunt
from rozjemca_engine.hex.abilities.bestie.lair import LAIR
from rozjemca_engine.hex.abilities.bestie.scavenger import Scavenger
from rozjemca_engine.hex.state import Ability, cite

cite("hex.bestie.sztab", "base")

ABILITIES: tuple[Ability, ...] = (FriendlyFire(), GRAB, LAIR, FLYING, Agony(), Scavenger(), Hunt())
