"""A telling read into a table, apart from what its question only quotes."""

import re

from rozjemca_engine.boss_monster.terms import FATAL_WOUNDS, WINNING_SOULS
from rozjemca_service.assistant.boss.audit import has_doubt
from rozjemca_service.assistant.boss.seating import seat
from rozjemca_service.assistant.boss.table import Table
from rozjemca_service.assistant.boss.words import has, pattern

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
    # To lead in one of several treasures says nothing of the others.
    is_guess |= len(kinds) > 1 and table.rest_trails
    table.is_doubtful |= is_guess or has_doubt(text, told, table)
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
