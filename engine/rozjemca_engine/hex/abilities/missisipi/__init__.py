from rozjemca_engine.hex.abilities.missisipi.breath import BreathOfDeath
from rozjemca_engine.hex.abilities.missisipi.hindering import ParalysisModule, Zone
from rozjemca_engine.hex.abilities.missisipi.not_known import ToxicBomb, Transposition
from rozjemca_engine.hex.abilities.missisipi.poisoning import Boilers, Poisoning
from rozjemca_engine.hex.abilities.missisipi.shadow import Shadow
from rozjemca_engine.hex.abilities.missisipi.smokescreen import Smokescreen
from rozjemca_engine.hex.state import Ability, cite

# Only tiles name these.
cite("hex.missisipi.sztab", "base")
cite("hex.missisipi.jad", "base")
cite("hex.missisipi.mutacja", "base")
cite("hex.missisipi.skrytobojca", "base")

ABILITIES: tuple[Ability, ...] = (
    ParalysisModule(),
    Zone(),
    Poisoning(),
    Boilers(),
    Shadow(),
    BreathOfDeath(),
    Smokescreen(),
    Transposition(),
    ToxicBomb(),
)
