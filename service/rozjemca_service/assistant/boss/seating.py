"""Gives each count of a telling to the players whose it is."""

import re

from rozjemca_corpus.search.words import fold
from rozjemca_engine.boss_monster.terms import FATAL_WOUNDS
from rozjemca_service.assistant.boss.table import ME, Seat, Table
from rozjemca_service.assistant.boss.words import has, pattern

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
    table.rest_trails = has("TRAIL", text) or (has("LEAD", text) and bool(table.town))
    table.is_exhausted = has("GONE", text) if has("GONE|LEFT", text) else None
    table.is_doubtful |= has("GONE", text) and has("LEFT", text)
    # One who is named and not seated may be ahead of them all.
    unseated = {_stem(name[1:]) for name in pattern("<owner>").findall(text)}
    unseated -= {"h", *(_stem(each.owner) for each in table.seats)}
    is_open = len(table.seats) != table.size and all(each.owner for each in table.seats)
    table.is_doubtful |= bool(unseated) and is_open and table.rest_trails
    return table


class _Seating:
    def __init__(self) -> None:
        self.table = Table()
        self.others = 0
        """How many the others are said to be."""
        self.common: dict[str, int] = {}
        """What everyone is said to have."""
        self._subject: list[str] = []
        """Owners spoken of since the last count; "" is one with no name."""
        self._flags: set[str] = set()
        self._current: list[Seat] = []
        self._group: list[Seat] = []
        """Those who last shared a count."""
        self._columns: list[str] = []
        """What bare numbers count, in turn."""

    def read(self, mark: str) -> None:
        name, _, amount = mark.partition("=")
        if mark.startswith("@"):
            owners = list(dict.fromkeys(re.findall(r"@(\w+)", mark)))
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
        elif mark == "REST":
            self._subject, self._flags = [], {mark}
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
        """With no `name`, it is a bare number."""
        is_named = bool(name) and name != "any"
        seats = self._whose(name) if is_named else self._whose_next()
        columns = self._columns or ["any"]
        if not is_named:
            name = next((each for each in columns if each not in seats[0].counts), columns[0])
        count = _sum(amount)
        if amount.startswith("^"):
            before = [each.counts[name] for each in self.table.seats if name in each.counts]
            is_clear = len(set(before)) == 1 and (is_named or len(columns) == 1)
            self.table.is_doubtful |= not (is_clear or (before and "MOST" in self._flags))
            count += sum(before[-1:])
        for each in seats:
            each.is_limit |= "MOST" in self._flags
            had = each.counts.get(name)
            # A small count that is told again may be a gain, as in "i zdobył 2 dusze".
            is_repeated = had == count and not 0 < count < FATAL_WOUNDS
            self.table.is_doubtful |= not (had is None or each.is_limit or is_repeated)
            each.counts[name] = max(count, had or 0)
        if is_named and (name != "xp" or len(seats[0].counts) == 1 or not self._columns):
            self._columns = [each for each in seats[0].counts if each != "xp"] or self._columns
        self._group = seats if len(seats) > 1 else self._group
        if "ALL" in self._flags and not self._subject:
            self.common[name] = count
        self._current, self._subject, self._flags = seats, [], set()

    def _whose_next(self) -> list[Seat]:
        going_on = self._group[-1:] if self._subject == [""] else self._current * (not self._subject)
        counts = going_on[0].counts if going_on else {}
        columns = self._columns or ["any"]
        return self._whose(next((each for each in columns if each not in counts), columns[0]))

    def _whose(self, name: str) -> list[Seat]:
        table, flags, subject = self.table, self._flags, self._subject
        lacking = [each for each in table.seats if name not in each.counts]
        if "IN-TURN" in flags and len(subject) > 1:
            return [self._find(owner, name) for owner in subject][:1]
        if len(subject) > 1 and flags & {"EACH", "BOTH", "ALL"}:
            return [self._find(owner, name) for owner in subject]
        if "BOTH" in flags:
            return lacking if len(lacking) == 2 else [self._find("", name) for _ in range(2)]
        if flags & {"REST", "ALL"} and not subject:
            table.rest = table.rest or Seat()
            return [table.rest]
        if "IN-TURN" in flags and lacking and not subject:
            return lacking[:1]
        if not subject and self._current and (name not in self._current[0].counts or "MOST" in flags):
            is_single = len(self._current) == 1 and self._current[0] is not table.rest
            table.is_doubtful |= "EACH" in flags and is_single
            return self._current
        # "Po 10 dusz", said of one player, leaves out who else has them.
        table.is_doubtful |= "EACH" in flags
        if subject:
            return [self._find(subject[-1], name)]
        if table.rest and self._current == [table.rest]:
            # "Reszta 4/3, 3/1" lists the others one by one.
            table.seats.append(table.rest)
            table.rest = None
        is_column = bool(lacking) and self._columns == [name]
        return lacking[:1] if is_column else [self._find("", name)]

    def _find(self, owner: str, name: str) -> Seat:
        """The seat of one spoken of before, perhaps in another form, or else a new one."""
        seats = self.table.seats
        lacking = [each for each in seats if name not in each.counts]
        found = [each for each in seats if owner and each.owner.lower() == owner.lower()]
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


def _stem(owner: str) -> str:
    """Alike for "Marek" and "Marka", and for "Kasia" and "Kasi"."""
    return re.sub(r"(?:i?e(?=[kl]$))|(?:owi|i?em|[aeiouy]+)$", "", fold(owner).lstrip("_"))
