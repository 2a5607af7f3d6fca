from rozjemca_engine.hex.abilities.troglodyci.avalanche import Avalanche
from rozjemca_engine.hex.abilities.troglodyci.bloodlust import Bloodlust
from rozjemca_engine.hex.abilities.troglodyci.cannibalism import CANNIBALISM, EAT_ENEMY
from rozjemca_engine.hex.abilities.troglodyci.freezing import Freezing
from rozjemca_engine.hex.abilities.troglodyci.satiety import GOURMAND, SATIETIES, UNSTATED
from rozjemca_engine.hex.abilities.troglodyci.thrower import THROW
from rozjemca_engine.hex.state import Ability

ABILITIES: tuple[Ability, ...] = (
    UNSTATED,
    *SATIETIES.values(),
    GOURMAND,
    CANNIBALISM,
    EAT_ENEMY,
    Freezing(),
    THROW,
    Avalanche(),
    Bloodlust(),
)
