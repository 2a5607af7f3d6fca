"""Many clients at once on loopback: errors, answers that differ from one client's, and memory."""

import argparse
import random
import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException

import psutil

from benchmarks.service_process import running_service
from benchmarks.traffic import Request, requests_by_kind

REQUESTS_OF_A_KIND = 290
MEMORY_SAMPLES = 6


def answers_to_one_client(port: int) -> dict[Request, bytes]:
    answers = {}
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        for requests in requests_by_kind(REQUESTS_OF_A_KIND).values():
            for request in requests:
                status, answers[request] = request.send(connection)
                if status != 200:
                    raise SystemExit(f"{request}: HTTP {status}")
    return answers


def client(
    port: int, expected: dict[Request, bytes], seed: int, deadline: float
) -> list[tuple[str, float]]:
    """Each request's verdict and time. The next is sent as soon as the last is answered."""
    chance, requests, results = random.Random(seed), list(expected), []
    with closing(HTTPConnection("127.0.0.1", port, timeout=20)) as connection:
        while (started := time.perf_counter()) < deadline:
            request = chance.choice(requests)
            try:
                status, answer = request.send(connection)
            except (OSError, HTTPException):
                status, answer = 0, b""
                connection.close()
            same = "same" if answer == expected[request] else "different"
            results.append((same if status == 200 else "error", time.perf_counter() - started))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=60)
    options = parser.parse_args()
    with running_service() as service, ThreadPoolExecutor(options.clients) as pool:
        expected = answers_to_one_client(service.port)
        process = psutil.Process(service.process.pid)
        memory = [process.memory_info().rss]
        deadline = time.perf_counter() + options.seconds
        clients = [
            pool.submit(client, service.port, expected, seed, deadline)
            for seed in range(options.clients)
        ]
        for _ in range(MEMORY_SAMPLES):
            time.sleep(options.seconds / MEMORY_SAMPLES)
            memory.append(process.memory_info().rss)
        results = [result for each in clients for result in each.result()]
    verdicts = Counter(verdict for verdict, _ in results)
    times = statistics.quantiles([seconds * 1000 for _, seconds in results], n=100)
    print(f"{options.clients} clients for {options.seconds:g} s")
    print(f"requests: {len(results)}, {len(results) / options.seconds:.0f} a second")
    print(f"errors: {verdicts['error']}; answers unlike one client's: {verdicts['different']}")
    print(f"wait: median {times[49]:.0f} ms, 99% within {times[98]:.0f} ms")
    print("server's resident MB, first to last:", *(f"{rss / 1e6:.1f}" for rss in memory))
    if verdicts["same"] != len(results):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
