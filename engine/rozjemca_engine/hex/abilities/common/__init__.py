"""What many armies have, and what the abilities of several are built from."""

from rozjemca_engine.hex.abilities.common.gauss import GAUSS
from rozjemca_engine.hex.abilities.common.instants import Bomb, Grenade, SmallBomb, Sniper
from rozjemca_engine.hex.abilities.common.net import NET
from rozjemca_engine.hex.abilities.common.traits import GlobalEffect, Mobility, Rotation
from rozjemca_engine.hex.abilities.common.unmodelled import PlainFoundation
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (
    NET,
    GAUSS,
    Mobility(),
    Rotation(),
    GlobalEffect(),
    Sniper(),
    Grenade(),
    Bomb(),
    SmallBomb(),
    PlainFoundation(),
)
