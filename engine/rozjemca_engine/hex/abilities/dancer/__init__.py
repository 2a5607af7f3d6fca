from rozjemca_engine.hex.abilities.dancer.action import HEALING, DancerAction
from rozjemca_engine.hex.abilities.dancer.objects import OBJECT
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (OBJECT, HEALING, DancerAction())
