"""A Boss Monster count or bait phase told in words, run by the scorer."""

from dataclasses import dataclass, field

from rozjemca_corpus.search.question import Question
from rozjemca_engine.validation import InputError
from rozjemca_service.assistant.boss.baits import Bait, read_bait
from rozjemca_service.assistant.boss.counts import Count, read_count
from rozjemca_service.assistant.boss.mixed import MixedBait, read_mixed_bait
from rozjemca_service.assistant.boss.played import BossMonster, Played
from rozjemca_service.assistant.boss.telling import Telling

__all__ = ["BossMonster", "Played", "Understanding", "understand"]


@dataclass(frozen=True, slots=True)
class Understanding:
    certain: Played | None = None
    readings: list[Played] = field(default_factory=list)
    follows_up: bool = False


def understand(question: Question, earlier: list[Question]) -> Understanding:
    """`earlier` is the question before, with the follow-ups to it, oldest first."""
    try:
        told = _read(Telling(question))
        is_mixed = isinstance(told, Bait) and len(told.kinds) > 1
        alone = _plays(read_mixed_bait(Telling(question)) if is_mixed else told)
        plays = alone or _plays(_followed_up([*earlier, question]))
    except InputError:
        return Understanding()
    follows_up = bool(plays) and not alone
    if plays and all(each.is_certain and each.result == plays[0].result for each in plays):
        return Understanding(plays[-1], follows_up=follows_up)
    return Understanding(readings=plays, follows_up=follows_up)


def _plays(told: Count | Bait | MixedBait | None) -> list[Played]:
    return list(told.plays()) if told else []


def _read(telling: Telling) -> Count | Bait | None:
    if telling.has("<tactics>"):
        return None
    if (
        telling.has("<hero>")
        and telling.has("<icon>|<treasure>")
        and telling.has("<asks who lures>")
    ):
        return read_bait(telling)
    return (
        read_count(telling) if telling.has("<souls>") and telling.has("<asks who wins>") else None
    )


def _followed_up(questions: list[Question]) -> Count | Bait | None:
    first, *changes = map(Telling, questions)
    if not changes or not all(change.is_follow_up for change in changes):
        return None
    match _read(first):
        case Count() as count if all(count.change(read_count(each)) for each in changes):
            return count
        case Bait() as bait if all(bait.change(read_bait(each)) for each in changes):
            return bait
    return None
