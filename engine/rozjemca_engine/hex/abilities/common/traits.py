"""Traits that say all there is to them in their declarations."""

from rozjemca_engine.hex.base import rules
from rozjemca_engine.hex.state import Ability, cite

STEP_ICON = "M-9 0H9M0-9V9M-6-3-9 0l3 3M6-3 9 0 6 3M-3-6 0-9l3 3M-3 6 0 9l3-3"
TURN_ICON = "M7 3A7.5 7.5 0 1 1 6-4.5M7-9v5H2"


class Mobility(Ability):
    id = trait = "mobility"
    rule = rules.MOBILITY
    icon = STEP_ICON
    free_steps = 1


class Rotation(Ability):
    id = trait = "rotation"
    rule = cite("hex.podstawy.obrot", "base", unconfirmed=True)
    icon = TURN_ICON
    free_steps = 0


class GlobalEffect(Ability):
    id = trait = "global-effect"
    reaches_all = True
