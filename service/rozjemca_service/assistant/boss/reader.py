"""A parsed question read into the tables that it may mean."""

import re

from rozjemca_service.assistant.boss.grammar import GRAMMAR, find, has, pattern, rewrite
from rozjemca_service.assistant.boss.seating import seat
from rozjemca_service.assistant.boss.table import Table

_TREASURE = re.compile(r"(?<![\w~@])(?<!\d:)(?:cleric|mage|fighter|thief|explorer)\b")


def tables(text: str, background: str = "") -> list[Table]:
    """Likeliest first, and just one unless that is in doubt. A follow-up has a `background`."""
    kinds = {*_TREASURE.findall(background + text)}
    # If just one treasure is spoken of, all symbols and bare numbers are of it.
    columns = [*kinds] if len(kinds) == 1 else []
    text = re.sub(r"(?<!\S)icons\b", columns[0], text) if columns else text
    told = pattern("REMARK").sub(", ", text)
    table = seat(told, columns)
    table.asks_more = has("ASKS_MORE", text)
    # The icon of a boss who is named may not have been counted.
    with_icons = re.sub(rf"xp=\d+:({'|'.join(kinds)})\b(?= )", r"gain \1=1 has \g<0>", told)
    table.is_doubtful |= with_icons != told or (table.rest_trails and len(kinds) > 1)
    table.is_doubtful |= not has("TO_THE_POINT", background + text)
    if not (table.is_doubtful or doubts(text) or _contradicts(table, text, told)):
        return [table]
    others = (rewrite(rule, told) for rule in GRAMMAR["other readings"].values())
    found = [seat(each, columns) for each in dict.fromkeys((told, with_icons, text, *others))]
    found += [seat(told, columns, again=sign) for sign in (0, 1, -1)]
    for each in found:
        each.is_doubtful = True
    return [each for each in found if len(each.seats) >= len(table.seats) or not each.room()]


def doubts(text: str) -> list[str]:
    """The names of those in grammar.yaml that a parsed question raises."""
    told = pattern("REMARK").sub(", ", text)
    first = pattern("COUNT").search(told)
    places = {
        "doubts anywhere": text,
        "doubts outside remarks": told,
        "doubts from the first count on": told[first.start() :] if first else "",
        "doubts in remarks": "".join(f"{each}. " for each in find("REMARK", text)),
    }
    return [name for at in places for name, doubt in GRAMMAR[at].items() if has(doubt, places[at])]


def _contradicts(table: Table, text: str, told: str) -> bool:
    """Whether a remark quotes a count that the table lacks, or a tie is told and there is none."""
    counts = [f"{unit}={n} " for each in table.seats for unit, n in each.counts.items()]
    known = {*counts, *find("FACT", told), *(f"hero:{k}={n} " for k, n in table.town.items())}
    has_tie = len(set(counts)) < len(counts) or (table.rest and table.rest.counts)
    misses_a_tie = table.town and has("tie", told) and not has_tie
    quoted = {*find("FACT", text)} - known - {*find("THRESHOLD", text)}
    return bool(misses_a_tie or quoted or (not table.town and has("TOWN", text)))
