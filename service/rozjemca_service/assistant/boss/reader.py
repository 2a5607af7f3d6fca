"""A telling read into a table, and checked for what would make a verdict unsafe."""

import re

from rozjemca_engine.boss_monster.terms import FATAL_WOUNDS, WINNING_SOULS
from rozjemca_service.assistant.boss.seating import seat
from rozjemca_service.assistant.boss.table import Table
from rozjemca_service.assistant.boss.words import has, pattern

_PREAMBLE = re.compile(r"^[^\d^]*[.?] ")
_THRESHOLDS = {("souls", WINNING_SOULS), ("wounds", FATAL_WOUNDS)}


def kinds_in(text: str) -> set[str]:
    return set(re.findall(r"(?<!\w)(?:cleric|mage|fighter|thief|explorer)(?=[= ])", text))


def read(text: str, kinds: set[str]) -> Table:
    """`kinds` are the treasures in question. If there is just one, all symbols are of it."""
    is_guess = has(r"town:any\S+", text) and not has(r"hero:\w+", text)
    if len(kinds) == 1:
        text = re.sub(r"(?<=[#:])any|\bany(?==)", min(kinds), f"#any {text}")
    # A question or a claim may quote the table, or guess at the result.
    remarks = " . ".join(pattern("<remark>").findall(text))
    told = pattern("<remark>").sub(lambda remark: _facts(remark[0]), text)
    table = seat(told)
    if not _only_quotes(remarks, table):
        told, table = text, seat(text)
    table.is_doubtful |= is_guess or has("<doubt anywhere>", text) or has("<misread>", told)
    table.is_doubtful |= has("<doubt from the table on>", _PREAMBLE.sub("", text))
    table.is_doubtful |= has("<doubt in the table>", _PREAMBLE.sub("", told))
    # A tie that is told of and not seated means that one of those who tie was missed.
    counts = [count for each in table.seats for count in each.counts.items()]
    has_tie = len(set(counts)) < len(counts) or bool(table.rest and table.rest.counts)
    table.is_doubtful |= bool(table.town) and has("<tie>", told) and not has_tie
    if table.rest_trails and len(table.seats) != table.size:
        table.is_doubtful |= len(kinds) > 1
        table.is_doubtful |= has("<doubt with players untold>", _PREAMBLE.sub("", told))
    table.is_doubtful |= not _is_plain(text)
    return table


def _facts(remark: str) -> str:
    return " ".join(pattern(r"size=\S+|order=\S+|GONE|LEFT").findall(remark)) or ","


def _only_quotes(remarks: str, table: Table) -> bool:
    quoted = seat(" ".join(pattern(r"<owner>|<value>|town:\S+|\.").findall(remarks)))
    for each in quoted.seats:
        own = [seat for seat in table.seats if each.owner and seat.owner == each.owner]
        told = {count for seat in own or table.seats for count in seat.counts.items()}
        told |= set(table.rest.counts.items()) if table.rest else set()
        if not each.counts.items() <= told | (set() if own else _THRESHOLDS):
            return False
    is_told = bool(table.seats or table.rest) and not has("<has> (?:EACH )?<n>|@me <n>", remarks)
    return is_told and all(count <= table.town.get(kind, 0) for kind, count in quoted.town.items())


def _is_plain(text: str) -> bool:
    """Whether no unknown word stands where it could change a count or what is asked."""
    if has("<unknown in a count>", text):
        return False
    first = pattern("<count>").search(text)
    questions = re.findall(r"[^.?]+\?", text[first.start() if first else 0 :])
    if "*" in "".join(questions) and not has("<to the point>", " ".join(questions)):
        return False
    clauses = re.split(r" [,:().?] ", pattern("<remark>").sub(",", text[first.end() if first else 0 :]))
    stretches = (each for clause in clauses for each in pattern("<statement>").split(clause))
    return not any("*" in each and has("<weighty>", each) for each in stretches)
