from rozjemca_engine.hex.abilities.iron_gang.chain import CHAIN
from rozjemca_engine.hex.abilities.iron_gang.double_move import DoubleMobility, DoubleMove
from rozjemca_engine.hex.abilities.iron_gang.hidden import BOSS, Order
from rozjemca_engine.hex.abilities.iron_gang.ranged_medic import RangedMedic
from rozjemca_engine.hex.abilities.iron_gang.ranged_net import RangedNet
from rozjemca_engine.hex.abilities.iron_gang.suicides import HiddenExplosion, Sacrifice
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (
    *(Order(), BOSS, CHAIN, RangedNet(), HiddenExplosion(), Sacrifice()),
    *(RangedMedic(), DoubleMove(), DoubleMobility()),
)
