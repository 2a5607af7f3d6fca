"""A Boss Monster count or bait phase told in words, run by the scorer."""

from contextlib import suppress
from dataclasses import dataclass, field

from rozjemca_corpus.search.question import Question
from rozjemca_engine.validation import InputError
from rozjemca_service.assistant.boss.grammar import find, has, parse
from rozjemca_service.assistant.boss.plays import BossMonster, Played, play
from rozjemca_service.assistant.boss.reader import tables
from rozjemca_service.assistant.boss.words import may_be_table, tags

__all__ = ["BossMonster", "Played", "Understanding", "understand"]

_MOST_READINGS = 3
_MOST_NUMBERS = 60


@dataclass(frozen=True, slots=True)
class Understanding:
    certain: Played | None = None
    readings: list[Played] = field(default_factory=list)
    follows_up: bool = False


def understand(question: Question, earlier: list[Question]) -> Understanding:
    """`earlier` is the question before, with the follow-ups to it, oldest first."""
    alone = _plays(question, [])
    plays = alone or (_plays(earlier[0], [*earlier[1:], question]) if earlier else [])
    follows_up = bool(plays) and not alone
    if plays and all(each.is_certain and each.result == plays[0].result for each in plays):
        return Understanding(plays[:2][-1], follows_up=follows_up)
    results = [each.result for each in plays]
    shown = [each for n, each in enumerate(plays) if each.result not in results[:n]]
    return Understanding(readings=shown[:_MOST_READINGS], follows_up=follows_up)


def _plays(question: Question, follow_ups: list[Question]) -> list[Played]:
    text = tags(question) if may_be_table(question) else ""
    is_table = has("TOPIC", text) and 0 < len(find("N", text)) <= _MOST_NUMBERS
    if not is_table or has("advice", text):
        return []
    found = tables(text := parse(text))
    for change in map(tags, follow_ups):
        other = tables(parse(change), background=text)[0]
        found = [table for table in found if has("FOLLOW_UP", change) and table.change(other)]
    plays = []
    for table, size in [(each, n) for each in found for n in each.sizes()]:
        with suppress(InputError):
            plays.append(play(table, size))
    return [*filter(None, plays)]
