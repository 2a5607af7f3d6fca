"""Fala, of which only the name is known."""

from rozjemca_engine.hex.abilities.common.actions import playing
from rozjemca_engine.hex.abilities.common.unmodelled import NotKnown
from rozjemca_engine.hex.state import cite


class Wave(NotKnown):
    id = instant = "wave"
    rule = cite("hex.piraci.fala", "base")
    icon = "M-9 7Q-5-8 4-7 9-6 8-1 2-4 1 1 1 7 9 7z"
    actions = (playing(id),)
