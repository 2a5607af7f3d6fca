"""Median time over HTTP for each kind of request, as a multiple of /healthz in the same run.

One client on one connection. Every request is new to the server, and the kinds take turns, so
that a busy moment on the machine slows them all.
"""

import statistics
import time
from http.client import HTTPConnection

from benchmarks.service_process import running_service
from benchmarks.traffic import HEALTH, requests_by_kind

COUNT = 290
WARM_UP = 10
# A kind's requests come in short runs, so that /healthz is timed with warm caches.
RUN = 10
TARGETS = {"battle": 3, "search": 15, "answer": 20}


def main() -> None:
    requests = {"healthz": [HEALTH] * COUNT, **requests_by_kind(COUNT)}
    times: dict[str, list[float]] = {kind: [] for kind in requests}
    with running_service() as service:
        connection = HTTPConnection("127.0.0.1", service.port)
        for start in range(0, COUNT, RUN):
            for kind, of_kind in requests.items():
                for request in of_kind[start : start + RUN]:
                    started = time.perf_counter()
                    status, answer = request.send(connection)
                    times[kind].append((time.perf_counter() - started) * 1000)
                    if status != 200:
                        raise SystemExit(f"{request}: HTTP {status}: {answer!r}")
    baseline = statistics.median(times["healthz"][WARM_UP:])
    print(f"{COUNT - WARM_UP} requests of each kind")
    print(f"{'':8}{'median ms':>10}{'95% ms':>9}{'× healthz':>11}{'target':>8}")
    for kind, taken in times.items():
        median = statistics.median(taken[WARM_UP:])
        slow = statistics.quantiles(taken[WARM_UP:], n=20)[-1]
        print(
            f"{kind:8}{median:10.2f}{slow:9.2f}{median / baseline:11.1f}{TARGETS.get(kind, ''):>8}"
        )


if __name__ == "__main__":
    main()
