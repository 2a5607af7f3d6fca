"""How many labelled situations the assistant plays or offers, how many wrongly, and how fast.

    python -m benchmarks.situations [SET | FILE.jsonl]... [--misses]

The questions are model-written and model-labelled. A line has `q`, and what playing it must give:
`status` with `fates` by tile id, where `*` stands for any army or colour; `status` with the
`winner`'s souls and wounds; or how many heroes are `lured` by each and how many `stay`. A line with
none of these must not be played as certain. `previous` makes it a follow-up.
"""

import argparse
import json
from collections import Counter
from fnmatch import fnmatch
from pathlib import Path
from statistics import median, quantiles
from time import process_time
from typing import Any

from benchmarks.question_sets import FOLDER
from rozjemca_engine.boss_monster import BaitAnswer, ScoreAnswer
from rozjemca_engine.hex import Ruling
from rozjemca_service.assistant.answer import Answer, Reading, ask

Json = dict[str, Any]
SETS = ("unseen",)


def labelled(name: str) -> list[Json]:
    path = Path(name) if name.endswith(".jsonl") else FOLDER / f"situations-{name}.jsonl"
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def is_playable(line: Json) -> bool:
    return bool(line.keys() & {"fates", "winner", "lured"})


def fate(scenario: Json, ruling: Ruling, pattern: str) -> str | None:
    """What became of a tile, read from the scenario and `ruling.after` alone."""
    entries = [*scenario["units"], *scenario["actions"]]
    before = [entry for entry in entries if fnmatch(str(entry.get("tile")), pattern)]
    after = [unit for unit in ruling.after.units if fnmatch(str(unit.tile), pattern)]
    if not before:
        return None
    if len(after) < len(before):
        return "gone"
    if sum(unit.wounds for unit in after) > sum(entry.get("wounds", 0) for entry in before):
        return "wounded"
    return "marked" if any(unit.markers for unit in after) else "unhurt"


def fits(line: Json, scenario: Json, ruling: Ruling) -> bool:
    ended = {tile: fate(scenario, ruling, tile) for tile in line.get("fates", ())}
    return (ruling.status, ended) == (line.get("status"), line.get("fates"))


def _is_right(line: Json, played: Answer | Reading) -> bool:
    if played.scenario and played.ruling:
        return fits(line, played.scenario, played.ruling)
    match played.boss_monster and played.boss_monster.answer:
        case ScoreAnswer() as count if "winner" in line:
            won = [[p.souls, p.wounds] for p in count.ranking if p.name in count.winners]
            return (count.status, won) == (line["status"], [*filter(None, [line["winner"]])])
        case BaitAnswer() as bait if "lured" in line:
            taken = sorted(len(heroes) for heroes in bait.lured.values() if heroes)
            return (taken, len(bait.stay)) == (sorted(filter(None, line["lured"])), line["stay"])
    return False


def judge(line: Json, answer: Answer) -> str:
    """One of: played, wrong, offered, missed; and for one that must not be played, declined."""
    if answer.understood:
        return "played" if _is_right(line, answer) else "wrong"
    if not is_playable(line):
        return "declined"
    return "offered" if any(_is_right(line, each) for each in answer.readings) else "missed"


def _report(name: str, show_misses: bool) -> list[float]:
    counts: Counter[tuple[bool, str]] = Counter()
    times = []
    for line in labelled(name):
        started = process_time()
        answer = ask(line["q"], previous=line.get("previous", ""))
        times.append(1000 * (process_time() - started))
        counts[is_playable(line), verdict := judge(line, answer)] += 1
        if show_misses and verdict not in ("played", "declined"):
            print(f"  {verdict}: {line['q']} -> {answer.understood or answer.reason}")
    playable = sum(count for (has_result, _), count in counts.items() if has_result)
    shares = (
        f"{verdict} {counts[True, verdict]} ({counts[True, verdict] / max(playable, 1):.1%})"
        for verdict in ("played", "offered", "missed", "wrong")
    )
    print(
        f"{name}, of {playable} situations: {', '.join(shares)}; "
        f"of {counts.total() - playable} that must not be played: {counts[False, 'wrong']} played"
    )
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=SETS)
    parser.add_argument("--misses", action="store_true", help="list them, which spends the set")
    arguments = parser.parse_args()
    ask("Mutek wchodzi na minę, żeby wszystko się wczytało")
    times = [each for name in arguments.sets for each in _report(name, arguments.misses)]
    slow = quantiles(times, n=20)[-1]
    print(
        f"processor time of an answer: median {median(times):.1f} ms, "
        f"95th percentile {slow:.1f} ms, slowest {max(times):.0f} ms"
    )


if __name__ == "__main__":
    main()
