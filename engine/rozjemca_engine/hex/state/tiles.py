"""What is printed on a tile: mappings from ability to amount."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from rozjemca_engine.hex.state.ability import Ability, Arms, Weapon
from rozjemca_engine.hex.state.board import AXIAL
from rozjemca_engine.hex.state.cited import CITATIONS
from rozjemca_engine.polish import Noun

Kind = Literal["hq", "object", "warrior", "module", "implant", "instant", "foundation"]
Marks = Mapping[Ability, int]

# The wounds at which these kinds fall, whatever toughness is written on them.
_FIXED_HIT_POINTS = {"hq": 20, "object": 10}


class Link(NamedTuple):
    """What a module has on one link, and what that gives to a friend and to an enemy."""

    printed: Marks
    friendly: Marks
    hostile: Marks

    @classmethod
    def of(cls, printed: Marks) -> Link:
        friendly, hostile = (
            {each.counts_as or each: n for each, n in printed.items() if each.is_hostile is harms}
            for harms in (False, True)
        )
        return cls(printed, friendly, hostile)


@dataclass(frozen=True, slots=True)
class Face:
    """A tile turned to one facing. All of it goes by the board's directions."""

    edges: tuple[Marks, ...]
    arms: Arms
    links: tuple[tuple[int, Link], ...]
    # The directions of the edges that have each mark.
    marked: Mapping[Ability, tuple[int, ...]]


class Seen:
    """A tile on a hex: what a step keeps of a unit, which may move on."""

    __slots__ = ("cell", "mention", "tile")

    def __init__(self, tile: Tile, cell: str) -> None:
        self.tile = tile
        self.cell = cell
        # Its name in a sentence, which the wording keeps here once it has needed it.
        self.mention: Noun | None = None


@dataclass(eq=False, slots=True)
class Tile:
    """Never changed once made."""

    # "" for a tile written out.
    id: str
    army: str
    kind: Kind
    name: Noun
    # How a position lists it, and all that its army's file or its scenario says of it.
    entry: Any
    data: Mapping[str, Any]
    initiative: tuple[int, ...]
    toughness: int
    edges: tuple[Marks, ...]
    module: Marks
    # By printed edge, what its link gives, if it has one.
    links: tuple[Marks, ...]
    traits: tuple[Ability, ...]
    # The ability that comes with its kind.
    nature: Ability | None = None
    name_en: str = ""
    aliases: tuple[str, ...] = ()
    count: int = 0
    # The rules that describe the tile, its own first.
    rules: tuple[str, ...] = ()
    # Its face rests on one source.
    unconfirmed: bool = False
    # Values printed in green, which count only once a marker reshapes the tile.
    latent_initiative: tuple[int, ...] = ()

    # Every Battle reads the rest many times, so it is worked out at once.
    # The number of wounds that destroys it, and whether losing it loses the game.
    hit_points: int = field(init=False)
    is_vital: bool = field(init=False)
    floats: bool = field(init=False)
    effects: frozenset[Ability] = field(init=False)
    # It is one, or has a module's effects, as some warriors and HQs do.
    is_module: bool = field(init=False)
    # All that it carries, and those of them that bring any hook into play.
    abilities: frozenset[Ability] = field(init=False)
    hooked: frozenset[Ability] = field(init=False)
    # What it gives to the whole board.
    everywhere: Link | None = field(init=False)
    # The rule that restates its description in its army's leaflet, if there is one.
    leaflet_rules: tuple[str, ...] = field(init=False)
    faces: tuple[Face, ...] = field(init=False, repr=False)
    seen: Mapping[str, Seen] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.hit_points = _FIXED_HIT_POINTS.get(self.kind, self.toughness + 1)
        self.is_vital = self.kind in _FIXED_HIT_POINTS
        self.floats = any(trait.stands_on_water for trait in self.traits)
        self.effects = frozenset(self.module).union(*self.links)
        self.is_module = self.kind == "module" or bool(self.effects)
        self.abilities = self.effects.union(self.traits, *self.edges, filter(None, [self.nature]))
        self.hooked = frozenset(each for each in self.abilities if each.hooks or each.brings)
        sources = self.traits if any(self.links) else (*self.traits, *self.module)
        reaches_all = self.module and any(each.reaches_all for each in sources)
        self.everywhere = Link.of(self.module) if reaches_all else None
        own = (CITATIONS.get(rule) for rule in self.rules[:1] if f".{self.army}." in rule)
        self.leaflet_rules = tuple(rule.id for rule in own if rule and rule.source == "rulebook")
        links = tuple(Link.of(link) if link else None for link in self.links)
        self.faces = tuple(_turned(self.edges, links, facing) for facing in range(6))
        self.seen = {cell: Seen(self, cell) for cell in AXIAL}


def _turned(edges: tuple[Marks, ...], links: tuple[Link | None, ...], facing: int) -> Face:
    edges, links = edges[-facing:] + edges[:-facing], links[-facing:] + links[:-facing]
    arms: list[tuple[int, Weapon, int]] = []
    marked: dict[Ability, tuple[int, ...]] = {}
    for way, edge in enumerate(edges):
        for mark, amount in edge.items():
            marked[mark] = (*marked.get(mark, ()), way)
            if isinstance(mark, Weapon):
                arms.append((way, mark, amount))
    return Face(
        edges, tuple(arms), tuple((way, link) for way, link in enumerate(links) if link), marked
    )


@dataclass(frozen=True, slots=True)
class Army:
    id: str
    name: Noun
    name_en: str
    tiles: tuple[Tile, ...]
    colour: str
    # A filled SVG path within 10 units of the origin.
    emblem: str
    # Sentences on what the referee lacks of it; none if it is whole.
    lacks: tuple[str, ...]
