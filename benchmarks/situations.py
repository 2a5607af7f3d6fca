"""How many labelled questions the assistant plays, how many wrongly, and how fast it answers.

    python -m benchmarks.situations [--show]

The questions are model-written and model-labelled. A `fate` of null marks one that must not be
played. Only the `tuning` ones are used to tune the assistant; `--show` lists the misses. The
`blind` ones were written by a model that had not seen the product, and name no effect.
"""

import json
import sys
from collections import Counter
from dataclasses import dataclass
from fnmatch import fnmatch
from statistics import median, quantiles
from time import perf_counter, process_time
from typing import Any

from benchmarks.question_sets import FOLDER
from rozjemca_service.assistant.answer import Answer, ask
from rozjemca_service.assistant.composer import CENTRE

PARTS = ("tuning", "held-out", "blind")

_ACTIONS = {"wycofanie": "withdraw", "ladunek": "battle", "snajper": "sniper"}
_ACTIONS |= {"granat": "grenade", "bomba": "bomb"}


@dataclass(frozen=True, slots=True)
class Labelled:
    q: str
    effect: str | None
    # A pattern, such as "*/sztab" where the question names no army.
    tile: str | None
    fate: str | None


def labelled(part: str) -> list[Labelled]:
    lines = (FOLDER / f"situations-{part}.jsonl").read_text(encoding="utf-8").splitlines()
    return [Labelled(**json.loads(line)) for line in lines]


def fate(answer: Answer, pattern: str) -> str | None:
    """What became of the named tile, read from the scenario and `ruling.after` alone."""
    if answer.scenario is None or answer.ruling is None:
        return None
    entries = [*answer.scenario["units"], *answer.scenario["actions"]]
    named = [entry for entry in entries if fnmatch(str(entry.get("tile")), pattern)]
    if not named:
        return "absent"
    if answer.ruling.status != "resolved":
        return answer.ruling.status
    before = next((entry for entry in named if entry["at"] == CENTRE), named[0])
    after = next((unit for unit in answer.ruling.after.units if unit.tile == before["tile"]), None)
    if after is None:
        return "gone"
    if after.wounds > before.get("wounds", 0):
        return "wounded"
    return "marked" if set(after.markers) - set(before.get("markers", ())) else "unhurt"


def _shows(scenario: dict[str, Any], effect: str) -> bool:
    kinds = [trap["kind"] for trap in scenario.get("traps", ())]
    return bool(kinds == [effect] or scenario["actions"][0]["do"] == _ACTIONS.get(effect))


def judge(question: Labelled, answer: Answer) -> str:
    """One of: right, wrong, unplayed; and for one that must not be played, declined."""
    if answer.scenario is None:
        return "unplayed" if question.fate else "declined"
    if not question.tile or (question.effect and not _shows(answer.scenario, question.effect)):
        return "wrong"
    return "right" if fate(answer, question.tile) == question.fate else "wrong"


def _report(part: str, show: bool) -> list[tuple[float, float]]:
    questions = labelled(part)
    counts: Counter[tuple[bool, str]] = Counter()
    times = []
    for question in questions:
        start, cpu_start = perf_counter(), process_time()
        answer = ask(question.q)
        times.append(((perf_counter() - start) * 1000, (process_time() - cpu_start) * 1000))
        verdict = judge(question, answer)
        counts[question.fate is not None, verdict] += 1
        if show and verdict in ("wrong", "unplayed"):
            print(f"  {verdict}: {question.q} -> {answer.understood or answer.reason}")
    playable = sum(question.fate is not None for question in questions)
    print(
        f"{part}: of {playable} situations, {counts[True, 'right']} played rightly "
        f"({counts[True, 'right'] / playable:.1%}), {counts[True, 'wrong']} wrongly, "
        f"{counts[True, 'unplayed']} not played; of {len(questions) - playable} that must not be "
        f"played, {counts[False, 'wrong']} played"
    )
    return times


def main() -> None:
    ask("Mutek wchodzi na minę, żeby wszystko się wczytało")
    times = [time for part in PARTS for time in _report(part, show="--show" in sys.argv)]
    elapsed, cpu = zip(*times, strict=True)
    print(
        f"an answer, each question asked once: median {median(elapsed):.1f} ms "
        f"({median(cpu):.1f} ms of CPU), 95th percentile {quantiles(elapsed, n=20)[-1]:.1f} ms"
    )


if __name__ == "__main__":
    main()
