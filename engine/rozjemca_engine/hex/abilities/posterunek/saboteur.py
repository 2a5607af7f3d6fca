"""Dywersant: linked enemies lose initiative."""

from rozjemca_engine.hex.base.marks import CLOCK, INITIATIVE
from rozjemca_engine.hex.state import Ability, Shape, cite


class Saboteur(Ability):
    id = link = "enemy_initiative"
    rule = cite("hex.posterunek.dywersant", "base")
    amount = "bonus"
    shape = Shape(CLOCK, "#fff", lines="M-7 7 7-7", line_colour="#ff5d4f", line_width=2.7)
    is_hostile = True
    counts_as = INITIATIVE
