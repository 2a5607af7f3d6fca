"""How often an answer leads with the right rule, how well it knows that, and what it costs.

python -m benchmarks.answers [SET | FILE.jsonl]... [--misses]
"""

import argparse
import os
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator

import psutil

from benchmarks.question_sets import Labelled, read_questions
from rozjemca_service.assistant.answer import Answer, ask

_COVERED = ("first", "in three", "sure and right", "sure and wrong", "none")
_UNCOVERED = ("sure", "likely", "none")


def marks(question: Labelled, answer: Answer) -> Iterator[str]:
    yield answer.confidence
    right = [question.accepts(hit.id) for hit in answer.rules[:3]]
    if any(right):
        yield from ("first", "in three") if right[0] else ("in three",)
    if answer.confidence == "sure":
        yield "sure and right" if right[0] else "sure and wrong"


def _report(name: str, show_misses: bool) -> list[float]:
    tallies: dict[tuple[bool, str], Counter[str]] = defaultdict(Counter)
    times = []
    for question in read_questions(name):
        started = time.process_time()
        answer = ask(question.q)
        times.append(1000 * (time.process_time() - started))
        found = ["asked", *marks(question, answer)]
        for kind in (question.kind, "all"):
            tallies[not question.topics, kind].update(found)
        if show_misses and ("first" not in found if question.topics else "sure" in found):
            print(answer.confidence, question.q, "->", *(hit.id for hit in answer.rules[:3]))
    for (is_uncovered, kind), tally in sorted(tallies.items()):
        columns = _UNCOVERED if is_uncovered else _COVERED
        shares = (f"{mark} {tally[mark]} ({tally[mark] / tally['asked']:.1%})" for mark in columns)
        group = "uncovered" if is_uncovered else "covered"
        print(f"{name}, {group}, {kind}, of {tally['asked']}:", ", ".join(shares))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=["unseen"])
    parser.add_argument("--misses", action="store_true", help="list them, which spends the set")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as no_imports:
        os.environ["ROZJEMCA_DATA"] = no_imports
        ask("Mutek wchodzi na minę, żeby wszystko się wczytało")
        times = [each for name in arguments.sets for each in _report(name, arguments.misses)]
    slow = statistics.quantiles(times, n=20)[-1]
    print(
        f"processor time: median {statistics.median(times):.1f} ms, 95th percentile {slow:.1f} ms"
    )
    print(f"memory: {psutil.Process().memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
