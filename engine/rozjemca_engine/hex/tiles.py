"""What is printed on a tile, in the small vocabulary that the rules read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from rozjemca_engine.hex.board import DIRECTIONS
from rozjemca_engine.hex.rules import CITATIONS
from rozjemca_engine.polish import Noun

Kind = Literal["hq", "object", "warrior", "module", "implant", "instant"]

# The wounds at which these kinds fall, whatever toughness is written on them.
_FIXED_HIT_POINTS = {"hq": 20, "object": 10}

MOBILITY = "mobility"
ROTATION = "rotation"
CLOWN_EXPLOSION = "clown-explosion"
ROTATE_HQ = "rotate-hq"
GLOBAL_EFFECT = "global-effect"
TRAP_LAUNCHER = "trap-launcher"
# The last two only repeat what a `trap` or an `explosive` edge says.
MODELLED_ABILITIES = (
    MOBILITY,
    ROTATION,
    CLOWN_EXPLOSION,
    ROTATE_HQ,
    GLOBAL_EFFECT,
    TRAP_LAUNCHER,
    "arm-traps",
    "explosive-charge",
)


@dataclass(frozen=True, slots=True)
class Edge:
    melee: int = 0
    ranged: int = 0
    gauss: int = 0
    armor: bool = False
    net: bool = False
    link: bool = False
    trap: bool = False
    explosive: bool = False


@dataclass(frozen=True, slots=True)
class Effects:
    """What a module does to the units that it reaches."""

    melee: int = 0
    ranged: int = 0
    initiative: int = 0
    enemy_initiative: int = 0
    extra_action: int = 0
    move_range: int = 0
    heal: int = 0
    medic: bool = False
    mobility: bool = False
    rotation: bool = False
    convert_attack: bool = False
    take_over_module: bool = False


@dataclass(frozen=True, slots=True)
class Face:
    """A tile turned to one facing: its edges by the board's directions."""

    edges: tuple[Edge, ...]
    attacks: tuple[int, ...]
    nets: tuple[int, ...]
    charges: tuple[int, ...]
    traps: tuple[int, ...]
    links: tuple[tuple[int, Effects], ...]


@dataclass(frozen=True, eq=False)
class Tile:
    id: str
    army: str
    kind: Kind
    name: Noun
    name_en: str = ""
    aliases: tuple[str, ...] = ()
    count: int = 0
    initiative: tuple[int, ...] = ()
    toughness: int = 0
    edges: tuple[Edge, ...] = (Edge(),) * 6
    module: Effects | None = None
    module_by_edge: Mapping[str, Effects] = field(default_factory=dict)
    abilities: tuple[str, ...] = ()
    # The rules that describe the tile, its own first.
    rules: tuple[str, ...] = ()
    # Cited for each printed initiative after the first, where those are in doubt.
    later_initiative_rule: str | None = None

    @cached_property
    def hit_points(self) -> int:
        """The number of wounds that destroys it."""
        return _FIXED_HIT_POINTS.get(self.kind, self.toughness + 1)

    @cached_property
    def leaflet_rules(self) -> tuple[str, ...]:
        """The rule that restates the tile's description in its army's leaflet, if there is one."""
        cited = (CITATIONS.get(rule) for rule in self.rules[:1] if f".{self.army}." in rule)
        return tuple(rule.id for rule in cited if rule and rule.source == "rulebook")

    @property
    def is_vital(self) -> bool:
        """Whether losing it loses the game."""
        return self.kind in _FIXED_HIT_POINTS

    @property
    def launches_traps(self) -> bool:
        """Whether its `trap` edges are a launcher's lines, not hexes armed as it is played."""
        return self.kind == "hq" or TRAP_LAUNCHER in self.abilities

    @cached_property
    def effects(self) -> tuple[Effects, ...]:
        return tuple(filter(None, (self.module, *self.module_by_edge.values())))

    @cached_property
    def is_module(self) -> bool:
        """Whether it has a module's effects, as some warriors and HQs do too."""
        return bool(self.effects)

    @cached_property
    def is_medic(self) -> bool:
        return any(effects.medic for effects in self.effects)

    @cached_property
    def captures_modules(self) -> bool:
        return any(effects.take_over_module for effects in self.effects)

    @cached_property
    def reaches_whole_board(self) -> bool:
        if self.module is None:
            return False
        unlinked = not any(edge.link for edge in self.edges)
        return GLOBAL_EFFECT in self.abilities or (unlinked and self.module.move_range > 0)

    @cached_property
    def faces(self) -> tuple[Face, ...]:
        return tuple(self._turned(facing) for facing in range(6))

    def _turned(self, facing: int) -> Face:
        printed = [(direction - facing) % 6 for direction in range(6)]
        edges = tuple(self.edges[side] for side in printed)
        links = (self._link(side) for side in printed)
        return Face(
            edges,
            attacks=tuple(d for d, e in enumerate(edges) if e.melee or e.ranged or e.gauss),
            nets=tuple(d for d, e in enumerate(edges) if e.net),
            charges=tuple(d for d, e in enumerate(edges) if e.explosive),
            traps=tuple(d for d, e in enumerate(edges) if e.trap),
            links=tuple((d, effects) for d, effects in enumerate(links) if effects),
        )

    def _link(self, side: int) -> Effects | None:
        if own := self.module_by_edge.get(DIRECTIONS[side]):
            return own
        linked = self.edges[side].link or self.kind == "hq"
        return self.module if linked and not self.reaches_whole_board else None


@dataclass(frozen=True, slots=True)
class Army:
    id: str
    name: Noun
    name_en: str
    tiles: tuple[Tile, ...]
    # Its tiles may be named without the army. False for any army added later, so that no name
    # changes its meaning.
    bare_names: bool = False


def printed_face(data: Mapping[str, Any]) -> dict[str, Any]:
    """The Tile fields that an army's file and a tile written out in a scenario share."""
    edges = data.get("edges", {})
    return {
        "kind": data.get("kind", "warrior"),
        "initiative": tuple(sorted(data.get("initiative", ()), reverse=True)),
        "toughness": data.get("toughness", 0),
        "edges": tuple(Edge(**edges.get(direction, {})) for direction in DIRECTIONS),
        "module": Effects(**data["module"]) if data.get("module") else None,
        "module_by_edge": {
            side: Effects(**effects) for side, effects in data.get("module_by_edge", {}).items()
        },
        "abilities": tuple(data.get("abilities", ())),
    }
