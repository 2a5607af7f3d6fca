"""Gives each count of a telling to the players whose it is."""

import re

from rozjemca_corpus.search.words import fold
from rozjemca_engine.boss_monster.terms import FATAL_WOUNDS
from rozjemca_service.assistant.boss.table import ME, Seat, Table
from rozjemca_service.assistant.boss.words import has, past_preamble, pattern

_MARKS = r"<owners>|[\w:]+=\S+|<field>|<n>|[A-Z-]+|[.?]"


def seat(text: str) -> Table:
    seating = _Seating()
    # "5/4, 4/3 (dusze/rany)" gives the order last.
    for mark in (*pattern(r"order=\S+").findall(text)[:1], *pattern(_MARKS).findall(text)):
        seating.read(mark)
    table = seating.table
    for each in table.seats:
        each.counts = seating.common | each.counts
    if seating.others:
        size = len(table.seats) + seating.others if table.rest else table.size
        table.is_doubtful |= table.size not in (None, size)
        table.size = table.size or size
    table.rest_trails = has("TRAIL", text) or (has("<leads>", text) and bool(table.town))
    table.is_exhausted = has("GONE", text) if has("GONE|LEFT", text) else None
    table.is_doubtful |= has("GONE", text) and has("LEFT", text)
    # One who is named and not seated may be ahead of them all.
    unseated = {_stem(name[1:]) for name in pattern("<owner>").findall(past_preamble(text))}
    unseated -= {"h", *(_stem(each.owner) for each in table.seats)}
    if len(table.seats) == table.size:
        # There is no seat left for "reszta po 3".
        table.is_doubtful |= bool(table.rest and table.rest.counts) and not seating.common
    else:
        is_named = all(each.owner for each in table.seats)
        table.is_doubtful |= bool(unseated) and is_named and table.rest_trails
        # One number that is in no list and is nobody's may count anything.
        table.is_doubtful |= seating.unnamed == 1 and bool(table.town)
    return table


class _Seating:
    def __init__(self) -> None:
        self.table = Table()
        self.others = 0
        """How many the others are said to be."""
        self.unnamed = 0
        """How many players were seated by a count alone."""
        self.common: dict[str, int] = {}
        """What everyone is said to have."""
        self._subject: list[str] = []
        """Owners spoken of since the last count; "" is one with no name."""
        self._flags: set[str] = set()
        self._current: list[Seat] = []
        self._given: list[str] = []
        """What the current players have just been given."""
        self._group: list[Seat] = []
        """Those who last shared a count."""
        self._columns: list[str] = []
        """What bare numbers count, in turn."""

    def read(self, mark: str) -> None:
        name, _, amount = mark.partition("=")
        if mark.startswith("@"):
            owners = list(dict.fromkeys(map(_owner, re.findall(r"@(\w+)", mark))))
            self._subject, self._flags = owners, self._flags & {"IN-TURN"}
            self._flags |= {"EACH"} if has("i|oraz|and", mark) else set()
        elif mark.startswith("#") or name == "order":
            self._columns = re.findall(r"#(\w+)", mark)
        elif mark.isdigit():
            self._give("", mark)
        elif amount:
            self._read_amount(name, amount)
        elif mark in ".?":
            self._subject, self._flags = [], set()
            if self._current == [self.table.rest]:
                self._current, self._given = [], []
        elif mark == "REST":
            self._subject, self._flags, self._given = [], {mark}, []
            self.table.rest = self.table.rest or Seat()
            if self._current and len(self._columns) == 1:
                self._columns = [each for each in self._current[0].counts if each != "xp"]
        else:
            self._flags.add(mark)

    def _read_amount(self, name: str, amount: str) -> None:
        table, count = self.table, _sum(amount)
        if name == "size":
            table.is_doubtful |= table.size not in (None, count)
            table.size = table.size or count
        elif name == "group":
            self._subject, self._flags = [""] * count, {"EACH"} if count > 1 else set()
        elif name == "rest":
            self.read("REST")
            self.others = count
        elif name.startswith("town:"):
            table.is_doubtful |= name[5:] in table.town
            table.town.setdefault(name[5:], count)
        else:
            self._give(name, amount)

    def _give(self, name: str, amount: str) -> None:
        """With no `name`, it counts the next of the columns."""
        columns = self._columns or ["any"]
        is_bare = name in ("", "any")
        if is_bare:
            name = next((c for c in columns if self._subject or c not in self._given), columns[0])
        seats = self._whose(name, is_column=is_bare and len(columns) == 1)
        count = _sum(amount)
        if amount.startswith("^"):
            before = [each.counts[name] for each in self.table.seats if name in each.counts]
            if not before:
                self.table.is_doubtful = True
                return
            is_clear = len(set(before)) == 1 and (not is_bare or len(columns) == 1)
            self.table.is_doubtful |= not (is_clear or "MOST" in self._flags)
            count += before[-1]
        for each in seats:
            each.is_limit |= "MOST" in self._flags
            had = each.counts.get(name)
            # A small count that is told again may be a gain, as in "i zdobył 2 dusze".
            is_repeated = had == count and not 0 < count < FATAL_WOUNDS
            self.table.is_doubtful |= not (had is None or each.is_limit or is_repeated)
            each.counts[name] = max(count, had or 0) if each.is_limit else count
        self._given = [*self._given, name] if seats == self._current else [name]
        if not is_bare:
            self._columns = [each for each in dict.fromkeys(self._given) if each != "xp"] or [name]
        if "ALL" in self._flags and not self._subject:
            self.common[name] = count
        self._group = seats if len(seats) > 1 else self._group
        self._current, self._subject, self._flags = seats, [], set()

    def _whose(self, name: str, is_column: bool) -> list[Seat]:
        table, flags, subject = self.table, self._flags, self._subject
        lacking = [each for each in table.seats if name not in each.counts]
        if len(subject) > 1 and flags & {"IN-TURN", "EACH", "BOTH", "ALL"}:
            seats = [self._find(owner, name) for owner in subject]
            return seats[:1] if "IN-TURN" in flags else seats
        if "BOTH" in flags:
            return lacking if len(lacking) == 2 else [self._find("", name) for _ in range(2)]
        if flags & {"REST", "ALL"} and not subject:
            table.rest = table.rest or Seat()
            return [table.rest]
        if subject:
            # "Po 10 dusz", said of one player, leaves out who else has them.
            table.is_doubtful |= "EACH" in flags
            return [self._find(subject[-1], name)]
        return self._unnamed(name, lacking, is_column and "EACH" not in flags)

    def _unnamed(self, name: str, lacking: list[Seat], is_column: bool) -> list[Seat]:
        """A count with no owner goes on with a list or with the last players, or seats another."""
        table, current = self.table, self._current
        is_several = len(current) > 1 or current == [table.rest]
        if is_column and lacking:
            return lacking[:1]
        if current and (name not in current[0].counts or "MOST" in self._flags):
            # In "10 dusz, 9 dusz, 2 rany i 3 rany" the first wounds are not the last player's.
            table.is_doubtful |= not current[0].owner and not is_several and len(lacking) > 1
            table.is_doubtful |= "EACH" in self._flags and not is_several
            return current
        table.is_doubtful |= "EACH" in self._flags
        if table.rest and current == [table.rest]:
            # "Reszta 4/3, 3/1" lists the others one by one.
            table.seats.append(table.rest)
            table.rest = None
        self.unnamed += 1
        return [self._find("", name)]

    def _find(self, owner: str, name: str) -> Seat:
        """The seat of one spoken of before, perhaps in another form, or else a new one."""
        seats = self.table.seats
        lacking = [each for each in seats if name not in each.counts]
        found = [each for each in seats if owner and each.owner.lstrip("_") == owner.lstrip("_")]
        found = found or [each for each in lacking if owner and _stem(each.owner) == _stem(owner)]
        if not found and owner == "he":
            others = [each for each in lacking if each.owner != ME]
            found = others if len(others) == 1 else []
        if not found and len(self._subject) == 1:
            # "Obaj po 10 dusz, ja mam 2 rany": which of the two is mine is all one.
            found = [each for each in lacking if each in self._group and not each.owner]
            for each in found[:1]:
                each.owner = owner
        if not found:
            seats.append(Seat(owner))
        return found[0] if found else seats[-1]


def _sum(amount: str) -> int:
    return sum(int(part) for part in re.findall(r"-?\d{1,9}", amount))


def _owner(word: str) -> str:
    return word if word in (ME, "he") else word[0].upper() + word[1:]


def _stem(owner: str) -> str:
    """Alike for "Marek" and "Marka", and for "Kasia" and "Kasi"."""
    return re.sub(r"(?:i?e(?=[kl]$))|(?:owi|i?em|[aeiouy]+)$", "", fold(owner).lstrip("_"))
