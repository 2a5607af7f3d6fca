from rozjemca_engine.hex.abilities.ludzie_pustyni.self_defense import SelfDefense
from rozjemca_engine.hex.abilities.ludzie_pustyni.unknown import UNKNOWN
from rozjemca_engine.hex.state import Ability, cite

FLETCHER = cite("hex.ludzie-pustyni.grotnik", "interpretation")

ABILITIES: tuple[Ability, ...] = (SelfDefense(), *UNKNOWN)
