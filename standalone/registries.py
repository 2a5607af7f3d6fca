"""Pyodide from npm and the wheels from PyPI, each through its own client, at pinned versions."""

import shutil
import subprocess
import sys
from pathlib import Path

# These three move together: a Pyodide release has one Python and one ABI.
PYODIDE = "314.0.8"
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"

# A library with no wheel for Pyodide is taken from this one, and runs without its compiled parts.
_OTHER_PLATFORM = "manylinux_2_28_x86_64"
_LOCK = Path(__file__).parents[1] / "requirements.lock"
# What answering needs. The libraries that import rulebooks or serve HTTP stay out.
_WHEELS = (
    *("flask", "blinker", "click", "itsdangerous", "jinja2", "markupsafe", "werkzeug"),
    *("pydantic", "pydantic-core", "annotated-types", "typing-extensions", "typing-inspection"),
    *("whoosh-reloaded", "cached-property"),
    *("charset-normalizer", "platformdirs", "pyyaml", "rapidfuzz"),
)


def program(name: str) -> str:
    if (found := shutil.which(name)) is None:
        raise SystemExit(f"The site is built with Node.js and npm, and `{name}` is not on PATH.")
    return found


def fetch_pyodide(folder: Path) -> Path:
    quiet = ("--no-save", "--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error")
    install = (program("npm"), "install", "--ignore-scripts", "--prefix", folder, *quiet)
    subprocess.run([*install, f"pyodide@{PYODIDE}"], check=True)
    return folder / "node_modules/pyodide"


def fetch_wheels(folder: Path) -> None:
    subprocess.run(
        [
            *(sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
            *("--target", folder, "--constraint", _LOCK, "--no-deps", "--no-compile"),
            *("--only-binary", ":all:", "--python-version", PYTHON),
            *("--platform", PLATFORM, "--platform", _OTHER_PLATFORM, *_WHEELS),
        ],
        check=True,
    )
    for compiled in folder.rglob("*-linux-gnu.so"):
        compiled.unlink()
