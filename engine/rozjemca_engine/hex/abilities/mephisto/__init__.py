from rozjemca_engine.hex.abilities.mephisto.acid import ACID
from rozjemca_engine.hex.abilities.mephisto.headquarters import (
    MUZZLE,
    RotateAny,
    SlowedByNets,
    WoundsHq,
)
from rozjemca_engine.hex.abilities.mephisto.implants import PROBE, Jaws
from rozjemca_engine.hex.abilities.mephisto.incubated_net import INCUBATED_NET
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
)
from rozjemca_engine.hex.abilities.mephisto.quills import QUILL, QUILL_MARKERS
from rozjemca_engine.hex.state import Ability, cite

# Only tiles name it.
cite("hex.mephisto.moduly", "base")

ABILITIES: tuple[Ability, ...] = (
    *(PROBE, Jaws(), Limbs(), Tail(), Drill()),
    *(MUZZLE, QUILL, *QUILL_MARKERS, WoundsHq(), SlowedByNets(), RotateAny()),
    *(INCUBATE, ACCELERATOR, CLAW, INCUBATED_NET, ACID, UnstatedMarker()),
)
