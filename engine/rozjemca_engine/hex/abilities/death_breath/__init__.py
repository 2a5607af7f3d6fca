from rozjemca_engine.hex.abilities.death_breath.charge import Charge
from rozjemca_engine.hex.abilities.death_breath.devouring import Devouring
from rozjemca_engine.hex.abilities.death_breath.enemy_castling import EnemyCastling
from rozjemca_engine.hex.abilities.death_breath.kills import KILLS
from rozjemca_engine.hex.abilities.death_breath.pool import POOL
from rozjemca_engine.hex.abilities.death_breath.reappearance import Reappearance
from rozjemca_engine.hex.abilities.death_breath.revival import Revival
from rozjemca_engine.hex.abilities.death_breath.tentacles import Tentacles
from rozjemca_engine.hex.abilities.death_breath.zombie import GREEN_MELEE, ZOMBIE
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (
    *(ZOMBIE, GREEN_MELEE, KILLS, POOL, Revival(), Charge(), Devouring(), Tentacles()),
    *(Reappearance(), EnemyCastling()),
)
