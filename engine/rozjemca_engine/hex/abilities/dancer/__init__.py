from rozjemca_engine.hex.abilities.dancer.action import HEALING, DancerAction
from rozjemca_engine.hex.abilities.dancer.objects import Objects
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (Objects(), HEALING, DancerAction())
