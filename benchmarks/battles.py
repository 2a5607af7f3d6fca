"""How fast the Hex engine rules: `python -m benchmarks.battles`.

Each Battle is a different random position, timed from a validated scenario to a ruling with its
text. Its choices are answered beforehand, so that every one is played to the end.
"""

import random
import statistics
import time

from benchmarks.positions import random_battle
from rozjemca import Scenario, rule

ROUNDS = 5


def settled_battle(rng: random.Random, tiles: int) -> Scenario:
    posted = {**random_battle(rng, tiles), "choices": {}}
    while choice := rule(posted).choice:
        posted["choices"][choice.id] = rng.choice(choice.options).value
    return Scenario.model_validate(posted)


def seconds_each(scenarios: list[Scenario]) -> list[float]:
    times = []
    for scenario in scenarios:
        start = time.perf_counter()
        rule(scenario)
        times.append(time.perf_counter() - start)
    return times


def main() -> None:
    rng = random.Random(1)
    rounds = [seconds_each([settled_battle(rng, 10) for _ in range(1000)]) for _ in range(ROUNDS)]
    rate = statistics.median(len(times) / sum(times) for times in rounds)
    print(f"ten tiles: {rate:,.0f} Battles a second (median of {ROUNDS} rounds of 1,000)")
    full = sorted(seconds_each([settled_battle(rng, 19) for _ in range(1000)]))
    print(
        f"full board: median {full[500] * 1000:.2f} ms, 99th percentile {full[990] * 1000:.2f} ms"
    )


if __name__ == "__main__":
    main()
