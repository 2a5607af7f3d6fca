"""An attack on its way, and a hit about to land."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rozjemca_engine.hex.state.ability import Ability, Weapon
from rozjemca_engine.hex.state.board import RAYS
from rozjemca_engine.hex.state.events import Event
from rozjemca_engine.hex.state.influence import Term
from rozjemca_engine.hex.state.tiles import Marks
from rozjemca_engine.hex.state.unit import Unit


@dataclass(slots=True)
class Part:
    weapon: Weapon
    printed: int
    bonuses: list[Term]
    strength: int


@dataclass(slots=True)
class Attack:
    """All that one edge does to one unit: a blow and a shot together are one attack."""

    attacker: Unit
    victim: Unit
    parts: list[Part]
    # The hex and the direction from which it sets out, and the direction in which it strikes.
    origin: str
    direction: int
    way: int | None
    wounds_hq: bool = False
    # The step that has announced it, if it was redirected.
    event: Event | None = None
    # It stands for endlessly many like it.
    is_endless: bool = False

    @property
    def struck_edge(self) -> Marks:
        return {} if self.way is None else self.victim.face.edges[self.way - 3]

    @property
    def passed(self) -> list[str]:
        """The hexes between its origin and its victim, if it flies along that line."""
        line = [cell for cell, _ in RAYS[self.origin][self.direction]]
        return line[: line.index(self.victim.cell)] if self.victim.cell in line else []


class Harm(NamedTuple):
    # A message: what a Medic would take upon itself. Its name stands in the value of a choice.
    cause: str
    # None if no Medic can take it.
    medic_rule: str | None
    destroys: bool = False
    # By kind of tile, the rule on what it does to one. With "hq" in it, it spares HQs.
    against: Mapping[str, str] = {}
    has_many_victims: bool = False


@dataclass(slots=True, eq=False)
class Hit:
    """One attack or effect on one unit. Its step is finished once the Medics have acted."""

    harm: Harm
    victim: Unit
    event: Event
    source: Unit | None = None
    wounds: int = 1
    destroys: bool = False
    attack: Attack | None = None
    # What it does to a survivor besides wounds, so that a Medic's player can tell hits apart.
    riders: frozenset[Ability] = frozenset()
