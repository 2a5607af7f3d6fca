"""A Neuroshima Hex situation told in words, laid out and played."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rozjemca_corpus.search.question import Question
from rozjemca_service.assistant.hex.caution import tempered, weights
from rozjemca_service.assistant.hex.cues import Text, text_of
from rozjemca_service.assistant.hex.deciding import overturns, sought_rule
from rozjemca_service.assistant.hex.decisions import Decision
from rozjemca_service.assistant.hex.layout import BY_CENTRALITY
from rozjemca_service.assistant.hex.network import network
from rozjemca_service.assistant.hex.play import Play
from rozjemca_service.assistant.hex.weighing import weigh
from rozjemca_service.assistant.hex.wording import say
from rozjemca_service.library import Verdict, get_library

__all__ = ["Play", "Understanding", "understand", "warm_up"]

MOST_NAMES = 9
MOST_WORDS = 400
MOST_RISK = 0.03
_SURELY_OTHER = 0.7
_FOLLOW_UP = re.compile(r"(?:a|ale|i|to|no|jesli|jezeli|gdyby|z|bez|and|but|what)(?: \w+){1,15}")


@dataclass(frozen=True, slots=True)
class Understanding:
    certain: Play | None = None
    readings: list[Play] = field(default_factory=list)
    ready: dict[str, Any] | None = None
    """When only the tiles are clear: a position with them, to open on the board."""
    hint: str | None = None
    follows_up: bool = False


def warm_up() -> None:
    network()
    weights()


def understand(question: Question, earlier: list[Question], found: Verdict) -> Understanding:
    """`earlier` are the lines of the question before and its follow-ups. `found` is by search."""
    alone = _understood([question], sought_rule(found))
    if not earlier or alone.certain or not _is_follow_up(question):
        return alone
    # A question typed on several lines is one question; only later lines can change it.
    first = next(
        (at for at, line in enumerate(earlier) if at and _is_follow_up(line)), len(earlier)
    )
    opening = get_library().read("\n".join(line.text for line in earlier[:first]))
    changed = _understood([opening, *earlier[first:], question])
    return replace(changed, follows_up=True) if changed.certain or changed.readings else alone


def _is_follow_up(question: Question) -> bool:
    return bool(_FOLLOW_UP.fullmatch(" ".join(word.folded for word in question.words)))


def _understood(lines: Sequence[Question], sought: str | None = None) -> Understanding:
    text = text_of(lines)
    if not text.units:
        return Understanding()
    if len(text.named) > MOST_NAMES or len(text.tokens) > MOST_WORDS:
        return Understanding(ready=_ready(text), hint=say("hint.too_many"))
    odds = network().odds(text)
    if (kinds := odds[Decision("kind")])["other"] > _SURELY_OTHER:
        return Understanding(ready=_ready(text))
    found = weigh(text, odds | {Decision("kind"): tempered(text, kinds)}, MOST_RISK)
    if not found.hint:
        return _led_by_sought(found.readings[0], sought)
    return Understanding(None, found.readings, None if found.readings else _ready(text), found.hint)


def _led_by_sought(play: Play, sought: str | None) -> Understanding:
    """If search is sure of a rule that the ruling bears out, that rule leads."""
    if sought and any(f"{sought}.".startswith(f"{rule}.") for rule in play.rule_ids):
        keeps_lead = overturns(play.rule_ids[0]) or play.rule_ids[0].startswith(f"{sought}.")
        rule_ids = [*dict.fromkeys([*play.rule_ids[:keeps_lead], sought, *play.rule_ids])]
        return Understanding(certain=replace(play, rule_ids=rule_ids))
    return Understanding(certain=play)


def _ready(text: Text) -> dict[str, Any] | None:
    tiles = [named.tiles[0] for named in text.named if len(named.tiles) == 1][:MOST_NAMES]
    cells = zip(tiles, BY_CENTRALITY, strict=False)
    return {"units": [{"tile": t.id, "at": at} for t, at in cells]} if len(tiles) > 1 else None
