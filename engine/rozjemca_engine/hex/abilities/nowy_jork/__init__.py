from rozjemca_engine.hex.abilities.nowy_jork.mine import Mine
from rozjemca_engine.hex.abilities.nowy_jork.push_back import PushBack
from rozjemca_engine.hex.abilities.nowy_jork.rocket import Rocket
from rozjemca_engine.hex.abilities.nowy_jork.sharpshooter import SHARPSHOOTER
from rozjemca_engine.hex.abilities.nowy_jork.shotgun import Shotgun
from rozjemca_engine.hex.abilities.nowy_jork.spy import Spy
from rozjemca_engine.hex.abilities.nowy_jork.toughness import TOUGHNESS
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (
    Mine(),
    TOUGHNESS,
    Spy(),
    SHARPSHOOTER,
    Shotgun(),
    Rocket(),
    PushBack(),
)
