"""The steps and warnings of an answer, gathered as the engine decides."""

from collections.abc import Callable, Iterable, Sequence

from rozjemca_engine.boss_monster.answers import BossStep
from rozjemca_engine.boss_monster.bosses import BOSSES
from rozjemca_engine.boss_monster.requests import Player
from rozjemca_engine.boss_monster.rules import CITATIONS
from rozjemca_engine.boss_monster.wording import say, shown
from rozjemca_engine.citations import Basis


def names(players: Iterable[Player]) -> list[str]:
    return [shown(player.name) for player in players]


def valued(players: Iterable[Player], value: Callable[[Player], int | None]) -> list[str]:
    """Each name with a number after it: "Ania (400)"."""
    return [say("item.value", name=shown(each.name), value=value(each)) for each in players]


def _basis(rules: Sequence[str]) -> Basis | None:
    """A reading of ours comes before an unconfirmed fact."""
    return min(filter(None, (CITATIONS[rule].basis for rule in rules)), default=None)


class Account:
    def __init__(self) -> None:
        self.steps: list[BossStep] = []
        self.warnings: list[str] = []

    def step(self, key: str, rules: Sequence[str], /, **values: object) -> None:
        text = say(key, **values)
        self.steps.append(BossStep(event=key, text=text, rules=[*rules], basis=_basis(rules)))

    def warn(self, key: str, /, **values: object) -> None:
        if (text := say(key, **values)) not in self.warnings:
            self.warnings.append(text)

    def check_bosses(self, players: Sequence[Player]) -> None:
        """Warn of a boss given twice: it is nearly always a slip, and its XP breaks no tie."""
        for boss in filter(None, (player.boss for player in players)):
            holders = [player for player in players if player.boss == boss]
            if len(holders) > 1:
                self.warn("warning.boss-repeated", names=names(holders), boss=BOSSES[boss].name)

    def check_xp(self, players: Iterable[Player]) -> None:
        """Warn of anything doubtful in the XP of those whom it has just put in order."""
        for player in players:
            if player.boss is None:
                continue
            boss, name = BOSSES[player.boss], shown(player.name)
            if player.xp is None and boss.unconfirmed:
                self.warn("warning.xp-unconfirmed", boss=boss.name, xp=boss.xp)
            elif player.xp not in (None, boss.xp):
                self.warn(
                    "warning.xp-overridden",
                    name=name,
                    boss=boss.name,
                    printed=boss.xp,
                    xp=player.xp,
                )

    def caveats(self) -> list[str]:
        """What a summary must admit about the steps so far."""
        bases = sorted({say(f"basis.{step.basis}") for step in self.steps if step.basis})
        return [say("summary.leans", bases=bases)] if bases else []
