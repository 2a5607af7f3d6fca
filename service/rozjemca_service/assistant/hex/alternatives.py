"""Where a fact of the story may not hold, the reading without it."""

from contextlib import suppress

from rozjemca_service.assistant.hex.play import Play, plays
from rozjemca_service.assistant.hex.story import Story, UnreadableError


def alternatives(story: Story, found: list[Play]) -> list[Play]:
    """Those that end otherwise than the plays `found`. The story is left changed."""
    return _more_wounded(story, found) or _loosened(story, found)


def _more_wounded(story: Story, found: list[Play]) -> list[Play]:
    """The reading in which a "ranny" unit is one wound from death, if it then dies."""
    pieces = [piece for piece in story.scratched if not piece.tiles[0].is_vital]
    if not pieces or len(found) != 1:
        return []
    for piece in pieces:
        piece.wounds = min(tile.hit_points for tile in piece.tiles) - 1
    story.assumptions.clear()
    left = len(found[0].ruling.after.units)
    return [play for play in plays(story)[:1] if len(play.ruling.after.units) != left]


def _loosened(story: Story, found: list[Play]) -> list[Play]:
    """The reading in which a net, a marker or a link that may be over is so."""
    if len(found) > 2 or not _loosen(story):
        return []
    with suppress(UnreadableError):
        endings = [play.ruling.summaries for play in found]
        return [play for play in plays(story)[:1] if play.ruling.summaries not in endings]
    return []


def _loosen(story: Story) -> bool:
    """Take away the nets, markers or links that may not be there. False if it has none."""
    marked = [piece for piece in story.pieces if piece.markers and story.is_shaky]
    facts = [fact for fact in story.guessed_links if fact in story.facts]
    if story.is_shaky:
        facts = story.told("nets") or ([] if marked else story.told("links"))
    for piece in marked:
        piece.markers = []
    for fact in facts:
        story.facts.remove(fact)
        if fact.kind == "links":
            story.tell("unlinked", fact.a, fact.b)
    for fact in facts:
        if not story.partners(fact.a) and fact.a not in story.victims:
            story.drop(fact.a)
    story.assumptions.clear()
    return bool(marked or facts)
