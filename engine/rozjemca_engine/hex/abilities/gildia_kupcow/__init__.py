from rozjemca_engine.hex.abilities.gildia_kupcow.contract import CONTRACT
from rozjemca_engine.hex.abilities.gildia_kupcow.detonation import Detonation
from rozjemca_engine.hex.abilities.gildia_kupcow.payment import Capital, Deactivation
from rozjemca_engine.hex.abilities.gildia_kupcow.reconnaissance import Reconnaissance
from rozjemca_engine.hex.abilities.gildia_kupcow.unknown import UNKNOWN
from rozjemca_engine.hex.state import Ability

# An unpaid ability is covered before it could be used, so Abordaż too must come later in the list.
ABILITIES: tuple[Ability, ...] = (
    Deactivation(),
    Capital(),
    CONTRACT,
    Detonation(),
    Reconnaissance(),
    *UNKNOWN,
)
