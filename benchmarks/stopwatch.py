"""Times rulings in whichever checkout is on the path, through the public interface alone.

Each line read is a list of scenarios, and each line written their seconds of CPU time.
"""

import json
import sys
import time

from rozjemca import Scenario, rule


def seconds(scenario: Scenario) -> float:
    start = time.thread_time()
    rule(scenario)
    return time.thread_time() - start


if __name__ == "__main__":
    for line in sys.stdin:
        scenarios = [Scenario.model_validate(posted) for posted in json.loads(line)]
        print(json.dumps([seconds(scenario) for scenario in scenarios]), flush=True)
