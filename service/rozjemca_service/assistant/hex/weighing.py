"""The likeliest story and its near rivals, each played, and the odds that it ends otherwise."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rozjemca_corpus.search.words import fold
from rozjemca_service.assistant.hex import faces
from rozjemca_service.assistant.hex.cues import Text
from rozjemca_service.assistant.hex.decisions import TURNS, Decided, Decision, Option
from rozjemca_service.assistant.hex.mentions import Named
from rozjemca_service.assistant.hex.network import Odds
from rozjemca_service.assistant.hex.play import Play, plays
from rozjemca_service.assistant.hex.reader import story_of
from rozjemca_service.assistant.hex.story import MOST_WORK, UnplayableError
from rozjemca_service.assistant.hex.wording import say

MOST_RIVALS = 8
MOST_READINGS = 3
_NEGLIGIBLE = 0.003
_WORTH_OFFERING = 0.05
_PAST = re.compile(r"byl[aoiy]?|wczesniej\w*|poprzedni\w*|was|were|since|earlier|previous\w*")
_EVEN = 0.5
_IMPOSSIBLE = 0.3

Rival = tuple[float, Decision, Option]


@dataclass(frozen=True, slots=True)
class Weighed:
    readings: list[Play]
    """One for each ending, the likeliest first."""
    hint: str | None
    """What keeps the first from being a verdict, if anything does."""


def weigh(text: Text, odds: Odds, most_risk: float) -> Weighed:
    """The risk is roughly the odds that the question means something that ends otherwise."""
    decided = {decision: max(each, key=each.__getitem__) for decision, each in odds.items()}
    readings, hint, steps_left = _attempt(text, decided, MOST_WORK)
    kinds = odds[Decision("kind")]
    risks = {say(f"unsure.{kind}"): kinds[kind] for kind in ("open", "other")}
    rivals = sorted(
        [*_rivals(odds, decided), *_unsaid(decided), *_bygone(text, decided)],
        key=lambda rival: -rival[0],
    )
    untried = sum(share for share, _, _ in rivals)
    for share, decision, option in rivals[:MOST_RIVALS]:
        risk = sum(risks.values())
        is_settled = hint or risk >= most_risk or risk + untried < most_risk
        if is_settled and (share < _WORTH_OFFERING or len(readings) >= MOST_READINGS):
            break
        others, _, steps_left = _attempt(text, decided | {decision: option}, steps_left)
        if steps_left <= 0:
            break
        untried -= share
        if not (others and readings and all(map(readings[0].ends_like, others))):
            # A player tells of what can arise, and often the tiles alone settle whose they are.
            weight = 1 if others else _IMPOSSIBLE * (decision.name != "whose")
            doubt = _doubt(decision)
            risks[doubt] = risks.get(doubt, 0) + share * weight
        for other in others if share >= _WORTH_OFFERING else ():
            readings += [] if any(map(other.ends_like, readings)) else [other]
    if not hint and sum(risks.values()) + untried >= most_risk:
        hint = max(risks, key=risks.__getitem__)
    return Weighed(readings[:MOST_READINGS], hint)


def _attempt(text: Text, decided: Decided, steps_left: int) -> tuple[list[Play], str | None, int]:
    try:
        found = plays(story := replace(story_of(text, decided), steps_left=steps_left))
    except UnplayableError as error:
        return [], error.hint or say("hint.too_open"), steps_left
    hints = [*story.doubts, *[say("hint.depends")] * (len(found) > 1)]
    return found, next(iter(hints), None) if found else say("hint.no_layout"), story.steps_left


def _rivals(odds: Odds, decided: Decided) -> Iterator[Rival]:
    """Each other option of each decision that the story makes use of."""
    deeds = [decided[Decision("deed", turn)] for turn in TURNS]
    for decision, shares in odds.items():
        is_of_deed = not decision.a and decision.name != "deed"
        is_idle = "" in deeds[: decision.turn] or (
            is_of_deed and deeds[decision.turn] in ("", "battle")
        )
        for option, share in () if is_idle or decision.name == "kind" else shares.items():
            if option != decided[decision] and share > _NEGLIGIBLE:
                yield share, decision, option


def _unsaid(decided: Decided) -> Iterator[Rival]:
    """How many wounds "ranny" means, whether "mój medyk" meets his own trap, and whether a module
    that stands beside a unit is linked."""
    for decision, option in decided.items():
        a, b, turn = decision.a, decision.b, decision.turn
        if option == "some" and a and not a.tiles[0].is_vital:
            yield _EVEN, decision, "last"
        owners = option.owners if isinstance(option, Named) and decision.name == "target" else set()
        if owners & {"mine", "own"} and decided[Decision("trap", turn)]:
            yield _EVEN, Decision("whose", turn), "" if decided[Decision("whose", turn)] else "own"
        for x, y in ((a, b), (b, a)) if option == "near" and a and b else ():
            if decided.get(link := Decision("link", a=x, b=y)) == "" and faces.may_serve(x, y):
                yield _EVEN, link, "unlinked"


def _bygone(text: Text, decided: Decided) -> Iterator[Rival]:
    """A net or a marker that is told of beside a word of the past may be gone."""
    if any(_PAST.fullmatch(fold(token.written)) for token in text.tokens):
        held = (each for each in decided if each.name in ("held", "marked"))
        yield from ((_EVEN, each, "") for each in held if decided[each] not in ("", "rescued"))


def _doubt(decision: Decision) -> str:
    names = {
        key: each.tiles[0]
        for key, each in zip(("tile", "other"), decision[2:], strict=True)
        if each and each.tiles
    }
    return say(f"unsure.{decision.name}", **names)
