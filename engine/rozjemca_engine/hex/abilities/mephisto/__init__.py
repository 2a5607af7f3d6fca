from rozjemca_engine.hex.abilities.mephisto.acid import Acid
from rozjemca_engine.hex.abilities.mephisto.headquarters import (
    MUZZLE,
    SLOWED_BY_NETS,
    RotateAny,
    WoundsHq,
)
from rozjemca_engine.hex.abilities.mephisto.implants import PROBE, Jaws
from rozjemca_engine.hex.abilities.mephisto.incubated_net import IncubatedNet
from rozjemca_engine.hex.abilities.mephisto.incubator import (
    ACCELERATOR,
    CLAW,
    INCUBATE,
    UnstatedMarker,
)
from rozjemca_engine.hex.abilities.mephisto.moving_implants import (
    Drill,
    Limbs,
    Tail,
    Tentacles,
    Transmitter,
)
from rozjemca_engine.hex.abilities.mephisto.quills import QUILL, QUILL_MARKERS
from rozjemca_engine.hex.state import Ability, cite

# Only tiles name these.
cite("hex.mephisto.wzmacniacz", "base")
cite("hex.mephisto.moduly", "base")

ABILITIES: tuple[Ability, ...] = (
    *(PROBE, Jaws(), Limbs(), Tail(), Transmitter(), Tentacles(), Drill()),
    *(MUZZLE, QUILL, *QUILL_MARKERS, WoundsHq(), SLOWED_BY_NETS, RotateAny()),
    *(INCUBATE, ACCELERATOR, CLAW, IncubatedNet(), Acid(), UnstatedMarker()),
)
