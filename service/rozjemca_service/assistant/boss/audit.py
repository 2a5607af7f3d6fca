"""What keeps a table that was read from a verdict."""

import re

from rozjemca_corpus.search.words import fold
from rozjemca_service.assistant.boss.table import Table
from rozjemca_service.assistant.boss.words import has, past_preamble, pattern


def has_doubt(text: str, told: str, table: Table) -> bool:
    """`told` is the part of `text` that `table` was read from."""
    places = {
        "<doubt anywhere>": text,
        "<doubt from the table on>": past_preamble(text),
        "<doubt in the table>": past_preamble(told),
        "<doubt misread>": told,
    }
    if table.rest_trails and len(table.seats) != table.size:
        places["<doubt with players untold>"] = past_preamble(told)
    is_listed = any(has(doubt, at) or has(doubt, _unmarked(at)) for doubt, at in places.items())
    return is_listed or _misses_a_tie(told, table) or _has_weighty_unknown(text)


def _unmarked(text: str) -> str:
    """A phrase such as "na odwrót" may have words that are unknown by themselves."""
    return re.sub(r"\*-?(\w+)", lambda word: fold(word[1]), text)


def _misses_a_tie(told: str, table: Table) -> bool:
    counts = [count for each in table.seats for count in each.counts.items()]
    has_tie = len(set(counts)) < len(counts) or bool(table.rest and table.rest.counts)
    return bool(table.town) and has("<tie>", told) and not has_tie


def _has_weighty_unknown(text: str) -> bool:
    """Whether an unknown word stands where it could change a count or what is asked."""
    first = pattern("<count>").search(text)
    if not first:
        return False
    questions = " ".join(
        part for part in re.split(r"(?<=[.?])", text[first.start() :]) if "?" in part
    )
    if has("<unknown in a count>", text) or (
        "*" in questions and not has("<to the point>", questions)
    ):
        return True
    clauses = re.split(r" [,:().?] ", pattern("<remark>").sub(",", text[first.end() :]))
    stretches = (each for clause in clauses for each in pattern("<statement>").split(clause))
    return any("*" in each and has("<weighty>", each) for each in stretches)
