"""`rozjemca serve` as a process of its own on loopback, for benchmarks and end-to-end tests."""

import os
import re
import subprocess
import sysconfig
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROZJEMCA = Path(sysconfig.get_path("scripts"), "rozjemca")


@dataclass(frozen=True, slots=True)
class Service:
    process: subprocess.Popen[str]
    address: str
    port: int
    folder: Path

    def log(self) -> list[str]:
        return (self.folder / "log").read_text("utf-8").splitlines()


def environment(folder: Path) -> dict[str, str]:
    """Keeps a command away from the developer's imported rulebooks and from the checkout."""
    own = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    return own | {"ROZJEMCA_DATA": str(folder / "data"), "PYTHONUTF8": "1"}


@contextmanager
def running_service(*options: str, program: Path = ROZJEMCA) -> Iterator[Service]:
    """Yields once the service has printed its address."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Path(folder, "log").open("w") as log,
        subprocess.Popen(
            [program, "serve", "--port", "0", *options],
            cwd=folder,
            env=environment(Path(folder)),
            stdout=subprocess.PIPE,
            stderr=log,
            encoding="utf-8",
        ) as process,
    ):
        try:
            assert process.stdout
            printed = re.search(r"(http://[\d.]+:(\d+)\S*)/$", process.stdout.readline())
            if not printed:
                raise RuntimeError(f"It did not start: {Path(folder, 'log').read_text('utf-8')}")
            yield Service(process, printed[1], int(printed[2]), Path(folder))
        finally:
            process.terminate()
