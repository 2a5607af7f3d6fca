"""A layout and the story's deeds, written as a scenario for the engine."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import Any

from rozjemca_engine.hex import (
    ADJACENT,
    CELLS,
    DIRECTIONS,
    FIRST_ARMIES,
    Offer,
    common_offers,
)
from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.casting import Cast
from rozjemca_service.assistant.hex.layout import Layout, distance, line
from rozjemca_service.assistant.hex.stances import Demands
from rozjemca_service.assistant.hex.story import AREAS, ARRIVALS, Deed, Piece, Story

Json = dict[str, Any]
# The actions whose id is not their ability's, and the ways of arriving that are a plain move.
_OFFERS = {"withdrawal": "withdraw", "enter": "move", "turn": "move", "free-turn": "free-move"}
_CORNERS = frozenset(cell for cell in CELLS if len(ADJACENT[cell]) == 3)
_INNER = frozenset(cell for cell in CELLS if len(ADJACENT[cell]) == len(DIRECTIONS))


class NoRoomError(Exception):
    """The layout leaves no hex for a deed."""


@cache
def _offers() -> dict[str, Offer]:
    return {offer.id: offer for offer in common_offers()}


def arrivals(story: Story) -> dict[Piece, Deed]:
    """A piece that is placed, or first meets a trap, is laid out on the hex where it arrives."""
    first: dict[Piece, Deed] = {}
    for deed in story.deeds:
        if deed.kind in ARRIVALS:
            first.setdefault(deed.targets[0], deed)
    return {
        piece: deed
        for piece, deed in first.items()
        if not deed.onto
        and (deed.kind == "place" or (deed.tool and not story.told("nets", b=piece)))
    }


def add_demands(story: Story, demands: Demands) -> None:
    arriving = arrivals(story).values()
    for deed in story.deeds:
        if deed.actor and deed.kind == "push" and deed in arriving:
            demands.distances[frozenset((deed.actor, deed.targets[0]))] = frozenset({2})
            demands.point(deed.actor, deed.targets[0], faces.EDGES)
        elif deed.actor and deed.kind == "push" and not story.partners(deed.actor, "far"):
            demands.apart(deed.actor, deed.targets[0], frozenset({1}))
        for other in deed.targets[1:]:
            demands.apart(deed.targets[0], other, frozenset({1}))
        if deed.onto:
            demands.apart(deed.targets[0], deed.onto, frozenset({1}))
        if deed.way not in ("", "two"):
            demands.cells[deed.targets[0]] = _CORNERS
        if deed.way == "blocked" and deed.actor:
            demands.cells[deed.actor] = _INNER


class Stage:
    def __init__(self, story: Story, cast: Cast, layout: Layout, *, is_wide: bool) -> None:
        """With `is_wide`, a blast also takes in the modules of those it is aimed at."""
        self._story, self._cast, self._is_wide = story, cast, is_wide
        self._cells = {piece: cell for piece, (cell, _) in layout.items()}
        self._facings = {piece: DIRECTIONS[facing] for piece, (_, facing) in layout.items()}
        self._taken = set(self._cells.values())
        self._goals: dict[Deed, str] = {}
        self._traps: list[Json] = []

    def scenario(self) -> Json:
        story, placed = self._story, []
        for piece, deed in arrivals(story).items():
            goal = self._goals[deed] = self._cells[piece]
            if deed.kind == "place":
                placed.append(piece)
            elif deed.actor:
                self._cells[piece] = self._free((line(self._cells[deed.actor], goal) or (0, ()))[1])
            else:
                self._cells[piece] = self._free(ADJACENT[goal])
        placed += (deed.targets[0] for deed in story.deeds if deed.onto and deed.kind == "place")
        units = [self._unit(piece) for piece in self._cells if piece not in placed]
        actions = [self._action(deed) for deed in story.deeds]
        return {
            "units": units,
            **({"traps": self._traps} if self._traps else {}),
            "actions": actions,
        }

    def _unit(self, piece: Piece) -> Json:
        state = {"wounds": piece.wounds, "markers": [*piece.markers]}
        spot = {"at": self._cells[piece], "facing": self._facings[piece]}
        return {"tile": self._cast[piece].entry, **spot, **{k: v for k, v in state.items() if v}}

    def _free(self, cells: tuple[str, ...] | list[str]) -> str:
        cell = next((cell for cell in cells if cell not in self._taken), None)
        if cell is None:
            raise NoRoomError
        self._taken.add(cell)
        return cell

    def _action(self, deed: Deed) -> Json:
        offer = _offers()[_OFFERS.get(deed.kind, deed.kind)]
        action: Json = dict(offer.fixed)
        if not deed.targets:
            return action
        target = deed.targets[0]
        at = self._cells[target]
        if deed.is_foreign:
            armies = (*(tile.army for tile in self._cast.values()), *FIRST_ARMIES)
            action["army"] = next(army for army in armies if army != self._cast[target].army)
        if deed.kind in ("turn", "free-turn"):
            turned = DIRECTIONS[DIRECTIONS.index(self._facings[target]) - 1]
            return action | {"from": at, "facing": turned}
        if deed.kind in ARRIVALS:
            return action | self._arrival(deed, target)
        return action | self._answers(offer, deed, self._area(deed) if deed.kind in AREAS else [at])

    def _answers(self, offer: Offer, deed: Deed, hexes: list[str]) -> Json:
        """What the declared action needs, which must be these hexes and no others."""
        assert deed.tool
        action: Json = {}
        for question in (each for each in offer.questions if each.skip is None):
            if question.kind == "hex" and hexes and question.in_list:
                action.setdefault(question.key, []).append(hexes.pop())
            elif question.kind == "hex" and hexes:
                action[question.key] = hexes.pop()
            elif question.kind == "army":
                action[question.key] = self._cast[deed.tool].army
            elif deed.tool.trap in question.options:
                action[question.key] = deed.tool.trap
            else:
                raise NoRoomError
        if hexes:
            raise NoRoomError
        return action

    def _arrival(self, deed: Deed, piece: Piece) -> Json:
        start = self._cells[piece]
        ways = [*ADJACENT[start]]
        if deed.actor:
            pusher = self._cells[deed.actor]
            ways = [cell for cell in ways if distance(cell, pusher) == 2]
        if deed.onto:
            goal = self._cells[deed.onto]
            return (
                self._unit(piece) | {"at": goal}
                if deed.kind == "place"
                else {"from": start, "to": goal}
            )
        if deed.actor and deed.way == "blocked":
            return {"from": self._cells[deed.actor], "target": start}
        goal = self._cells[piece] = self._goals.get(deed) or self._free(ways)
        if deed.way == "two":
            self._cells[piece] = self._free([c for c in ADJACENT[goal] if distance(c, start) == 2])
            return {"from": start, "via": goal, "to": self._cells[piece]}
        if deed.tool:
            self._traps.append({"at": goal, "kind": deed.tool.trap})
        if deed.kind == "place":
            if deed not in self._goals or piece.wounds or piece.markers:
                raise NoRoomError
            return self._unit(piece)
        if deed.actor:
            return {"from": self._cells[deed.actor], "target": start, "to": goal}
        return {"from": start, "to": goal}

    def _area(self, deed: Deed) -> list[str]:
        """The hexes to name, for a blast that takes in its targets and as little else as it can."""
        if deed.way and not self._is_wide:
            return [self._cells[deed.targets[0]]]
        linked = [fact.a for fact in self._story.told("links") if fact.b in deed.targets]
        wanted = {self._cells[p] for p in (*deed.targets, *(linked if self._is_wide else ()))}
        cells = set(self._cells.values())
        areas = [(named, hit) for named, hit in _areas(deed.kind) if wanted <= hit]
        if not areas:
            raise NoRoomError
        return [*min(areas, key=lambda a: (len(a[1] & cells), not wanted & {*a[0]}))[0]]


def _areas(kind: str) -> Iterator[tuple[tuple[str, ...], set[str]]]:
    for cell in CELLS:
        if kind == "bomb" and cell in _INNER:
            yield (cell,), {cell, *ADJACENT[cell]}
        for a, b in combinations(ADJACENT[cell], 2) if kind != "bomb" else ():
            if b in ADJACENT[a]:
                yield (cell, a, b), {cell, a, b}
