"""Wall time from starting a new process to its first answer, with an empty data folder."""

import statistics
import subprocess
import time
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection

from benchmarks.service_process import ROZJEMCA, running_service
from benchmarks.traffic import HEALTH, Request, requests_by_kind

RUNS = 9


def serve_until(request: Request) -> float:
    started = time.perf_counter()
    with running_service() as service, closing(HTTPConnection("127.0.0.1", service.port)) as link:
        status, _ = request.send(link)
        if status != 200:
            raise SystemExit(f"{request.path}: HTTP {status}")
        return time.perf_counter() - started


def command(name: str, request: Request) -> float:
    started = time.perf_counter()
    subprocess.run([ROZJEMCA, name, "-"], input=request.body, capture_output=True, check=True)
    return time.perf_counter() - started


def main() -> None:
    first = {kind: requests[0] for kind, requests in requests_by_kind(1).items()}
    jobs: list[tuple[str, float, Callable[[], float]]] = [
        ("serve, to /healthz", 2, lambda: serve_until(HEALTH)),
        ("serve, to an answer", 2, lambda: serve_until(first["answer"])),
        ("rozjemca ruling", 0.5, lambda: command("ruling", first["battle"])),
        ("rozjemca score", 0.5, lambda: command("score", first["score"])),
    ]
    print(f"{f'{RUNS} runs':22}{'median s':>9}{'slowest':>9}{'target':>8}")
    for name, target, job in jobs:
        times = [job() for _ in range(RUNS)]
        print(f"{name:22}{statistics.median(times):9.2f}{max(times):9.2f}{target:8}")


if __name__ == "__main__":
    main()
