"""Gives each count of a parsed question to the players whose it is."""

import re

from rozjemca_corpus.search.words import fold, stem
from rozjemca_engine.boss_monster.terms import FATAL_WOUNDS
from rozjemca_service.assistant.boss.grammar import find, has
from rozjemca_service.assistant.boss.table import ME, Seat, Table

_PRONOUNS = ("he", "she")
_NAMELESS = {"", "rest", "all"}
_SIGNS = {"gain": 1, "got": 1, "loss": -1}
# These flags hold to the end of the sentence, and the others for one count.
_CHANGES = {*_SIGNS, "fix"}


def seat(text: str, columns: list[str], again: int | None = None) -> Table:
    """Bare numbers first count `columns`. A count told twice replaces the first if `again` is 0,
    and is a gain if it is 1 or a loss if -1. With None it may be an unnamed player's."""
    table = Table([_sum(size) for size in find("SIZE", text)])
    seating = _Seating(table, columns, again)
    # "5/4, 4/3 (dusze/rany)" gives the order last.
    for mark in (*find("ORDER", text)[:1], *find("MARK", text)):
        seating.read(mark.strip())
    seating.finish()
    table.rest_trails = has("trail", text) or (has("LEADS", text) and bool(table.town))
    table.is_exhausted = has("gone", text) if has("DECK_STATE", text) else None
    table.edition = next((each for each in ("anniversary", "early") if has(each, text)), "")
    return table


class _Seating:
    def __init__(self, table: Table, columns: list[str], again: int | None) -> None:
        self.table, self.seats, self.again = table, table.seats, again
        self.town, self.everyone = Seat(), Seat()
        self.columns, self.has_heading = columns, False  # what bare numbers count, in turn
        self.subject: list[str] = []  # spoken of since the last count; "" has no name
        self.passed_over: list[str] = []  # spoken of, and given no count
        self.flags: set[str] = set()
        self.current: list[Seat] = []  # who had the last count
        self.given: list[str] = []  # what they have just been given
        self.shared: list[Seat] = []  # who last shared a count
        self.compared: list[tuple[Seat, str, str, list[Seat]]] = []  # to a name, or those before
        self.others = 0  # how many "the rest" are said to be

    def read(self, mark: str) -> None:
        name, _, amount = mark.partition("=")
        if has("SUBJECT", f"{mark} "):
            self._address(name, _sum(amount))
        elif has("UNIT | ORDER", f"{mark} "):
            self.columns, self.has_heading = (amount or name).split("+"), True
            self.given, self.current = [], []
        elif has("COUNT | XP", f"{mark} ") and " " not in mark:
            self._give(name if amount else "", _sum(amount or mark))
        elif mark == "out":
            self.current, self.subject = self._whose("") if self.subject else self.current, []
            for each in self.current:
                each.is_out = True
        elif mark == "trail":
            self.table.rest, self.subject = self.table.rest or Seat(), []
        elif mark in (".", "query"):
            self._address("", 0)
            self.flags, self.given = set(), []
        else:
            ended = _CHANGES if mark in _CHANGES else {*_SIGNS} if mark == "has" else set()
            self.flags = self.flags - ended | {mark}

    def finish(self) -> None:
        table = self.table
        for each in (*self.seats, *filter(None, [table.rest])):
            each.counts = self.everyone.counts | each.counts
        for each, unit, model, before in self.compared:
            others = self._known(model, self.seats) or before or [*self.seats, self.everyone]
            bases = [s.counts[unit] for s in others if s is not each and unit in s.counts]
            self._doubt(len(set(bases)) != 1 or (model and others is before))
            each.counts[unit] += sum(bases[-1:])
        if self.others and table.rest:
            table.told_sizes.insert(0, len(self.seats) + self.others)
        self._doubt(len(set(table.told_sizes)) > 1 or table.room() < 0)
        self._doubt(table.rest and not table.room() and not self.everyone.counts)
        # One who is spoken of and has no seat may be ahead of them all.
        self._doubt(table.room() and not all(self._known(n, self.seats) for n in self.passed_over))
        # With too many seats, those go that stand on a stray number or only announce a list.
        fullest = max((len(each.counts.keys() - {"xp"}) for each in self.seats), default=0)
        for each in sorted(self.seats, key=lambda seat: (len(seat.counts), bool(seat.owner))):
            is_stray = len(each.counts) < fullest or (not each.owner and self.seats[0].owner)
            if table.room() < 0 and (is_stray or each in self.shared):
                self.seats.remove(each)
        table.town = {hero.removeprefix("hero:"): n for hero, n in self.town.counts.items() if n}

    def _doubt(self, reason: object) -> None:
        self.table.is_doubtful |= bool(reason)

    def _address(self, name: str, count: int) -> None:
        self._doubt(self.seats and {*self.subject} - _NAMELESS)
        self.passed_over += [each for each in self.subject if self.seats or each not in _NAMELESS]
        self.flags &= {*_CHANGES, "in-turn"}
        self.subject = [*dict.fromkeys(map(_owner, re.findall(r"@\w+", name)))] or [""] * count
        if name in ("rest", "all"):
            self.subject, self.others = [name], count or self.others
            if len(self.columns) == 1 and self.seats and "wounds" in self.seats[-1].counts:
                self.columns = [each for each in self.seats[-1].counts if each != "xp"]

    def _give(self, unit: str, count: int) -> None:
        """With no `unit`, it counts the next of the columns."""
        is_bare = not unit
        if is_bare and not (self.columns and (self.subject or self.has_heading or self.current)):
            self._doubt(True)
            return
        fresh = (each for each in self.columns if self.subject or each not in self.given)
        unit = unit or next(fresh, self.columns[0])
        if is_bare and (self.subject or "each" in self.flags):
            unit = unit.removeprefix("hero:")
        seats = [self.town] if unit.startswith("hero:") else self._whose(unit, is_bare)
        for each in seats:
            self._set(each, unit, count)
        self.given = [*self.given, unit] if seats == self.current else [unit]
        if not is_bare:
            self.columns = [each for each in dict.fromkeys(self.given) if each != "xp"] or [unit]
        self.current, self.subject, self.flags = seats, [], self.flags & _CHANGES

    def _set(self, seat: Seat, unit: str, count: int) -> None:
        flags, had = self.flags, seat.counts.get(unit)
        sign = sum(_SIGNS.get(flag, 0) for flag in flags) or ("fix" not in flags and self.again)
        if flags & {"above", "below"}:
            model = next((_owner(flag[5:]) for flag in flags if flag.startswith("than=")), "")
            self.compared.append((seat, unit, model, [s for s in self.seats if unit in s.counts]))
            count = -count if "below" in flags else count
        elif "at-most" in flags:
            seat.is_limit, count, had = True, max(count, had or 0), None
        elif sign and unit in (before := self.everyone.counts | seat.counts):
            had, count = before[unit], max(0, before[unit] + sign * count)
        # A small count that is told again may be a gain, even if it is the same.
        self._doubt(had is not None and (had != count or 0 < count < FATAL_WOUNDS))
        seat.counts[unit] = count

    def _whose(self, unit: str, is_bare: bool = False) -> list[Seat]:
        lacking = [each for each in self.seats if unit not in each.counts]
        if not self.subject:
            return self._unnamed(unit, is_bare, lacking)
        if self.subject[0] in ("rest", "all"):
            self.table.rest = self.table.rest or Seat()
            return [self.table.rest if self.subject == ["rest"] else self.everyone]
        # "Po 10 dusz", said of one player, leaves out who else has them.
        self._doubt("each" in self.flags and len(self.subject) == 1)
        if not any(self.subject) and len(lacking) == len(self.subject) > 1:
            return lacking
        seats = [self._find(owner, unit) for owner in self.subject]
        self.shared = seats if len(seats) > 1 else self.shared
        return seats[:1] if "in-turn" in self.flags else seats

    def _unnamed(self, unit: str, is_bare: bool, lacking: list[Seat]) -> list[Seat]:
        """A count with no owner goes on with a list or with the last players, or seats another."""
        table, is_each = self.table, "each" in self.flags
        current = self.seats[-1:] if self.current == [self.town] else self.current
        if current and self.flags & {"gain", "loss", "fix", "at-most"}:
            return current
        if is_bare and len(self.columns) == 1 and lacking and not is_each:
            return lacking[:1]
        if current and unit not in current[0].counts:
            # In "10 dusz, 9 dusz, 2 rany i 3 rany" the first wounds are not the last player's.
            is_unclear = is_each or (len(lacking) > 1 and not current[0].owner)
            self._doubt(is_unclear and len(current) == 1 and current[0] in self.seats)
            return current
        if is_each:
            is_first = not self.seats and unit not in self.everyone.counts
            self._doubt(not is_first or table.told_sizes != [2])
            self.subject = ["all"]
            return self._whose(unit) if is_first else []
        if table.rest and current == [table.rest]:
            # "Reszta 4/3, 3/1" lists the others one by one.
            self.seats.append(table.rest)
            table.rest = None
        is_named = bool(current and current[0].owner)
        self._doubt(is_named)
        is_again = is_named and (self.again is not None or table.room() < 1)
        return current if is_again else [self._find("", unit)]

    def _find(self, owner: str, unit: str) -> Seat:
        """The seat of one spoken of before, perhaps in another form, or else a new one."""
        is_again = self.table.room() < 1 or self.flags & _CHANGES - {"got"} or self.everyone.counts
        free = [each for each in self.seats if is_again or unit not in each.counts]
        found = [each for each in self.seats if owner and each.owner == owner]
        if found := found or self._known(owner, free):
            return found[0]
        # "Obaj po 10 dusz, ja mam 2 rany": which of the two is mine is all one.
        for each in free if len(self.subject) == 1 else []:
            if not (each.owner or each.is_out) and (owner or each in self.shared):
                self._doubt(each not in self.shared)
                each.owner = owner
                return each
        # After "reszta", a new name is more likely a word that was taken for one.
        self._doubt(self.table.rest and not self.everyone.counts and owner[:1].isupper())
        self.seats.append(Seat(owner))
        return self.seats[-1]

    def _known(self, owner: str, seats: list[Seat]) -> list[Seat]:
        if owner not in _PRONOUNS:
            return [each for each in seats if owner and _stem(each.owner) == _stem(owner)]
        others = [s for s in reversed(seats) if s.owner not in {ME, "", *_PRONOUNS} - {owner}]
        self._doubt(len(others) > 1)
        return others


def _sum(amount: str) -> int:
    return max(0, sum(map(int, re.findall(r"-?\d+", amount))))


def _owner(mark: str) -> str:
    return mark[1:] if mark[1:] in (ME, *_PRONOUNS) else mark[1].upper() + mark[2:]


def _stem(owner: str) -> str:
    """Alike for "Marek" and "Marka", and for "Ola" and "Oli"."""
    return stem(fold(owner).lstrip("_")).rstrip("aeiouy")
