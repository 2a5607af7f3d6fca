from rozjemca_engine.hex.abilities.partyzanci.arming import ARMING, LAUNCHER, Tactics
from rozjemca_engine.hex.abilities.partyzanci.bunker_manager import BunkerManager
from rozjemca_engine.hex.abilities.partyzanci.charge import Charge
from rozjemca_engine.hex.abilities.partyzanci.chauffeur import Chauffeur
from rozjemca_engine.hex.abilities.partyzanci.trap_kinds import MEDPACK, NET_TRAP, RABIES
from rozjemca_engine.hex.abilities.partyzanci.traps import TRAPS
from rozjemca_engine.hex.abilities.partyzanci.withdrawal import Withdrawal
from rozjemca_engine.hex.state import Ability, cite

# The rules on tiles that have no ability of their own.
cite("hex.partyzanci.sztab", "rulebook")
cite("hex.partyzanci.zwiadowca", "rulebook")
cite("hex.partyzanci.zwiadowca-weteran", "rulebook")
cite("hex.partyzanci.asystentka-doktora", "rulebook")
cite("hex.partyzanci.dron-straznik", "rulebook")
cite("hex.partyzanci.gustav", "rulebook")
cite("hex.partyzanci.szalony-sid", "rulebook")
cite("hex.partyzanci.szalony-sid.druga-inicjatywa", "base", unconfirmed=True)
cite("hex.partyzanci.uspiony-agent", "rulebook")
cite("hex.partyzanci.cyborg-charlie", "rulebook")
cite("hex.partyzanci.prowokatorka", "rulebook")

ABILITIES: tuple[Ability, ...] = (
    TRAPS,
    Withdrawal(),
    ARMING,
    Tactics(),
    LAUNCHER,
    Charge(),
    Chauffeur(),
    BunkerManager(),
    NET_TRAP,
    RABIES,
    MEDPACK,
)
