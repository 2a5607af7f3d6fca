"""Many clients at once on loopback: a crowd, light requests beside heavy ones, and a stop."""

import argparse
import random
import statistics
import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException

import psutil

from benchmarks.service_process import Service, running_service
from benchmarks.traffic import HEAVY, Request, requests_by_kind

REQUESTS_OF_A_KIND = 290
MEMORY_SAMPLES = 6
HEAVY_CLIENTS = 6
ALONE_SECONDS = 3
FAILURES: set[str] = set()

Expected = dict[Request, bytes]
Results = list[tuple[str, float]]


def answers_to_one_client(port: int, requests: list[Request]) -> Expected:
    answers = {}
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        for request in requests:
            status, answers[request] = request.send(connection)
            if status != 200:
                raise SystemExit(f"{request.path}: HTTP {status}")
    return answers


def client(port: int, expected: Expected, seed: int, deadline: float) -> Results:
    """Each request's verdict and time. The next is sent as soon as the last is answered."""
    chance, requests, results = random.Random(seed), list(expected), []
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        while (started := time.perf_counter()) < deadline:
            request = chance.choice(requests)
            try:
                status, answer = request.send(connection)
                verdict = "right" if answer == expected[request] else f"unlike ({status})"
            except ConnectionRefusedError:
                break
            except (OSError, HTTPException):
                verdict = "lost"
                connection.close()
            results.append((verdict, time.perf_counter() - started))
    return results


def start(port: int, clients: list[Expected], seconds: float) -> list[Future[Results]]:
    pool, deadline = ThreadPoolExecutor(len(clients)), time.perf_counter() + seconds
    return [pool.submit(client, port, each, seed, deadline) for seed, each in enumerate(clients)]


def report(name: str, clients: list[Future[Results]]) -> list[float]:
    """Prints the verdicts, and returns the percentiles of the wait in milliseconds."""
    results = [result for each in clients for result in each.result()]
    verdicts = Counter(verdict for verdict, _ in results)
    waits = statistics.quantiles([seconds * 1000 for _, seconds in results], n=100)
    print(f"  {name}: {dict(verdicts)}; median {waits[49]:.0f} ms, 99% within {waits[98]:.0f} ms")
    FAILURES.update(verdicts.keys() - {"right"})
    return waits


def crowd(service: Service, light: Expected, count: int, seconds: float) -> None:
    print(f"{count} clients for {seconds:g} s")
    process = psutil.Process(service.process.pid)
    memory = [process.memory_info().rss]
    clients = start(service.port, [light] * count, seconds)
    for _ in range(MEMORY_SAMPLES):
        time.sleep(seconds / MEMORY_SAMPLES)
        memory.append(process.memory_info().rss)
    report("requests", clients)
    print("  server's resident MB, first to last:", *(f"{rss / 1e6:.1f}" for rss in memory))


def starvation(port: int, light: Expected, kind: str, seconds: float) -> None:
    print(f"one light client beside {HEAVY_CLIENTS} that loop a heavy {kind}, for {seconds:g} s")
    heavy = answers_to_one_client(port, [HEAVY[kind]])
    alone = report("heavy alone", start(port, [heavy], ALONE_SECONDS))[49]
    first, *others = start(port, [light] + [heavy] * HEAVY_CLIENTS, seconds)
    report("heavy", others)
    ratio = report("light", [first])[89] / alone
    print(f"  9 light in 10 take under {ratio:.2f} of one heavy alone; the target is 0.33")


def stop(service: Service, light: Expected, count: int) -> None:
    print(f"SIGTERM under {count} keep-alive clients")
    clients = start(service.port, [light] * count, 60)
    time.sleep(1)
    started = time.perf_counter()
    service.process.terminate()
    status = service.process.wait()
    print(f"  exit status {status} after {time.perf_counter() - started:.1f} s")
    report("requests", clients)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=60)
    options = parser.parse_args()
    with running_service() as service:
        kinds = requests_by_kind(REQUESTS_OF_A_KIND).values()
        light = answers_to_one_client(service.port, [each for kind in kinds for each in kind])
        crowd(service, light, options.clients, options.seconds)
        for kind in HEAVY:
            starvation(service.port, light, kind, options.seconds / len(HEAVY))
        stop(service, light, options.clients)
    if FAILURES:
        raise SystemExit(f"Failed: {sorted(FAILURES)}")


if __name__ == "__main__":
    main()
