"""Judges the end of a turn: whether the game is over, and in what order the players stand."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from rozjemca_engine.boss_monster import rules
from rozjemca_engine.boss_monster.answers import ScoreStatus
from rozjemca_engine.boss_monster.requests import Player
from rozjemca_engine.boss_monster.terms import FATAL_WOUNDS, WINNING_SOULS, Edition


class FiveWounds(Enum):
    ELIMINATE = auto()
    END_THE_GAME = auto()
    DO_NOTHING = auto()


@dataclass(frozen=True, slots=True)
class RuleSet:
    """One of the four forms of the game's end, with the rules that state it."""

    five_wounds: FiveWounds
    end_rule: str
    sum_rule: str
    tie_rule: str
    equal_xp_rule: str = rules.EQUAL_XP
    places_rule: str = rules.PLACES
    subtracts_wounds: bool = True
    """Whether those who win, or fall, together are compared by score before XP."""
    highest_xp_wins: bool = False


SMALL_TABLE_RULES: dict[Edition, RuleSet] = {
    "classic": RuleSet(FiveWounds.ELIMINATE, rules.END, rules.TIE, rules.TIE),
    "early": RuleSet(
        FiveWounds.ELIMINATE, rules.END, rules.TIE, rules.EARLY, subtracts_wounds=False
    ),
    "anniversary": RuleSet(
        FiveWounds.END_THE_GAME,
        rules.ANNIVERSARY,
        rules.ANNIVERSARY,
        rules.ANNIVERSARY,
        highest_xp_wins=True,
    ),
}
LARGE_TABLE_RULES = RuleSet(
    FiveWounds.DO_NOTHING,
    rules.LARGE_END,
    rules.LARGE_WINNER,
    rules.LARGE_TIE,
    rules.LARGE_EQUAL_XP,
    rules.LARGE_PLACES,
)


class Ending(Enum):
    SOULS = auto()
    WOUNDS = auto()
    LAST_STANDING = auto()
    ALL_FELL = auto()
    EXHAUSTED = auto()


@dataclass(frozen=True, slots=True)
class Tier:
    """Players who are compared with each other, and come before all of the next tier."""

    players: list[Player]
    by_score: bool = True


@dataclass(frozen=True, slots=True)
class Verdict:
    rule_set: RuleSet
    ending: Ending | None
    fallen: list[Player]
    """Those whom this turn puts out."""
    survivors: list[Player]
    contenders: Tier
    leaders: list[Player]
    """The best contenders before XP is looked at."""
    places: list[list[Player]]

    @property
    def lacking_xp(self) -> list[Player]:
        tied = self.leaders if self.ending and len(self.leaders) > 1 else []
        return [player for player in tied if player.known_xp is None]

    @property
    def status(self) -> ScoreStatus:
        if not self.ending:
            return "in_progress"
        return "needs_xp" if self.lacking_xp else "finished"

    @property
    def winners(self) -> list[Player]:
        return self.places[0] if self.status == "finished" else []


def has_the_souls(player: Player) -> bool:
    return player.all_souls >= WINNING_SOULS


def has_the_wounds(player: Player) -> bool:
    return player.all_wounds >= FATAL_WOUNDS


def judge(players: Sequence[Player], rule_set: RuleSet, heroes_exhausted: bool) -> Verdict:
    eliminates = rule_set.five_wounds is FiveWounds.ELIMINATE
    in_play = [player for player in players if not player.eliminated]
    fallen = [player for player in in_play if eliminates and has_the_wounds(player)]
    survivors = [player for player in in_play if player not in fallen]
    # Only where wounds eliminate does it take the souls to win; elsewhere anyone can.
    qualified = [player for player in survivors if eliminates and has_the_souls(player)]
    tiers = [
        Tier(qualified, rule_set.subtracts_wounds),
        Tier([player for player in survivors if player not in qualified]),
        Tier(fallen, rule_set.subtracts_wounds),
        Tier([player for player in players if player.eliminated]),
    ]
    tiers = [tier for tier in tiers if tier.players]
    levels = [level for tier in tiers for level in _by_score(tier)]
    return Verdict(
        rule_set,
        _ending(survivors, rule_set, heroes_exhausted),
        fallen,
        survivors,
        contenders=tiers[0],
        leaders=levels[0],
        places=[place for level in levels for place in _by_xp(level, rule_set)],
    )


def _ending(survivors: list[Player], rule_set: RuleSet, heroes_exhausted: bool) -> Ending | None:
    if any(map(has_the_souls, survivors)):
        return Ending.SOULS
    if len(survivors) == 1:
        return Ending.LAST_STANDING
    if not survivors:
        return Ending.ALL_FELL
    if rule_set.five_wounds is FiveWounds.END_THE_GAME and any(map(has_the_wounds, survivors)):
        return Ending.WOUNDS
    return Ending.EXHAUSTED if heroes_exhausted else None


def _by_score(tier: Tier) -> Iterator[list[Player]]:
    return _groups(tier.players, lambda player: -player.score if tier.by_score else 0)


def _by_xp(level: list[Player], rule_set: RuleSet) -> Iterator[list[Player]]:
    # One unknown XP could fall anywhere among the rest, so it leaves the whole tie unbroken.
    if any(player.known_xp is None for player in level):
        return iter([level])
    direction = -1 if rule_set.highest_xp_wins else 1
    return _groups(level, lambda player: direction * (player.known_xp or 0))


def _groups(players: list[Player], key: Callable[[Player], int]) -> Iterator[list[Player]]:
    return (list(group) for _, group in groupby(sorted(players, key=key), key))
