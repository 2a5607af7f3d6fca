"""Centrum Rozpoznania: each move of its side may be twice as long."""

from rozjemca_engine.hex.state import Ability, cite


class ReconCentre(Ability):
    id = link = "move_range"
    rule = cite("hex.posterunek.centrum-rozpoznania", "base")
    amount = "count"
    icon = "M-9 0H8M3-6 9 0 3 6M-4-6 2 0-4 6"
    reaches_all = doubles_moves = True
