"""Transport: a linked unit gets one free Ruch a turn."""

from rozjemca_engine.hex.abilities.common.traits import STEP_ICON
from rozjemca_engine.hex.state import Ability, cite


class Transport(Ability):
    id, link = "transport", "mobility"
    rule = cite("hex.hegemonia.transport", "base")
    icon = STEP_ICON
    free_steps = 1
