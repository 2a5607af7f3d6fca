"""Facts as demands on the board, in each of the ways that the words leave open."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.casting import Cast
from rozjemca_service.assistant.hex.story import Fact, Piece, Story
from rozjemca_service.assistant.hex.wording import say

Pair = tuple[Piece, Piece]
DISTANCES = frozenset({1, 2, 3, 4})


class Stance(NamedTuple):
    """One way for a blow to fall. All the edges in a set would do alike."""

    blow: Fact
    distances: frozenset[int]
    edges: frozenset[int]
    facing_edges: frozenset[int]
    strength: int
    is_armoured: bool
    is_returned: bool


@dataclass(slots=True)
class Demands:
    distances: dict[frozenset[Piece], frozenset[int]] = field(default_factory=dict)
    edges: dict[Pair, frozenset[int]] = field(default_factory=dict)
    """The printed edges of the first that may point at the second, along a straight line."""
    told: set[Pair] = field(default_factory=set)
    """The first may affect the second."""
    screens: list[tuple[Piece, Piece, Piece]] = field(default_factory=list)
    """The second stands between the others."""
    cells: dict[Piece, frozenset[str]] = field(default_factory=dict)
    """Where a piece must stand, if not just anywhere."""

    def apart(self, a: Piece, b: Piece, distances: frozenset[int]) -> None:
        pair = frozenset((a, b))
        self.distances[pair] = self.distances.get(pair, DISTANCES) & distances

    def point(self, a: Piece, b: Piece, edges: frozenset[int]) -> None:
        self.edges[a, b] = self.edges.get((a, b), faces.EDGES) & edges


def demands_of(story: Story, cast: Cast, stances: tuple[Stance, ...] = ()) -> Demands:
    demands = Demands()
    for fact in story.facts:
        a, b, tile = fact.a, fact.b, cast[fact.a]
        if fact.kind in ("links", "nets", "near"):
            demands.apart(a, b, frozenset({1}))
        if fact.kind in ("links", "nets", "strikes"):
            demands.told.add((a, b))
        if fact.kind == "links" or (fact.kind == "unlinked" and b in story.partners(a, "near")):
            linked = frozenset(e for e in faces.EDGES if tile.links[e])
            demands.point(a, b, linked if fact.kind == "links" else faces.EDGES - linked)
        elif fact.kind == "nets":
            demands.point(a, b, frozenset(e for e in faces.EDGES if faces.NET in tile.edges[e]))
        elif fact.kind == "far":
            demands.apart(a, b, DISTANCES - {1})
        elif fact.kind == "shows":
            demands.point(a, b, faces.side(tile, fact.value))
        elif fact.kind == "screens" and fact.source:
            demands.screens.append((fact.source, a, b))
            demands.told |= {(fact.source, a), (fact.source, b)}
            demands.apart(fact.source, b, DISTANCES - {1})
    for stance in stances:
        a, b = stance.blow.a, stance.blow.b
        demands.apart(a, b, stance.distances)
        demands.point(a, b, stance.edges)
        demands.point(b, a, stance.facing_edges)
        demands.told |= {(b, a)} if stance.is_returned else set()
    return demands


def ways(story: Story, cast: Cast) -> Iterator[tuple[Stance, ...]]:
    """A stance for every blow; the likeliest first."""
    demands = demands_of(story, cast)
    blows = story.told("strikes")
    once = [blow for at, blow in enumerate(blows) if (blow.b, blow.a) not in _pairs(blows[:at])]
    return product(*(_stances(story, cast, demands, blow) for blow in once))


def _pairs(blows: list[Fact]) -> list[Pair]:
    return [(blow.a, blow.b) for blow in blows]


def _fits(reach: faces.Reach, how: str) -> bool:
    kinds = {"melee" if mark is faces.MELEE else "shot" for mark, _ in reach}
    return (
        len(kinds) == 2
        if how == "both"
        else how in kinds
        if how in ("melee", "shot")
        else bool(kinds)
    )


def _stances(story: Story, cast: Cast, demands: Demands, blow: Fact) -> list[Stance]:
    a, b = blow.a, blow.b
    answer = next(iter(story.told("strikes", b, a)), None)
    groups: dict[tuple[object, ...], list[tuple[int, int, int]]] = defaultdict(list)
    distances = demands.distances.get(frozenset((a, b)), DISTANCES)
    # Players say "strzela" of a charge too, and "bije" of a shot.
    edges = demands.edges.get((a, b), faces.EDGES)
    reaches = (faces.blows(cast[a], edge, is_adjacent=True) for edge in edges)
    how = blow.value if any(_fits(reach, blow.value) for reach in reaches) else ""
    if how != blow.value and blow.value == "shot" and not faces.carries(a, faces.CHARGE):
        story.doubts.append(say("hint.no_shot", tile=cast[a]))
    for distance, edge, facing in product(distances, edges, demands.edges.get((b, a), faces.EDGES)):
        out = faces.blows(cast[a], edge, is_adjacent=distance == 1)
        back = faces.blows(cast[b], facing, is_adjacent=distance == 1)
        if not _fits(out, how) or (answer and not back):
            continue
        is_gripped = distance == 1 and faces.grips(cast[b], facing) and (b, a) not in demands.told
        shields = (
            faces.shields(cast[holder], side) if any(m is not faces.MELEE for m, _ in reach) else ()
            for holder, side, reach in ((b, facing, out), (a, edge, back))
        )
        groups[out, back, is_gripped, *map(frozenset, shields)].append((distance, edge, facing))
    stances, quiet = [], []
    for (_, _, grips, *_), members in groups.items():
        # Shots are shown from two hexes off, where the least else can happen.
        is_far = any(distance > 1 for distance, _, _ in members)
        members = [each for each in members if (each[0] > 1) == is_far]
        distance, edge, facing = members[0]
        strength = sum(n for _, n in faces.blows(cast[a], edge, is_adjacent=distance == 1))
        is_returned = bool(faces.blows(cast[b], facing, is_adjacent=distance == 1))
        spans, own, other = map(frozenset, zip(*members, strict=True))
        is_armoured = faces.ARMOUR in cast[b].edges[facing]
        stances.append(Stance(blow, spans, own, other, strength, is_armoured, is_returned))
        if not grips and (answer or not is_returned):
            quiet.append(stances[-1])
        elif grips and len(groups) > 1:
            stances.pop()
    is_spared = story.told("spares", b, a) or not cast[a].initiative or not a.is_named
    stances = quiet if quiet and (is_spared or story.told("shows", b, a)) else stances
    return sorted(stances, key=lambda s: (s not in quiet, s.is_armoured, -s.strength))
