"""How fast the Hex engine rules: `python -m benchmarks.battles [--against CHECKOUT]`.

Each Battle is a different random position, timed in CPU time from a validated scenario to a ruling
with its text. Its choices are answered beforehand, so that every one is played to the end. Another
checkout gets the same Battles, in small batches and by turns, so that both meet the same machine.
"""

import argparse
import json
import os
import random
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import combinations
from pathlib import Path
from statistics import mean, median, quantiles
from typing import Any

from benchmarks import stopwatch
from benchmarks.positions import random_battle
from rozjemca import InputError, Scenario, rule
from rozjemca_engine.hex import ARMIES, CELLS, FIRST_ARMIES

BATCH = 50
BATTLES_BY_TILES = {10: 4000, len(CELLS): 1500}
BATTLES_A_PAIR = 15
# Its default differs between versions.
OPTIONS = {"clown_wounds_hq": True}


def settled_battle(rng: random.Random, tiles: int, armies: Sequence[str]) -> dict[str, Any]:
    posted = {**random_battle(rng, tiles, armies), "options": OPTIONS, "choices": {}}
    try:
        while choice := rule(posted).choice:
            posted["choices"][choice.id] = rng.choice(choice.options).value
    except InputError:
        # A few tiles may stand only in certain places.
        return settled_battle(rng, tiles, armies)
    return posted


def _stopwatch_in(checkout: Path) -> subprocess.Popen[str]:
    path = os.pathsep.join([str(checkout), str(checkout / "engine")])
    command = [sys.executable, "-P", stopwatch.__file__]
    pipe = subprocess.PIPE
    environment = os.environ | {"PYTHONPATH": path}
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment)


def _timed(process: subprocess.Popen[str], battles: list[dict[str, Any]]) -> list[float]:
    assert process.stdin
    assert process.stdout
    print(json.dumps(battles), file=process.stdin, flush=True)
    return list(json.loads(process.stdout.readline()))


def first_armies(rng: random.Random, other: Path | None) -> None:
    checkouts = [Path(__file__).parents[1], *filter(None, [other])]
    with ExitStack() as stack:
        processes = [stack.enter_context(_stopwatch_in(each.resolve())) for each in checkouts]
        for tiles, count in BATTLES_BY_TILES.items():
            times: dict[subprocess.Popen[str], list[float]] = {each: [] for each in processes}
            for _ in range(count // BATCH):
                batch = [
                    settled_battle(rng, tiles, rng.sample(FIRST_ARMIES, 2)) for _ in range(BATCH)
                ]
                for process in rng.sample(processes, len(processes)):
                    times[process] += _timed(process, batch)
            ours, *theirs = times.values()
            print(f"the first armies, {tiles} tiles: {_spread(ours)}")
            for each in theirs:
                print(
                    f"  {other}: {_spread(each)}; ours take {sum(ours) / sum(each):.2f} of its time"
                )


def every_pair(rng: random.Random) -> None:
    times = {}
    for pair in combinations(ARMIES, 2):
        battles = [settled_battle(rng, len(CELLS), pair) for _ in range(BATTLES_A_PAIR)]
        times[pair] = [stopwatch.seconds(Scenario.model_validate(each)) for each in battles]
    every = [seconds for each in times.values() for seconds in each]
    print(f"all {len(times)} pairs, a full board: {_spread(every)}")
    for pair in sorted(times, key=lambda pair: -median(times[pair]))[:3]:
        print(
            f"  among the slowest, {' and '.join(pair)}: median {median(times[pair]) * 1000:.2f} ms"
        )


def _spread(times: list[float]) -> str:
    middle, last = median(times) * 1000, quantiles(times, n=100)[-1] * 1000
    return f"{1 / mean(times):,.0f} a second, median {middle:.2f} ms, 99th percentile {last:.2f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="another version to time")
    rng = random.Random(1)
    first_armies(rng, parser.parse_args().against)
    every_pair(rng)


if __name__ == "__main__":
    main()
