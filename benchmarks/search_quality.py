"""How often search finds the right rule, and how well it tells what is not covered.

python -m benchmarks.search_quality [blind | held-out | tuning | FILE.jsonl] [--misses]
"""

import argparse
import os
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from benchmarks.question_sets import Labelled, read_questions
from rozjemca_service.library import Library, Verdict


@dataclass(frozen=True)
class Outcome:
    question: Labelled
    verdict: Verdict

    def right_within(self, places: int) -> bool:
        return any(self.question.accepts(hit.id) for hit in self.verdict.hits[:places])

    @property
    def is_a_miss(self) -> bool:
        if not self.question.topics:
            return self.verdict.covered
        return not (self.verdict.covered and self.right_within(1))


def _share(results: Sequence[bool]) -> str:
    return f"{sum(results):>4} {sum(results) / len(results):6.1%}"


def _row(name: str, outcomes: Sequence[Outcome]) -> str:
    if not outcomes[0].question.topics:
        columns = [[not each.verdict.covered for each in outcomes]]
    else:
        columns = [[each.right_within(places) for each in outcomes] for places in (1, 3)]
        columns.append([each.verdict.covered for each in outcomes])
    return f"{name:<14}{len(outcomes):>4}  " + "  ".join(map(_share, columns))


def _table(header: str, outcomes: Sequence[Outcome]) -> None:
    by_kind = defaultdict(list)
    for outcome in outcomes:
        by_kind[outcome.question.kind].append(outcome)
    print(header)
    for kind, those in [*sorted(by_kind.items()), *([("all", list(outcomes))] if outcomes else [])]:
        print(_row(kind, those))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", nargs="?", default="blind")
    parser.add_argument("--misses", action="store_true", help="list them; for tuning sets only")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as no_imports:
        os.environ["ROZJEMCA_DATA"] = no_imports
        library = Library()
        questions = read_questions(arguments.questions)
        outcomes = [Outcome(each, library.consult(each.q, limit=3)) for each in questions]
    if arguments.misses:
        for miss in (each for each in outcomes if each.is_a_miss):
            found = " ".join(hit.id for hit in miss.verdict.hits)
            print(f"{miss.question.q}\n    {miss.verdict.ground or 'covered'}: {found}")
    covered = [each for each in outcomes if each.question.topics]
    uncovered = [each for each in outcomes if not each.question.topics]
    _table("covered          n        first    top three     answered", covered)
    _table("\nuncovered        n     declined", uncovered)


if __name__ == "__main__":
    main()
