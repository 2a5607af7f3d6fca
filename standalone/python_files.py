"""The files from which a browser starts Python: Pyodide, its standard library, and the app."""

import io
import json
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import rozjemca_corpus
import rozjemca_engine
import rozjemca_service
from rozjemca_corpus.rule_files import RULES_FOLDER
from rozjemca_corpus.search.model import MODEL_FILE, Model
from rozjemca_service.library import get_library
from standalone import registries
from standalone.runtime import prepared

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_HERE = Path(__file__).parent
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# The prepared library stands in for the first two.
_UNUSED = (
    f"rozjemca_corpus/{RULES_FOLDER.name}/**/*",
    f"rozjemca_corpus/search/{MODEL_FILE.name}",
    *("bin/*", "**/*.pyi", "**/*.c", "werkzeug/debug/shared/*", "charset_normalizer/*.so"),
    *("*.dist-info/RECORD", "*.dist-info/sboms/*"),
)


def python_files(work: Path) -> dict[str, bytes]:
    """By name. `work` is an empty folder."""
    app, stdlib = work / "app", work / "stdlib"
    stdlib.mkdir()
    pyodide = registries.fetch_pyodide(work)
    registries.fetch_wheels(app)
    _add_our_code(app)
    unused = {path for pattern in _UNUSED for path in app.glob(pattern)}
    for path in filter(Path.is_file, unused):
        path.unlink()
    rehearse = (registries.program("node"), _HERE / "rehearse.mjs")
    subprocess.run([*rehearse, pyodide, app, stdlib], check=True)
    return {
        **{name: (pyodide / name).read_bytes() for name in _PYODIDE_FILES},
        "python_stdlib.zip": _zipped(files_in(stdlib)),
        "app.pack": pack(files_in(app)),
    }


def files_in(folder: Path) -> dict[str, bytes]:
    paths = filter(Path.is_file, sorted(folder.rglob("*")))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def pack(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with the names and sizes, then the contents; compressed as one."""
    sizes = json.dumps([(name, len(content)) for name, content in files.items()])
    return zstd.compress(b"".join([sizes.encode(), b"\n", *files.values()]), level=19)


def _add_our_code(app: Path) -> None:
    ignore = shutil.ignore_patterns("__pycache__")
    for package in (rozjemca_engine, rozjemca_corpus, rozjemca_service):
        shutil.copytree(package.__path__[0], app / package.__name__, ignore=ignore)
    runtime = shutil.copytree(_HERE / "runtime", app / "standalone/runtime", ignore=ignore)
    data = runtime / prepared.FOLDER.name
    data.mkdir()
    rows = Model.load().rules
    with (data / prepared.LIBRARY).open("wb") as file:
        prepared.Pickler(file, (rows[id] for id in rows.keys)).dump(get_library())


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Not compressed: it is downloaded gzipped as one, and Python then reads it faster."""
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data)
    return content.getvalue()
