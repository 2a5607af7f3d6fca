"""`bait`: which hero leaves town for whose dungeon, and why."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rozjemca_engine.boss_monster import rules
from rozjemca_engine.boss_monster.account import Account, names, valued
from rozjemca_engine.boss_monster.answers import BaitAnswer
from rozjemca_engine.boss_monster.bosses import BOSSES
from rozjemca_engine.boss_monster.requests import BaitRequest, Dungeon, Hero
from rozjemca_engine.boss_monster.terms import LARGE_TABLE, OTHER, TREASURES
from rozjemca_engine.boss_monster.verdict import has_the_wounds
from rozjemca_engine.boss_monster.wording import say, shown
from rozjemca_engine.validation import parse


@dataclass(frozen=True, slots=True)
class _Special:
    """A hero who looks at the players' souls and wounds, not at their treasure."""

    rule: str
    measure: Callable[[Dungeon], int]
    best: Callable[[list[int]], int]


_SPECIALS = {
    "fool": _Special(rules.FOOL, lambda player: player.all_souls, min),
    "demigod": _Special(rules.DEMIGOD, lambda player: player.all_wounds, min),
    "brothers": _Special(rules.BROTHERS, lambda player: player.score, max),
    "prince": _Special(rules.PRINCE, lambda player: player.score, min),
}


def bait(request: BaitRequest | Mapping[str, Any]) -> BaitAnswer:
    """Play a Boss Monster bait phase. Raises InputError for a table that cannot be."""
    return _BaitPhase(parse(BaitRequest, request)).play()


def hero_name(hero: Hero) -> str:
    if isinstance(hero, str):
        return say(f"hero.{hero}")
    return say("hero.hybrid", one=hero_name(hero[0]), other=hero_name(hero[1]))


def _wanted(hero: Hero) -> tuple[str, ...]:
    return (hero,) if isinstance(hero, str) else hero


def _icons(player: Dungeon, hero: Hero) -> int:
    return sum(count for treasure, count in player.treasure.items() if treasure in _wanted(hero))


def _numbers(heroes: list[int]) -> list[int]:
    """People count heroes from 1."""
    return [index + 1 for index in heroes]


class _BaitPhase:
    def __init__(self, table: BaitRequest) -> None:
        self.table = table
        self.large = len(table.players) >= LARGE_TABLE
        self.players = [player for player in table.players if not player.eliminated]
        self.account = Account()
        self.taker: dict[int, str] = {}
        self.undecided: list[int] = []
        self.lacking_xp: set[str] = set()

    def play(self) -> BaitAnswer:
        self.account.check_bosses(self.table.players)
        self._open()
        for hero, queue in self._queues().items():
            if isinstance(hero, tuple):
                self._lure_hybrids(hero, queue)
            elif hero in _SPECIALS:
                self._lure_specials(hero, queue)
            elif hero == OTHER:
                self._leave_to_the_table(queue)
            else:
                self._lure_class(hero, queue)
        town = self.table.town
        lured = {
            player.name: sorted(index for index, name in self.taker.items() if name == player.name)
            for player in self.table.players
        }
        if any(len({town[index] for index in queue}) > 1 for queue in lured.values()):
            self.account.step("bait.queue", [rules.BAIT_QUEUE])
        stay = [index for index in range(len(town)) if index not in self.taker]
        return BaitAnswer(
            status="needs_xp" if self.lacking_xp else "resolved",
            summary=" ".join(self._summary(lured, stay)),
            lured=lured,
            stay=stay,
            undecided=sorted(self.undecided),
            needs_xp=[player.name for player in self.players if player.name in self.lacking_xp],
            steps=self.account.steps,
            warnings=self.account.warnings,
        )

    def _open(self) -> None:
        if self.large:
            self.account.step("bait.large", [rules.LARGE_BAIT])
            return
        self.account.step("bait.small", [rules.BAIT])
        eliminated = [player for player in self.table.players if player.eliminated]
        if gone := list(filter(self._would_compete, eliminated)):
            self.account.step("bait.eliminated", [rules.BAIT_ELIMINATED], names=names(gone))
        for player in filter(has_the_wounds, self.players):
            self.account.warn("warning.still-in", name=shown(player.name), wounds=player.all_wounds)

    def _would_compete(self, player: Dungeon) -> bool:
        return any(hero in _SPECIALS or _icons(player, hero) for hero in self.table.town)

    def _queues(self) -> dict[Hero, list[int]]:
        """The heroes of each kind, longest waiting first."""
        queues: dict[Hero, list[int]] = {}
        for index, hero in enumerate(self.table.town):
            if isinstance(hero, tuple):
                hero = min(hero, key=TREASURES.names.index), max(hero, key=TREASURES.names.index)
            queues.setdefault(hero, []).append(index)
        return queues

    def _lure_class(self, treasure: str, queue: list[int]) -> None:
        measure = say("measure.treasure", treasure=say(f"treasure.{treasure}"))
        leaders = self._richest(treasure, queue, measure, rules.BAIT)
        if len(leaders) == 1:
            self._take(leaders[0], queue, rules.LARGE_SOLE_LEADER if self.large else rules.BAIT)
        elif leaders and self.large:
            self._split(treasure, leaders, queue)
        elif leaders:
            self.account.step("bait.tie", [rules.BAIT_TIE], numbers=_numbers(queue))

    def _lure_hybrids(self, pair: tuple[str, str], queue: list[int]) -> None:
        leaders = self._richest(pair, queue, say("measure.hybrid"), rules.HYBRID)
        if len(leaders) == 1:
            self._take(leaders[0], queue, rules.HYBRID)
        elif leaders:
            self.account.step("bait.tie.hybrid", [rules.HYBRID_TIE], numbers=_numbers(queue))

    def _lure_specials(self, hero: str, queue: list[int]) -> None:
        special = _SPECIALS[hero]
        values = [special.measure(player) for player in self.players]
        measure = say(f"measure.{hero}")
        leaders = self._lead(hero, queue, values, special.best(values), measure, special.rule)
        if len(leaders) == 1:
            self._take(leaders[0], queue, special.rule)
        elif self.large:
            cited = [rules.LARGE_SPECIAL_TIE, special.rule]
            self.account.step("bait.tie.special", cited, numbers=_numbers(queue))
        else:
            self.account.step("bait.tie", [special.rule], numbers=_numbers(queue))

    def _leave_to_the_table(self, queue: list[int]) -> None:
        cited = [rules.OTHER_HEROES]
        for index in queue:
            if name := self.table.given.get(str(index)):
                self.taker[index] = name
                self.account.step("bait.given", cited, name=shown(name), number=index + 1)
        if waiting := [index for index in queue if index not in self.taker]:
            self.undecided += waiting
            self.account.step("bait.table", cited, numbers=_numbers(waiting))

    def _richest(self, hero: Hero, queue: list[int], measure: str, rule: str) -> list[Dungeon]:
        """Those with the most of the treasure that the hero wants; nobody if there is none."""
        self._check_boss_icons(_wanted(hero))
        values = [_icons(player, hero) for player in self.players]
        if any(values):
            return self._lead(hero, queue, values, max(values), measure, rule)
        if self.large:
            key, rule = "bait.no-treasure.ours", rules.LARGE_NO_TREASURE
        else:
            key, rule = "bait.no-treasure", rules.BAIT_NO_TREASURE
        self.account.step(key, [rule], hero=hero_name(hero), numbers=_numbers(queue))
        return []

    def _check_boss_icons(self, wanted: tuple[str, ...]) -> None:
        for player in self.players:
            boss = BOSSES.get(player.boss or "")
            if boss and boss.treasure in wanted and not player.treasure.get(boss.treasure):
                name, treasure = shown(player.name), say(f"treasure.{boss.treasure}")
                self.account.warn("warning.boss-icon", name=name, boss=boss.name, treasure=treasure)

    def _lead(
        self, hero: Hero, queue: list[int], values: list[int], best: int, measure: str, rule: str
    ) -> list[Dungeon]:
        leaders = [each for each, value in zip(self.players, values, strict=True) if value == best]
        self.account.step(
            "bait.lead",
            [rule],
            hero=hero_name(hero),
            numbers=_numbers(queue),
            measure=measure,
            value=best,
            names=names(leaders),
        )
        return leaders

    def _take(self, player: Dungeon, queue: list[int], rule: str) -> None:
        self.taker |= dict.fromkeys(queue, player.name)
        self.account.step("bait.takes", [rule], name=shown(player.name), numbers=_numbers(queue))

    def _split(self, treasure: str, tied: list[Dungeon], queue: list[int]) -> None:
        step = self.account.step
        if any(isinstance(hero, tuple) and treasure in hero for hero in self.table.town):
            step("bait.hybrid-apart", [rules.HYBRID_TIE])
        dealt = len(queue) - len(queue) % len(tied)
        if not dealt:
            counts = {"tied": len(tied), "heroes": len(queue)}
            step("bait.too-few", [rules.LARGE_LEFT_OVER], numbers=_numbers(queue), **counts)
            return
        if lacking := [player for player in tied if player.known_xp is None]:
            self.lacking_xp.update(player.name for player in lacking)
            self.undecided += queue[:dealt]
            step("bait.needs-xp", [rules.LARGE_SPLIT_ORDER], names=names(lacking))
        else:
            self._deal(tied, queue[:dealt])
        if left_over := queue[dealt:]:
            step("bait.left-over", [rules.LARGE_LEFT_OVER], numbers=_numbers(left_over))

    def _deal(self, tied: list[Dungeon], heroes: list[int]) -> None:
        account = self.account
        order = sorted(tied, key=lambda player: -(player.known_xp or 0))
        items = valued(order, lambda player: player.known_xp)
        account.step("bait.order", [rules.LARGE_SPLIT_ORDER], items=items)
        account.check_xp(order)
        for xp, count in Counter(player.known_xp for player in order).items():
            if count > 1:
                level = names(player for player in order if player.known_xp == xp)
                account.step("bait.equal-xp", [rules.LARGE_SPLIT_EQUAL_XP], names=level)
                account.warn("bait.equal-xp", names=level)
        shares = {player.name: heroes[seat :: len(order)] for seat, player in enumerate(order)}
        self.taker |= {index: name for name, share in shares.items() for index in share}
        account.step("bait.split", [rules.LARGE_BAIT], items=_hauls(shares))

    def _summary(self, lured: dict[str, list[int]], stay: list[int]) -> Iterator[str]:
        if not self.table.town:
            yield say("summary.empty-town")
            return
        if self.lacking_xp:
            lacking = (player for player in self.players if player.name in self.lacking_xp)
            yield say("summary.bait-needs-xp", names=names(lacking))
            return
        if self.taker:
            yield say("summary.lured", items=_hauls(lured))
        if settled := [index for index in stay if index not in self.undecided]:
            yield say("summary.stay", numbers=_numbers(settled))
        if self.undecided:
            yield say("summary.table", numbers=_numbers(self.undecided))
        yield from self.account.caveats()


def _hauls(lured: dict[str, list[int]]) -> list[str]:
    return [
        say("item.heroes", name=shown(name), numbers=_numbers(heroes))
        for name, heroes in lured.items()
        if heroes
    ]
