"""A Boss Monster count or bait phase told in words, run by the scorer."""

from dataclasses import dataclass, field

from rozjemca_corpus.search.question import Question
from rozjemca_engine.validation import InputError
from rozjemca_service.assistant.boss.baits import is_bait, play_bait
from rozjemca_service.assistant.boss.counts import is_count, play_count
from rozjemca_service.assistant.boss.played import BossMonster, Played
from rozjemca_service.assistant.boss.reader import kinds_in, read
from rozjemca_service.assistant.boss.telling import tell
from rozjemca_service.assistant.boss.words import has

__all__ = ["BossMonster", "Played", "Understanding", "understand"]

_MOST_READINGS = 3


@dataclass(frozen=True, slots=True)
class Understanding:
    certain: Played | None = None
    readings: list[Played] = field(default_factory=list)
    follows_up: bool = False


def understand(question: Question, earlier: list[Question]) -> Understanding:
    """`earlier` is the question before, with the follow-ups to it, oldest first."""
    try:
        alone = _plays(question, [])
        plays = alone or (_plays(earlier[0], [*earlier[1:], question]) if earlier else [])
    except InputError:
        return Understanding()
    follows_up = bool(plays) and not alone
    if plays and all(each.is_certain and each.result == plays[0].result for each in plays):
        return Understanding(plays[:2][-1], follows_up=follows_up)
    # The first two are of different rule sets. Another size is shown only if it ends otherwise.
    results = [each.result for each in plays]
    shown = [each for n, each in enumerate(plays) if n < 2 or each.result not in results[:n]]
    return Understanding(readings=shown[:_MOST_READINGS], follows_up=follows_up)


def _plays(question: Question, follow_ups: list[Question]) -> list[Played]:
    if not has("<topic>", " ".join(word.folded for word in question.words)):
        return []
    text = tell(question)
    if has("<tactics>", text) or not has("<asks>", text):
        return []
    kinds = kinds_in(text)
    table = read(text, kinds)
    for change in map(tell, follow_ups):
        if not (has("^<follow up>", change) and table.change(read(change, kinds))):
            return []
    if is_bait(table):
        return [play_bait(table, size) for size in table.sizes()]
    asks_forecast = has("<forecast>", text)
    return [play_count(table, size, asks_forecast) for size in table.sizes() if is_count(table)]
