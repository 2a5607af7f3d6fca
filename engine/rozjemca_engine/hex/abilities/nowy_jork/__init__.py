from rozjemca_engine.hex.abilities.nowy_jork.mine import MINE
from rozjemca_engine.hex.abilities.nowy_jork.push_back import PUSH_BACK
from rozjemca_engine.hex.abilities.nowy_jork.rocket import Rocket
from rozjemca_engine.hex.abilities.nowy_jork.sharpshooter import SHARPSHOOTER
from rozjemca_engine.hex.abilities.nowy_jork.shotgun import Shotgun
from rozjemca_engine.hex.abilities.nowy_jork.spy import Spy
from rozjemca_engine.hex.abilities.nowy_jork.toughness import TOUGHNESS
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (
    MINE,
    TOUGHNESS,
    Spy(),
    SHARPSHOOTER,
    Shotgun(),
    Rocket(),
    PUSH_BACK,
)
