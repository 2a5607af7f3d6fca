"""A Neuroshima Hex situation told in words, laid out and played."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from rozjemca_corpus.search.question import Question
from rozjemca_engine.hex import FIRST_ARMIES
from rozjemca_service.assistant.hex.alternatives import alternatives
from rozjemca_service.assistant.hex.deciding import overturns, sought_rule
from rozjemca_service.assistant.hex.layout import BY_CENTRALITY
from rozjemca_service.assistant.hex.play import Play, plays
from rozjemca_service.assistant.hex.reader import MOST_PIECES, Reader, is_follow_up
from rozjemca_service.assistant.hex.story import Story, UnreadableError
from rozjemca_service.assistant.hex.terms import vocabulary
from rozjemca_service.assistant.hex.wording import say
from rozjemca_service.library import Verdict, get_library

__all__ = ["Play", "Understanding", "understand", "warm_up"]


@dataclass(frozen=True, slots=True)
class Understanding:
    certain: Play | None = None
    readings: list[Play] = field(default_factory=list)
    ready: dict[str, Any] | None = None
    """When only the tiles are clear: a position with them, to open on the board."""
    hint: str | None = None
    follows_up: bool = False


def warm_up() -> None:
    vocabulary()


def understand(question: Question, earlier: list[Question], found: Verdict) -> Understanding:
    """`earlier` are the lines of the question before and its follow-ups. `found` is by search."""
    alone = _understood([question], sought_rule(found))
    if not earlier or alone.certain or not is_follow_up(question):
        return alone
    # A question typed on several lines is one question; only later lines can change it.
    first = next((at for at, line in enumerate(earlier) if at and is_follow_up(line)), len(earlier))
    opening = get_library().read("\n".join(line.text for line in earlier[:first]))
    changed = _understood([opening, *earlier[first:], question])
    return replace(changed, follows_up=True) if changed.certain or changed.readings else alone


def _understood(questions: list[Question], sought: str | None = None) -> Understanding:
    reader = Reader()
    try:
        for question in questions:
            reader.read(question)
        story = reader.finish()
        found = plays(story)
        found += alternatives(story, found)
    except UnreadableError as unreadable:
        return Understanding(ready=_ready(reader.story), hint=unreadable.hint)
    if not found:
        return Understanding(ready=_ready(story), hint=say("hint.no_layout"))
    if not all(piece.is_named or piece in story.stand_ins for piece in story.victims):
        # With no tile named it asks for a rule, unless the answer hangs on whose the tile is.
        return Understanding(readings=found if len(found) > 1 else [])
    if len(found) == 1 and not story.doubts:
        return _checked(found[0], story, sought)
    return Understanding(readings=found, hint=next(iter(story.doubts), say("hint.depends")))


def _checked(play: Play, story: Story, sought: str | None) -> Understanding:
    """A question may tell of a situation and ask about a rule that playing it does not show."""
    if not sought:
        return Understanding(certain=play)
    is_finer = any(sought.startswith(f"{rule}.") for rule in play.rule_ids)
    if sought in play.rule_ids or is_finer:
        keeps_lead = overturns(play.rule_ids[0]) or play.rule_ids[0].startswith(f"{sought}.")
        rule_ids = [*dict.fromkeys([*play.rule_ids[:keeps_lead], sought, *play.rule_ids])]
        return Understanding(certain=replace(play, rule_ids=rule_ids))
    if any(rule.startswith(f"{sought}.") for rule in play.rule_ids) or _is_plain_fight(story):
        return Understanding(certain=play)
    return Understanding(readings=[play], hint=say("hint.other_rule"))


def _is_plain_fight(story: Story) -> bool:
    """Every word was read, and it asks what a blow between well-known tiles does to one of them."""
    blows = [fact for fact in story.told("strikes") if fact.a not in story.blasting]
    is_known = all(piece.tiles[0].army in FIRST_ARMIES for piece in story.pieces)
    is_shown = story.told("shows") or story.told("far") or len(blows) > 1
    return bool(blows and is_shown and is_known)


def _ready(story: Story) -> dict[str, Any] | None:
    tiles = []
    for piece in story.units[:MOST_PIECES]:
        options = [tile for tile in piece.tiles if tile.army in (*FIRST_ARMIES, *story.armies)]
        with suppress(ValueError):
            (tile,) = options or piece.tiles
            tiles.append(tile)
    cells = zip(tiles, BY_CENTRALITY, strict=False)
    return {"units": [{"tile": t.id, "at": at} for t, at in cells]} if len(tiles) > 1 else None
