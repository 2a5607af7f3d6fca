"""The one or two sentences on one action: what stood out, and what it cost."""

from collections import Counter
from dataclasses import dataclass, field
from enum import IntEnum

from rozjemca_engine.hex.events import words
from rozjemca_engine.hex.unit import Unit
from rozjemca_engine.hex.wording import army_name

MOST_DEAD_NAMED = 5
MOST_WOUNDED_NAMED = 3


class Rank(IntEnum):
    """The latest headline of the highest rank is the one read out."""

    ROUTINE = 0
    NOTABLE = 1
    SURPRISING = 2


@dataclass(slots=True)
class Summary:
    wounds: dict[Unit, int] = field(default_factory=dict)
    dead: list[Unit] = field(default_factory=list)
    # By a Medic, and by a Medpack.
    saved: list[Unit] = field(default_factory=list)
    shielded: list[Unit] = field(default_factory=list)
    battles: int = 0
    # How the game ended, or why it has not.
    ending: str = ""
    _headline: str = ""
    _rank: Rank = Rank.ROUTINE
    _told: tuple[Unit, int, bool] | None = None

    def headline(
        self, rank: Rank, key: str, tells: Unit | None = None, /, **values: object
    ) -> None:
        """`tells` is a unit whose fate so far the headline gives, so the toll need not."""
        if rank >= self._rank:
            self._rank = rank
            self._headline = words(key, **values)
            self._told = self._fate(tells) if tells else None

    def text(self) -> str:
        toll = self._toll()
        headline = "" if self._rank == Rank.ROUTINE and self.battles else self._headline
        if (self.dead or self.wounds) and toll and self.battles > 1:
            toll = words("summary.in_all", battles=self.battles, toll=toll)
        toll = toll[:1].upper() + toll[1:]
        if self.ending:
            return f"{toll or headline} {self.ending}".lstrip()
        return f"{headline} {toll}".strip() or words("summary.no_actions")

    def _fate(self, unit: Unit) -> tuple[Unit, int, bool]:
        return unit, self.wounds.get(unit, 0), unit in self.dead

    def _toll(self) -> str:
        told = None if self.ending else self._told
        dead = [unit for unit in self.dead if self._fate(unit) != told]
        hurt = [u for u in self.wounds if u not in self.dead and self._fate(u) != told]
        clauses = self._wounded(hurt)
        if shielded := [unit for unit in dict.fromkeys(self.shielded) if self._unhurt(unit)]:
            clauses.append(words("summary.shielded", units=shielded))
        if dead:
            deaths = self._deaths(dead, only=self.battles == 1 and len(self.dead) == 1 and not hurt)
            if saved := [unit for unit in dict.fromkeys(self.saved) if self._unhurt(unit)]:
                clauses.insert(0, words("summary.saved", units=saved))
            clauses.insert(0, deaths)
        if len(clauses) > 1:
            return words("summary.toll", first=", ".join(clauses[:-1]), last=clauses[-1])
        if clauses:
            return f"{clauses[0]}."
        return words("summary.no_losses") if self.battles and not (self.dead or self.wounds) else ""

    def _unhurt(self, unit: Unit) -> bool:
        return unit not in self.dead and unit not in self.wounds

    def _deaths(self, dead: list[Unit], only: bool) -> str:
        if len(dead) > MOST_DEAD_NAMED:
            lost = sorted(Counter(unit.tile.army for unit in dead).items())
            shares = [words("summary.share", count=n, army=army_name(army)) for army, n in lost]
            return words("summary.many_dead", count=len(dead), shares=", ".join(shares))
        return words("summary.only_dead" if only else "summary.dead", units=dead)

    def _wounded(self, hurt: list[Unit]) -> list[str]:
        named = (
            hurt
            if len(hurt) <= MOST_WOUNDED_NAMED
            else [unit for unit in hurt if unit.tile.is_vital]
        )
        clauses = []
        for wounds in sorted({self.wounds[unit] for unit in named}, reverse=True):
            units = [unit for unit in named if self.wounds[unit] == wounds]
            key = "summary.wounded" if len(units) == 1 else "summary.wounded_each"
            clauses.append(words(key, units=units, wounds=wounds))
        if len(hurt) > len(named):
            clauses.append(words("summary.many_wounded", count=len(hurt) - len(named)))
        return clauses
