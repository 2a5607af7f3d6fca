"""The time to build the index, and of a search on a query that the process has not seen.

python -m benchmarks.search_speed
"""

import os
import statistics
import tempfile
import time

import psutil

from benchmarks.question_sets import read_questions


def main() -> None:
    with tempfile.TemporaryDirectory() as no_imports:
        os.environ["ROZJEMCA_DATA"] = no_imports
        started = time.perf_counter()
        from rozjemca_service.library import get_library

        library = get_library()
        print(f"import and build: {time.perf_counter() - started:.2f} s")
        queries = {each.q for name in ("tuning", "held-out") for each in read_questions(name)}
        times, busy = [], []
        for query in sorted(queries):
            started, cpu = time.perf_counter(), time.process_time()
            library.search(query)
            times.append(1000 * (time.perf_counter() - started))
            busy.append(1000 * (time.process_time() - cpu))
        print(f"{len(times)} searches in {len(library.rules())} rules, ten hits with snippets")
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"median {statistics.median(times):.1f} ms, 95th percentile {slow:.1f} ms")
    print(f"median processor time {statistics.median(busy):.1f} ms")
    print(f"memory: {psutil.Process().memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
