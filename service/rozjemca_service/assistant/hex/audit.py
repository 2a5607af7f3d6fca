"""The engine's own account of a layout must agree with the story. What does not is a doubt."""

from collections.abc import Iterator

from rozjemca_engine.hex import FIRST_ARMIES, Ruling, offers_of
from rozjemca_service.assistant.hex.casting import Cast
from rozjemca_service.assistant.hex.layout import Layout
from rozjemca_service.assistant.hex.stances import Demands
from rozjemca_service.assistant.hex.story import Story
from rozjemca_service.assistant.hex.wording import say

_BLOWS = ("melee", "ranged", "gauss", "net")


def faults(
    story: Story, cast: Cast, layout: Layout, demands: Demands, ruling: Ruling
) -> Iterator[str]:
    if ruling.incomplete:
        yield say("hint.incomplete")
    pieces = {cell: piece for piece, (cell, _) in layout.items()}
    arrows = [arrow for step in ruling.steps for arrow in step.arrows]
    shown = {(pieces.get(a.origin), pieces.get(a.to)) for a in arrows if a.kind in _BLOWS}
    for a, b in shown:
        if a and b and (a, b) not in demands.told and (b, a) not in demands.told:
            # An HQ strikes all around, so a neighbour that was told of is no surprise.
            is_beside = b in story.partners(a, "near") and cast[a].is_vital
            if not is_beside and b in story.focus:
                yield say("hint.interference", tile=cast[a], other=cast[b])
    for blow in story.told("strikes"):
        is_plain = all(mark.edge in _BLOWS for _, mark, _ in cast[blow.a].faces[0].arms)
        # A special shot may change with the distance, which is not played every way.
        is_placed = (blow.a, blow.b) in shown and blow.b in story.partners(blow.a, "near")
        if not (is_plain or is_placed):
            yield say("hint.too_open")
    if ruling.status == "illegal":
        yield from _odd_refusals(story, cast, ruling)


def _odd_refusals(story: Story, cast: Cast, ruling: Ruling) -> Iterator[str]:
    """Signs that a deed is illegal only because it was misread."""
    turn, left = ruling.steps[-1].action or 0, [unit.tile for unit in ruling.after.units]
    deed = story.deeds[turn]
    for target in deed.targets[:1]:
        is_gone = turn and cast[target].id not in left
        # The tile is the player's own only because its name is.
        is_own = deed.tool and not deed.tool.trap and cast[deed.tool].army == cast[target].army
        if deed.kind == "enter" or is_gone or (is_own and not story.told("ally", b=target)):
            yield say("hint.impossible")
    for tile in () if deed.tool else map(cast.__getitem__, story.units):
        is_special = tile.army not in FIRST_ARMIES and tile.traits
        if is_special or offers_of(tile) or tile.kind == "implant":
            yield say("hint.ability", tile=tile)
